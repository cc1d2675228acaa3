"""Who is in a tournament: joining, checking in, and the one way out."""

from typing import Literal

from bot.host import guards
from bot.host.actor import SYSTEM, Actor
from bot.host.competitions.tournaments import bulletin, formats, lookup, results
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.core import Change, Host
from bot.host.matches import progress, visibility
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.matches import Match, Seat
from bot.store.rows.tournaments import Entrant, Pairing, Tournament

MOST_WAITING = 256

Admission = Literal["joined", "waiting", "late", "back"]
Exit = Literal["left", "no-show", "removed"]


async def managed(change: Change, actor: Actor, tournament_id: int) -> Tournament:
    """A tournament that is not over, for someone who may run it."""
    await lookup.managed(change.host, actor, tournament_id)
    await change.remember(guards.member_here(actor))
    return await ongoing(change, tournament_id)


async def ongoing(change: Change, tournament_id: int) -> Tournament:
    tournament = await change.tournaments.get(tournament_id)
    if not tournament.ongoing:
        raise Refusal("tournament-over")
    return tournament


def open_to_newcomers(tournament: Tournament) -> bool:
    return formats.of(tournament).admits(tournament)


def _find(entrants: list[Entrant], user_id: int) -> Entrant | None:
    return next((entrant for entrant in entrants if entrant.user_id == user_id), None)


@operation
async def join(host: Host, actor: Actor, tournament_id: int) -> Admission:
    found, member = await lookup.numbered(host, actor, tournament_id), guards.member_here(actor)
    if not await guards.can_see(host, actor, found.guild_id, found.channel_id):
        raise Refusal("tournament-channel-hidden")
    async with host.change(actor) as change:
        await guards.require_not_banned(change, member)
        tournament = await ongoing(change, tournament_id)
        entrants = await change.tournaments.entrants(tournament)
        entrant = _find(entrants, member.user_id)
        if entrant and entrant.status in ("in", "waiting", "removed") and not entrant.missed:
            raise Refusal("already-entered", status=entrant.status)
        if await change.restrictions.is_barred(member.user_id, tournament.id):
            raise Refusal("entered-before")
        await change.remember(member, actor.language)
        entrant = entrant or Entrant(tournament_id=tournament.id, user_id=member.user_id)
        if entrant.seed and formats.of(tournament).eliminates:
            raise Refusal("knocked-out")
        how: Admission = "back"
        if entrant.seed:
            entrant.status, entrant.missed = "in", False
            await results.excuse(change, tournament.id, [entrant.seed])
        else:
            how = _admit(tournament, entrants, entrant)
        await change.tournaments.save(entrant)
        if tournament.status == "running":
            bulletin.announce(change, tournament, Bulletin(topic=how), [entrant])
        bulletin.refresh_post(change, tournament)
        return how


def _admit(tournament: Tournament, entrants: list[Entrant], entrant: Entrant) -> Admission:
    if not open_to_newcomers(tournament):
        raise Refusal("entries-closed")
    if tournament.status == "running":
        seeded = sum(other.seed is not None for other in entrants)
        if seeded >= tournament.capacity:
            raise Refusal("tournament-full")
        entrant.status, entrant.seed = "in", seeded + 1
        return "late"
    if sum(other.status == "waiting" for other in entrants) >= MOST_WAITING:
        raise Refusal("tournament-full")
    full = sum(other.status == "in" for other in entrants) >= tournament.capacity
    entrant.status = "waiting" if full else "in"
    return "waiting" if full else "joined"


@operation
async def check_in(host: Host, actor: Actor, tournament_id: int) -> None:
    await lookup.numbered(host, actor, tournament_id)
    async with host.change(actor) as change:
        tournament = await ongoing(change, tournament_id)
        entrant = _find(await change.tournaments.entrants(tournament), actor.user_id)
        if entrant is None or entrant.status not in ("in", "waiting"):
            raise Refusal("not-entered")
        if tournament.status != "signup" or tournament.check_in != "open":
            raise Refusal("check-in-closed", state=tournament.check_in)
        entrant.checked_in = True
        await change.tournaments.save(entrant)
        bulletin.refresh_post(change, tournament)


@operation
async def leave(host: Host, actor: Actor, tournament_id: int) -> None:
    await lookup.numbered(host, actor, tournament_id)
    async with host.change(actor) as change:
        if not await withdraw_user(
            change, await ongoing(change, tournament_id), actor.user_id, "left"
        ):
            raise Refusal("not-entered")


async def withdraw_user(change: Change, tournament: Tournament, user_id: int, why: Exit) -> bool:
    """Take someone out, whatever the cause. Decided tables stay; unfinished games are forfeited."""
    entrants = await change.tournaments.entrants(tournament)
    entrant = _find(entrants, user_id)
    present = entrant and entrant.status in ("in", "waiting")
    if entrant is None or not tournament.ongoing or not (present or why == "removed"):
        return False
    freed_a_place, entrant.status, entrant.missed = entrant.status == "in", why, False
    if entrant.seed is None and why != "removed":
        change.tournaments.delete(entrant)  # so that joining again means queueing again
    else:
        await change.tournaments.save(entrant)
    if entrant.seed:
        await _forfeit_games(change, tournament, entrant)
        if why != "removed":  # a removal is announced as the organiser's action
            bulletin.announce(change, tournament, Bulletin(topic=why), [entrant])
    elif freed_a_place and (heir := next((e for e in entrants if e.status == "waiting"), None)):
        heir.status = "in"
        await change.tournaments.save(heir)
        bulletin.announce(change, tournament, Bulletin(topic="promoted"), [heir])
    bulletin.refresh_post(change, tournament)
    return True


async def _forfeit_games(change: Change, tournament: Tournament, entrant: Entrant) -> None:
    for table in await change.tournaments.pairings(tournament.id):
        if table.ranks is None and table.match_id and entrant.seed in table.players:
            match = await change.matches.get(table.match_id)
            seat = match.seat_of(entrant.user_id or 0)
            if seat and seat.active:
                await progress.resign(change, match, seat)
            elif seat and seat.rank == 1 and table.claim_by:
                table.ranks, table.claim_by = [None] * len(table.players), None
                await results.save(change, table)
    change.tournaments.wake(tournament.id)


async def no_show(change: Change, match: Match, absent: Seat) -> None:
    """Someone ran out of time without ever moving."""
    tournament = await change.tournaments.get(match.competition_id or 0)
    table = await change.tournaments.pairing_of(match.id)
    if table and table.claim_by:
        results.ask_for_claim(change, match)
    if table and not table.overridden:  # an organiser who has ruled knows why it was not played
        await _mark_absent(change, tournament, absent)


async def _mark_absent(change: Change, tournament: Tournament, seat: Seat) -> None:
    """What follows depends on how many others came: see `attendance`."""
    entrant = _find(await change.tournaments.entrants(tournament), seat.user_id or 0)
    if entrant and entrant.status == "in":
        entrant.missed = True
        await change.tournaments.save(entrant)
        change.tournaments.wake(tournament.id)


@operation
async def claim(host: Host, actor: Actor, seen: Match) -> None:
    """The winner of a game in which nobody moved shows that they came."""
    await visibility.require(host, actor, seen)
    await guards.require_still_member(host, actor, seen.guild_id)
    async with host.change(actor) as change:
        table = await change.tournaments.pairing_of(seen.id)
        match = await change.matches.get(seen.id)
        seat = match.seat_of(actor.user_id)
        if table is None or table.claim_by is None:
            raise Refusal("stale")
        if seat is None or seat.rank != 1:
            raise Refusal("not-your-claim")
        paused_at = (await change.tournaments.get(table.tournament_id)).paused_at
        if (paused_at or host.outages.fair_time(match.guild_id, 0, change.now)) >= table.claim_by:
            raise Refusal("claim-too-late")
        table.ranks = [1 if n == seat.number else None for n in range(len(table.players))]
        table.claim_by = None
        await results.save(change, table)


async def expire_claim(host: Host, seen: Pairing) -> None:
    """A double no-show: nobody scores, and the would-be winner goes the way of the others."""
    async with host.change(SYSTEM) as change:
        table = await change.tournaments.pairing_of(seen.match_id or 0)
        tournament = await change.tournaments.get(seen.tournament_id)
        due = table.claim_by if table and table.claim_by == seen.claim_by else None
        if (
            table
            and table.match_id
            and due
            and not tournament.paused_at
            and host.outages.could_answer_at(tournament.guild_id, due)
        ):
            table.ranks, table.claim_by = [None] * len(table.players), None
            await results.save(change, table)
            for seat in (await change.matches.get(table.match_id)).people:
                if seat.rank == 1:
                    await _mark_absent(change, tournament, seat)
