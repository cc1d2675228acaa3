"""Ratings, by the Plackett-Luce model, which ranks two seats or three alike."""

from dataclasses import replace
from itertools import combinations

from openskill.models import PlackettLuce

from bot.host.core import Change
from bot.host.timing.durations import DAY
from bot.store.rows.matches import POOL, Match, Seat
from bot.store.rows.ratings import Rating

_MODEL = PlackettLuce()
START, POINTS_PER_UNIT = 1500, 40
CERTAIN_BELOW = 6.0  # sigma starts at 8.33, and falls to this in about a dozen close games

# Two people have really played once each has made REAL_MOVES. Their first few shorter games count,
# and they earn one more with every few real ones.
REAL_MOVES, SHORT_GAMES, REAL_PER_SHORT = 10, 2, 4
TOKEN_MOVES = 3  # so few that nobody has lost anything on the board yet
_FORGOTTEN_FOR = 30 * DAY  # or an accomplice could come back as a stranger after each game


def shown(mu: float) -> float:
    """A rating on the scale that players know from chess."""
    return START + POINTS_PER_UNIT * (mu - _MODEL.mu)


async def current(change: Change, guild_id: int, user_id: int, game: str) -> Rating:
    fresh = Rating(user_id=user_id, guild_id=guild_id, game=game, mu=_MODEL.mu, sigma=_MODEL.sigma)
    return (await change.ratings.of(guild_id, user_id)).get(game, fresh)


async def apply(change: Change, match: Match) -> None:
    """Rate a finished match, unless someone in it never moved.

    Each seat is rated without those whom it has barely played too often; `ended_by` then says so.
    Someone who has been forgotten since counts as a newcomer, so that the others are still rated.
    """
    if not all(seat.moves and not seat.computer for seat in match.seats):
        return
    ratings = [
        await current(change, match.community, seat.user_id or 0, match.game)
        for seat in match.seats
    ]
    repeated = [
        pair for pair in combinations(match.seats, 2) if await _repeated(change, match, *pair)
    ]
    if repeated:
        match.ended_by = min(repeated[0], key=lambda seat: (seat.moves, -(seat.rank or 0))).number
    before = [(rating.mu, rating.sigma) for rating in ratings]
    changed = []
    for seat, rating in zip(match.seats, ratings, strict=True):
        left_out = [b if seat is a else a for a, b in repeated if seat in (a, b)]
        table = [each for each in match.seats if each not in left_out or _still_costs(seat, each)]
        if not seat.user_id or len(table) < 2:
            continue
        teams = [[_MODEL.rating(*before[each.number])] for each in table]
        (new,) = _MODEL.rate(teams, ranks=[each.rank or 0 for each in table])[table.index(seat)]
        seat.rating_before, seat.rating_after = shown(rating.mu), shown(new.mu)
        rating.mu, rating.sigma, rating.games = new.mu, new.sigma, rating.games + 1
        rating.provisional = new.sigma >= CERTAIN_BELOW
        changed.append(rating)
        if match.pooled and seat.member:  # the pool's list has the name that they last played under
            await change.remember(replace(seat.member, guild_id=POOL))
    change.ratings.save(changed)


async def _repeated(change: Change, match: Match, *pair: Seat) -> bool:
    """Whether these two have barely played, and have done so too often."""
    better, worse = sorted(pair, key=lambda seat: seat.rank or 0)
    if min(better.moves, worse.moves) >= REAL_MOVES or not better.user_id:
        return False
    earlier = await change.ratings.meetings(
        match.community, match.game, better.user_id, worse.user_id, change.now - _FORGOTTEN_FOR
    )
    real = sum(moves >= REAL_MOVES for moves in earlier)
    return len(earlier) - real >= SHORT_GAMES + real // REAL_PER_SHORT


def _still_costs(seat: Seat, other: Seat) -> bool:
    """A loss counts though the win does not, or resigning would undo a bad start."""
    return (seat.rank or 0) > (other.rank or 0) and min(seat.moves, other.moves) > TOKEN_MOVES
