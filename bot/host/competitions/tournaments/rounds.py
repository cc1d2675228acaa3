"""Running a tournament: the start, each round's games, and the finish."""

import asyncio
import logging
from functools import partial
from operator import attrgetter

from bot.host import guards
from bot.host.actor import System
from bot.host.competitions import ratings, seating
from bot.host.competitions.tournaments import attendance, bulletin, endings, formats, pauses, sheet
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.competitions.tournaments.tables import stop_game
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import HOUR, MINUTE
from bot.store.database import Store
from bot.store.rows.tournaments import Entrant, Pairing, Tournament

log = logging.getLogger(__name__)

CHECK_IN_WINDOW = HOUR  # and without check-in, the notice that entrants get
GRACE = 15 * MINUTE  # after an outage, for people to join, check in and be there
_NAMES_A_POST = 32


@operation
async def advance(host: Host, system: System, tournament_id: int) -> None:
    """Take the next step that is due. Each is one transaction, so a crash repeats it whole."""
    async with host.change(system) as change:
        tournament = await change.tournaments.get(tournament_id)
        if tournament.due_at is None or tournament.due_at > change.now:
            return
        if tournament.status == "signup":
            await _keep_appointment(change, tournament)
            return
        if not await _ready(change, tournament):
            timed = tournament.resumes_at if tournament.paused_at else tournament.waits_until
            tournament.due_at = timed if tournament.status == "running" else None
            await change.tournaments.save(tournament)
            return
        await change.tournaments.save(tournament)
        seen = active, tables, done = await _situation(change, tournament_id)
        playing = [entrant.user_id or 0 for entrant in (await _active(change, tournament)).values()]
    planned = []
    if tournament.rounds is None or done < tournament.rounds:
        # The start has only just asked about everyone.
        if await guards.remove_those_gone(host, tournament.guild_id, playing, fresh=done > 0):
            return  # they have been withdrawn, and the step is taken again without them
        job = partial(formats.of(tournament).pair, tournament.rules.seats, active, tables, done)
        planned = await host.workers.quick(job)
    final = await sheet.read(host.read, tournament_id)
    if not planned:
        await asyncio.to_thread(attrgetter("standings"), final)
    async with host.change(system) as change:
        latest = await change.tournaments.get(tournament_id)
        # If anything changed while the round was being paired, it is paired again.
        same = (latest.status, latest.rounds, latest.paused_at) == (
            "running",
            tournament.rounds,
            None,
        )
        if same and await _situation(change, tournament_id) == seen:
            played = any(len(set(table.players) & set(active)) > 1 for table in planned)
            if played and done and latest.waits != "go" and (latest.manual or latest.breaks):
                await _take_break(change, latest)
            else:
                await _begin_round(change, latest, planned, tables)
                if not planned:
                    await endings.finished(change, latest, final)


async def _ready(change: Change, tournament: Tournament) -> bool:
    """Do what is due in this round. Returns whether the next may be paired."""
    if tournament.status != "running":
        return False
    if tournament.resumes_at and tournament.resumes_at <= change.now:
        await pauses.carry_on(change, tournament)
    if tournament.paused_at:
        return False
    await attendance.review(change, tournament)
    if tournament.waits == "break" and (tournament.waits_until or 0) <= change.now:
        tournament.waits, tournament.waits_until = "go", None
    return await _open_tables(change, tournament) and tournament.waits in (None, "go")


async def _take_break(change: Change, tournament: Tournament) -> None:
    """The round is paired afresh afterwards, so that rulings and entries meanwhile count."""
    tournament.waits = "word" if tournament.manual else "break"
    until = None if tournament.manual else change.now + tournament.breaks
    tournament.due_at = tournament.waits_until = until
    await change.tournaments.save(tournament)
    bulletin.announce(change, tournament, Bulletin(topic="standings", round=tournament.round))
    bulletin.announce(change, tournament, Bulletin(topic=tournament.waits, round=tournament.round))
    bulletin.refresh_post(change, tournament)


async def _situation(store: Store, tournament_id: int) -> tuple[list[int], list[Pairing], int]:
    tournament = await store.tournaments.get(tournament_id)
    active = sorted(await _active(store, tournament))
    return active, await store.tournaments.pairings(tournament_id), tournament.round


async def _active(store: Store, tournament: Tournament) -> dict[int, Entrant]:
    entrants = await store.tournaments.entrants(tournament)
    return {
        entrant.seed: entrant for entrant in entrants if entrant.seed and entrant.status == "in"
    }


async def put_off(change: Change, tournament: Tournament, outage: float) -> None:
    """A start that is near, or has passed, waits as long as the bot was away, within the grace."""
    if endings.is_missed(tournament, change.now):
        await endings.lapse(change, tournament, "missed")
        return
    later = min((tournament.starts_at or 0) + outage, change.now + GRACE)
    if not _reminder_is_next(tournament):
        tournament.due_at = later
    tournament.starts_at = later
    await change.tournaments.save(tournament)
    bulletin.refresh_post(change, tournament)


def _reminder_is_next(tournament: Tournament) -> bool:
    return tournament.check_in == "none" and (tournament.due_at or 0) < (tournament.starts_at or 0)


async def _keep_appointment(change: Change, tournament: Tournament) -> None:
    if endings.is_missed(tournament, change.now):
        await endings.lapse(change, tournament, "missed")
    elif _reminder_is_next(tournament):
        tournament.due_at = tournament.starts_at
        entered = [e for e in await change.tournaments.entrants(tournament) if e.status == "in"]
        if entered and (tournament.starts_at or 0) > change.now:
            bulletin.announce(change, tournament, Bulletin(topic="reminder"), entered)
    elif tournament.check_in == "later":
        tournament.check_in = "open"
        soonest = change.now + GRACE
        tournament.due_at = tournament.starts_at = max(tournament.starts_at or 0, soonest)
        entrants = await change.tournaments.entrants(tournament)
        called = [entrant for entrant in entrants if entrant.status != "removed"]
        bulletin.announce(change, tournament, Bulletin(topic="check-in"), called)
    else:
        try:
            await start(change, tournament)
        except Refusal:
            if tournament.series_id:
                await endings.lapse(change, tournament, "lapsed")
            else:
                tournament.due_at = tournament.starts_at = None
                bulletin.announce(change, tournament, Bulletin(topic="too-few"))
    await change.tournaments.save(tournament)
    bulletin.refresh_post(change, tournament)


async def start(change: Change, tournament: Tournament) -> None:
    """Close the sign-up and seed the field. The first round follows as the next step."""
    entrants = [e for e in await change.tournaments.entrants(tournament) if e.status != "removed"]
    # Anyone who has left the server gives up their place to the waiting list first.
    user_ids = [entrant.user_id for entrant in entrants if entrant.user_id]
    await guards.remove_those_gone(change.host, tournament.guild_id, user_ids, fresh=True)
    present = [e for e in entrants if e.checked_in or tournament.check_in != "open"]
    field, seats = present[: tournament.capacity], tournament.rules.seats
    if len(field) < seats:
        raise Refusal("too-few-entrants", count=len(field), needed=seats)
    strength = {}
    for entrant in entrants:
        if entrant in field and entrant.user_id:
            rating = await ratings.current(
                change, tournament.guild_id, entrant.user_id, tournament.game
            )
            strength[entrant.id] = rating.mu
        else:
            change.tournaments.delete(entrant)
    order = sorted((e for e in field if not e.given_seed), key=lambda e: -strength[e.id])
    for entrant in sorted((e for e in field if e.given_seed), key=lambda e: e.given_seed or 0):
        order.insert((entrant.given_seed or 0) - 1, entrant)
    for seed, entrant in enumerate(order, 1):
        entrant.seed, entrant.status = seed, "in"
        await change.tournaments.save(entrant)
    tournament.rounds = tournament.rounds or formats.of(tournament).usual_rounds(len(field))
    tournament.status, tournament.due_at = "running", 0
    if tournament.series_id:
        await endings.note_turnout(change, tournament, entered=True)
    await change.tournaments.save(tournament)


async def _begin_round(
    change: Change, tournament: Tournament, planned: list[Pairing], known: list[Pairing]
) -> None:
    rested, tournament.waits = tournament.waits == "go", None
    if planned:
        if tournament.round and not rested:
            bulletin.announce(
                change, tournament, Bulletin(topic="standings", round=tournament.round)
            )
        tournament.round += 1
        await _store_tables(change, tournament, planned, known)
        if formats.of(tournament).planned_whole:
            tournament.rounds = tournament.rounds or planned[-1].round
        if tournament.at_once:
            tournament.round = planned[-1].round
        _announce_tables(change, tournament, planned)
        await _open_tables(change, tournament)
    else:
        tournament.status, tournament.due_at = "finished", None
        for table in known if formats.of(tournament).eliminates else ():
            if table.round > tournament.round:  # a ruling has made the bracket shorter
                await annul(change, table, may_go_on=any(each.bracket for each in known))
        change.restrictions.lift_bars(tournament.id)
        bulletin.announce(change, tournament, Bulletin(topic="podium"))
    log.info("Tournament %d is %s, in round %d", tournament.id, tournament.status, tournament.round)
    await change.tournaments.save(tournament)
    bulletin.refresh_post(change, tournament)


def _announce_tables(change: Change, tournament: Tournament, planned: list[Pairing]) -> None:
    """With every game open at once, each message lists as many rounds as it can hold."""
    if not tournament.at_once:
        bulletin.announce(change, tournament, Bulletin(topic="round", round=tournament.round))
        return
    step = max(1, _NAMES_A_POST // sum(len(t.players) for t in planned if t.round == 1))
    for first in range(1, tournament.round + 1, step):
        bulletin.announce(
            change, tournament, Bulletin(topic="rounds", first=first, last=first + step - 1)
        )


async def _store_tables(
    change: Change, tournament: Tournament, planned: list[Pairing], known: list[Pairing]
) -> None:
    """A round that exists already, as after an overridden result, keeps the tables that stand."""

    def identity(table: Pairing) -> tuple[int, ...]:
        return table.round, table.number, *sorted(table.players)

    wanted, existing = set(map(identity, planned)), set(map(identity, known))
    for table in known:
        if table.round == tournament.round and identity(table) not in wanted:
            await annul(change, table, may_go_on=any(each.bracket for each in known))
    for table in planned:
        if identity(table) not in existing:
            table.tournament_id = tournament.id
            await change.tournaments.save(table)


async def annul(change: Change, table: Pairing, may_go_on: bool = False) -> None:
    change.tournaments.delete(table)
    await stop_game(change, table.match_id, "annulled", may_go_on)


async def _open_tables(change: Change, tournament: Tournament) -> bool:
    """Give each table that is due a game or a forfeit. Returns whether all are decided."""
    tables = await change.tournaments.pairings(tournament.id)
    due = [table for table in tables if table.round <= tournament.round]
    if unopened := [table for table in due if table.ranks is None and table.match_id is None]:
        active = await _active(change, tournament)
        for table in unopened:
            await _open(change, tournament, table, [active.get(seed) for seed in table.players])
    return all(table.ranks is not None for table in due)


async def _open(
    change: Change, tournament: Tournament, table: Pairing, players: list[Entrant | None]
) -> None:
    user_ids = [player.user_id if player else None for player in players]
    table.ranks = seating.walkover(user_ids)
    match = None if table.ranks else await seating.new_game(change, tournament, user_ids)
    table.match_id = match.id if match else None
    await change.tournaments.save(table)
    if match:
        await seating.begin(change, match)
        for seat in match.people:
            await attendance.tell_if_away(change, match, seat)
