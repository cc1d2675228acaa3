"""What organisers do. Each action is logged and announced."""

from dataclasses import replace

from bot.host import guards, notices
from bot.host.competitions.tournaments import (
    bulletin,
    entries,
    formats,
    pauses,
    planning,
    results,
    rounds,
)
from bot.host.core import Change, Host, Place, Refusal
from bot.host.matches import progress
from bot.store.rows.people import Member
from bot.store.rows.tournaments import Entrant, Tournament

MOST_ONGOING = 25


async def create(
    host: Host,
    organiser: Member,
    plan: Tournament,
    place: Place | None = None,
    locale: str | None = None,
) -> None:
    """`place` says more of the plan's channel: the category that it is in."""
    await guards.require_organiser(host.read, organiser, plan)
    await guards.require_allowed(host.read, plan.guild_id, place or Place(plan.channel_id, None))
    plan.options = plan.rules.hosted(plan.options)
    planning.check(plan)
    async with host.change() as change:
        others = await change.tournaments.in_guild(plan.guild_id)
        if sum(other.ongoing for other in others) >= MOST_ONGOING:
            raise Refusal("too-many-tournaments", limit=MOST_ONGOING)
        planning.schedule(plan, change.now)
        await change.remember(organiser, locale)
        await change.tournaments.save(plan)
        await bulletin.log_action(change, plan, organiser.user_id, "create")
        bulletin.refresh_post(change, plan)


async def start(
    host: Host, tournament_id: int, organiser: Member, channel_id: int, place: Place | None = None
) -> None:
    """Start now. A tournament that cannot make threads is instead carried on in this channel."""
    async with host.change() as change:
        tournament = await entries.managed(change, tournament_id, organiser)
        if tournament.status == "signup":
            await rounds.start(change, tournament)
            await bulletin.log_action(change, tournament, organiser.user_id, "start")
        elif tournament.blocked:
            if tournament.channel_id != channel_id:
                here = place or Place(channel_id, None)
                await guards.require_allowed(change, tournament.guild_id, here)
                tournament.channel_id, tournament.message_id = channel_id, None
            tournament.blocked = False
            await change.tournaments.save(tournament)
            change.outbox.reschedule(notices.thread_lane(tournament.id), change.now)
            await bulletin.log_action(change, tournament, organiser.user_id, "resume")
        elif tournament.waits in ("break", "word") and not tournament.paused_at:
            await pauses.give_word(change, tournament, organiser)
        else:
            raise Refusal("tournament-started")
        bulletin.refresh_post(change, tournament)


async def add(host: Host, tournament_id: int, organiser: Member, player: Member) -> None:
    """Enter someone, or bring them back. The capacity grows if it must, and they are checked in."""
    async with host.change() as change:
        tournament = await entries.managed(change, tournament_id, organiser)
        if player.guild_id != tournament.guild_id:
            raise Refusal("not-in-server")
        entrants, system = await change.tournaments.entrants(tournament), formats.of(tournament)
        fresh = Entrant(tournament_id=tournament.id, user_id=player.user_id)
        entrant = next((each for each in entrants if each.user_id == player.user_id), fresh)
        unready = tournament.status == "signup" and tournament.check_in == "open"
        if entrant.id and entrant.status == "in" and not entrant.missed:
            if entrant.checked_in or not unready:
                raise Refusal("they-are-in")
        elif entrant.seed is None:
            field = sum(each.seed is not None or each.status == "in" for each in entrants) + 1
            if tournament.status == "running":
                if not system.rounds_by_choice or tournament.round == tournament.rounds:
                    raise Refusal("too-late-to-add")
                entrant.seed = field
            if field > system.most_entrants:
                raise Refusal("tournament-full")
            tournament.capacity = max(tournament.capacity, field)
            await change.tournaments.save(tournament)
        entrant.status, entrant.missed, entrant.checked_in = "in", False, unready
        await change.remember(player)
        await change.tournaments.save(entrant)
        await bulletin.log_action(change, tournament, organiser.user_id, "add", player.user_id)
        bulletin.refresh_post(change, tournament)


async def set_seed(
    host: Host, tournament_id: int, organiser: Member, user_id: int, seed: int | None
) -> None:
    """With None, or when someone else is given their seed, a player goes by rating again."""
    async with host.change() as change:
        tournament = await entries.managed(change, tournament_id, organiser)
        if tournament.status != "signup":
            raise Refusal("seeds-fixed")
        if seed is not None and not 1 <= seed <= tournament.capacity:
            raise Refusal("bad-seed", most=tournament.capacity)
        entrants = await change.tournaments.entrants(tournament)
        if not any(each.user_id == user_id and each.status != "removed" for each in entrants):
            raise Refusal("they-have-not-entered")
        for entrant in entrants:
            if entrant.user_id == user_id or (seed and entrant.given_seed == seed):
                entrant.given_seed = seed if entrant.user_id == user_id else None
                await change.tournaments.save(entrant)
        await bulletin.log_action(
            change, tournament, organiser.user_id, "seed", user_id, seed=seed or 0
        )
        bulletin.refresh_post(change, tournament)


async def remove(host: Host, tournament_id: int, organiser: Member, user_id: int) -> None:
    async with host.change() as change:
        tournament = await entries.managed(change, tournament_id, organiser)
        await bulletin.log_action(change, tournament, organiser.user_id, "remove", user_id)
        if not await entries.withdraw_user(change, tournament, user_id, "removed"):
            raise Refusal("they-have-not-entered")


async def cancel(host: Host, tournament_id: int, organiser: Member) -> None:
    async with host.change() as change:
        tournament = await entries.managed(change, tournament_id, organiser)
        tournament.status, tournament.due_at = "cancelled", None
        tournament.paused_at = tournament.resumes_at = None
        await change.tournaments.save(tournament)
        for table in await change.tournaments.pairings(tournament.id):
            if table.claim_by:
                await results.save(change, replace(table, claim_by=None))
        for match in await change.matches.in_tournament(tournament.id):
            if match.status == "live":
                await progress.abort(change, match, "cancelled")
        await bulletin.log_action(change, tournament, organiser.user_id, "cancel")
        bulletin.refresh_post(change, tournament)


async def set_blocked(change: Change, tournament_id: int, missing: str | None) -> None:
    """Note whether threads can be made. The organiser hears of each new blockage once."""
    tournament = await change.tournaments.get(tournament_id)
    if tournament.blocked != (missing is not None):
        tournament.blocked = missing is not None
        await change.tournaments.save(tournament)
        if missing is not None:
            bulletin.announce(change, tournament, "blocked", missing=missing)
            if tournament.organiser_id:  # the channel may be the very thing that is missing
                lane = notices.user_lane(tournament.organiser_id)
                notices.owe(change, lane, "blocked", tournament.id, missing=missing)
