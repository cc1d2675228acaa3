"""How a finished game becomes a table's result."""

from bot.host import posts
from bot.host.clocks import Clock
from bot.host.core import Change, Host
from bot.host.durations import DAY, MINUTE
from bot.host.tournaments import bulletin, formats
from bot.store.matches import Match
from bot.store.tournaments import Pairing
from games import referee

MOST_REPLAYS = 2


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
        bulletin.announce(change, tournament, "replay", table=table.number)
    elif match.reason == referee.TIMEOUT and not any(seat.moves for seat in seats):
        # The winner never got a turn, so nothing shows that they came either.
        table.claim_by = _claim_deadline(match, change.now)
    else:
        table.ranks = [seat.rank if seat.moves or seat.rank == 1 else None for seat in seats]
    await save(change, table)


def _claim_deadline(match: Match, now: float) -> float:
    clock, winner = Clock.stored(match.clock), next(s for s in match.seats if s.rank == 1)
    return clock.runs_from(now, winner.person) + min(max(clock.base or 0, 5 * MINUTE), DAY)


async def offer_claim(host: Host, match: Match) -> float | None:
    """A claim's time runs from when its button is posted. Returns its deadline, if it stands."""
    async with host.change() as change:
        table = await change.tournaments.pairing_of(match.id)
        if table is None or table.claim_by is None:
            return None
        table.claim_by = _claim_deadline(match, change.now)
        await change.tournaments.save(table)
        return table.claim_by


async def reset_claims(change: Change, user_id: int) -> None:
    """Someone has gone away or come back, and their time to claim a forfeit follows."""
    for table in await change.tournaments.claims_of(user_id):
        match = await change.matches.get(table.match_id or 0)
        if Clock.stored(match.clock).slow:
            table.claim_by = _claim_deadline(match, change.now)
            await change.tournaments.save(table)


async def save(change: Change, table: Pairing) -> None:
    await change.tournaments.save(table)
    if table.match_id and not table.claim_by:
        why = "ruled" if table.overridden else "claimed" if any(table.ranks or ()) else "lapsed"
        await posts.retire(change, table.match_id, "claim", why=why)
    change.tournaments.wake(table.tournament_id)
