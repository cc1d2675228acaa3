"""What organisers do. Each action is logged and announced."""

from dataclasses import replace

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.competitions.series import templates
from bot.host.competitions.tournaments import (
    bulletin,
    entries,
    formats,
    pauses,
    planning,
    results,
    rounds,
    tables,
)
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import notices
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.refusal import Refusal
from bot.host.timing.rhythms import Rhythm
from bot.store.rows.people import Member
from bot.store.rows.tournaments import TOURNAMENT, Entrant, Tournament

MOST_ONGOING = 25


@operation
async def create(
    host: Host, actor: Actor, plan: Tournament, place: Place, rhythm: Rhythm | None = None
) -> Tournament:
    """With a `rhythm` it is the first edition of a series, and starts on the first date."""
    await guards.require_organiser(host, actor, plan.guild_id)
    plan = replace(plan, channel_id=place.channel_id, organiser_id=actor.user_id)
    plan.options = plan.rules.hosted(plan.options)
    planning.check(plan)
    async with host.change(actor) as change:
        await venues.admit(change, plan.guild_id, place, TOURNAMENT)
        others = await change.tournaments.in_guild(plan.guild_id)
        if sum(other.ongoing for other in others) >= MOST_ONGOING:
            raise Refusal("too-many-tournaments", limit=MOST_ONGOING)
        if rhythm:
            await templates.found(change, plan, rhythm)
        planning.schedule(plan, change.now)
        await change.remember(guards.member_here(actor), actor.language)
        await change.tournaments.save(plan)
        await bulletin.log_action(change, plan, actor.user_id, "create")
        bulletin.refresh_post(change, plan)
        return plan


@operation
async def start(host: Host, actor: Actor, tournament_id: int, place: Place) -> None:
    """Start now. A tournament that cannot make threads is instead carried on in this channel."""
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        if tournament.status == "signup":
            await rounds.start(change, tournament)
            await bulletin.log_action(change, tournament, actor.user_id, "start")
        elif tournament.blocked:
            await venues.admit(change, tournament.guild_id, place, TOURNAMENT)
            if tournament.channel_id != place.channel_id:
                tournament.channel_id, tournament.message_id = place.channel_id, None
            tournament.blocked = False
            await change.tournaments.save(tournament)
            await templates.follow_move(change, tournament)
            change.outbox.reschedule(notices.thread_lane(TOURNAMENT, tournament.id), change.now)
            await bulletin.log_action(change, tournament, actor.user_id, "resume")
        elif tournament.waits in ("break", "word") and not tournament.paused_at:
            await pauses.give_word(change, tournament, actor)
        else:
            raise Refusal("tournament-started")
        bulletin.refresh_post(change, tournament)


@operation
async def add(host: Host, actor: Actor, tournament_id: int, player: Member) -> None:
    """Enter someone, or bring them back. The capacity grows if it must, and they are checked in."""
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        if player.guild_id != tournament.guild_id or not await guards.is_member(
            host, player.guild_id, player.user_id
        ):
            raise Refusal("not-in-server")
        await guards.require_not_banned(change, player)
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
        await results.excuse(change, tournament.id, [entrant.seed])
        await bulletin.log_action(change, tournament, actor.user_id, "add", player.user_id)
        bulletin.refresh_post(change, tournament)


@operation
async def set_seed(
    host: Host, actor: Actor, tournament_id: int, user_id: int, seed: int | None
) -> None:
    """With None, or when someone else is given their seed, a player goes by rating again."""
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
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
            change, tournament, actor.user_id, "seed", user_id, seed=seed or 0
        )
        bulletin.refresh_post(change, tournament)


@operation
async def remove(host: Host, actor: Actor, tournament_id: int, user_id: int) -> None:
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        await bulletin.log_action(change, tournament, actor.user_id, "remove", user_id)
        if not await entries.withdraw_user(change, tournament, user_id, "removed"):
            raise Refusal("they-have-not-entered")


@operation
async def cancel(host: Host, actor: Actor, tournament_id: int) -> None:
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        await call_off(change, tournament)
        await bulletin.log_action(change, tournament, actor.user_id, "cancel")


async def call_off(change: Change, tournament: Tournament) -> None:
    tournament.status, tournament.due_at = "cancelled", None
    tournament.paused_at = tournament.resumes_at = None
    await change.tournaments.save(tournament)
    for table in await change.tournaments.pairings(tournament.id):
        if table.claim_by:
            await results.save(change, replace(table, claim_by=None))
    games = await change.matches.in_competition(TOURNAMENT, tournament.id)
    await change.load_positions([match for match in games if match.status == "live"])
    for match in games:
        await tables.stop_game(change, match.id, "cancelled")
    change.restrictions.lift_bars(tournament.id)
    change.series.wake(tournament.series_id)
    bulletin.refresh_post(change, tournament)


async def set_blocked(change: Change, tournament_id: int, missing: str | None) -> None:
    """Note whether threads can be made. The organiser hears of each new blockage once."""
    tournament = await change.tournaments.get(tournament_id)
    if tournament.blocked != (missing is not None):
        tournament.blocked = missing is not None
        await change.tournaments.save(tournament)
        if missing is not None:
            bulletin.announce(change, tournament, Bulletin(topic="blocked", missing=missing))
            if tournament.organiser_id:
                lane = user_lane(tournament.organiser_id)
                bulletin.owe(change, tournament, lane, bulletin.Blocked(missing=missing))


async def hand_over(change: Change, tournament: Tournament) -> None:
    """Its organiser has gone, so the server's others are asked whatever it waits for."""
    tournament.organiser_id = None
    await change.tournaments.save(tournament)
    if tournament.status == "running" and tournament.waits == "word":
        bulletin.announce(change, tournament, Bulletin(topic="word", round=tournament.round))
    bulletin.refresh_post(change, tournament)
