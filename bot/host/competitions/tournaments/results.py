"""How a finished game becomes a table's result."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.host.actor import System
from bot.host.competitions import seating
from bot.host.competitions.tournaments import bulletin, formats
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.core import Change, Host
from bot.host.matches import notices, posts
from bot.host.operations import operation
from bot.host.timing import clocks
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY, MINUTE
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.store.rows.posts import Posted
from bot.store.rows.tournaments import Pairing
from games import referee

MOST_REPLAYS = 2


@dataclass(kw_only=True)
class ClaimRequest(Notice, kind="claim"):
    """Asks the winner of a game in which nobody moved to show that they came."""

    again: bool = False


async def record(change: Change, match: Match) -> None:
    """Called as a tournament's game ends. A table left with no game is given a new one."""
    table = await change.tournaments.pairing_of(match.id)
    if table is None or table.ranks is not None:  # annulled, or decided by an organiser
        return
    tournament = await change.tournaments.get(table.tournament_id)
    seats = match.seats[: len(table.players)]
    firsts = [seat for seat in seats if seat.rank == 1]
    if match.status == "aborted":
        table.match_id = None
    elif formats.of(tournament).eliminates and len(firsts) > 1 and table.replays < MOST_REPLAYS:
        table.players = table.players[1:] + table.players[:1]
        table.match_id, table.replays = None, table.replays + 1
        bulletin.announce(change, tournament, Bulletin(topic="replay", table=table.number))
    elif match.reason == referee.TIMEOUT and not any(seat.moves for seat in seats):
        # The winner never got a turn, so nothing shows that they came either.
        _run_claim(table, match, change.now)
    else:
        table.ranks = seating.earned_ranks(seats)
    await save(change, table)


def _run_claim(table: Pairing, match: Match, now: float, stopped_at: float | None = None) -> None:
    """Start the wait for a claim, or go on with what was left of it when it stopped."""
    clock, winner = Clock.stored(match.clock), next(s for s in match.seats if s.rank == 1)
    left: float = min(max(clock.base or 0, 5 * MINUTE), DAY)
    if stopped_at is not None and table.claim_by:
        rest = max(0, table.claim_by - max(stopped_at, table.claim_from or 0))
        left = rest if table.claim_from else min(left, rest)
    table.claim_from = clocks.runs_from(match, winner, now)
    if match.away_limit is not None:  # or going away again would renew the limit
        latest = (match.ended_at or now) + match.away_limit
        table.claim_from = max(now, min(table.claim_from, latest))
    table.claim_by = table.claim_from + left


@operation
async def offer_claim(host: Host, system: System, match: Match, again: bool) -> float | None:
    """A claim's time runs from when its button is posted. Returns its deadline, if it stands."""
    async with host.change(system) as change:
        table = await change.tournaments.pairing_of(match.id)
        if table and table.claim_by and not again:
            _run_claim(table, match, change.now)
            await change.tournaments.save(table)
        return table.claim_by if table else None


@operation
async def claim_posted(host: Host, system: System, post: Posted) -> None:
    async with host.change(system) as change:
        table = await change.tournaments.pairing_of(post.match_id)
        await posts.keep(change, post, bool(table and table.claim_by), posts.Edit())


async def reset_claims(change: Change, user_id: int) -> None:
    """Someone has gone away or come back. Their time to claim a forfeit waits as a clock does."""
    for table in await change.tournaments.claims_of(user_id):
        match = await change.matches.get(table.match_id or 0)
        paused = (await change.tournaments.get(table.tournament_id)).paused_at
        if Clock.stored(match.clock).slow and not paused and (table.claim_by or 0) > change.now:
            _run_claim(table, match, change.now, stopped_at=change.now)
            await change.tournaments.save(table)


async def resume_claim(change: Change, table: Pairing, stopped_at: float, more: float = 0) -> None:
    match = await change.matches.get(table.match_id or 0)
    _run_claim(table, match, change.now, stopped_at)
    table.claim_by = (table.claim_by or 0) + more
    await change.tournaments.save(table)
    ask_for_claim(change, match, again=True)


def ask_for_claim(change: Change, match: Match, again: bool = False) -> None:
    notices.in_channel(change, match, ClaimRequest(again=again))


async def save(change: Change, table: Pairing) -> None:
    await change.tournaments.save(table)
    if table.match_id and not table.claim_by:
        why = "ruled" if table.overridden else "claimed" if any(table.ranks or ()) else "lapsed"
        await posts.retire(change, table.match_id, "claim", posts.Edit(why=why))
    change.tournaments.wake(table.tournament_id)


async def excuse(change: Change, tournament_id: int, seeds: Collection[int | None]) -> None:
    """These players have a fresh start, which no revert of a ruling takes away."""
    for table in await change.tournaments.pairings(tournament_id):
        if table.pending or table.readmitted:
            table.pending = [seed for seed in table.pending if seed not in seeds]
            table.readmitted = [each for each in table.readmitted if each[0] not in seeds]
            await change.tournaments.save(table)
