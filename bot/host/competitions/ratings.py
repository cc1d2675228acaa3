"""Ratings, by the Plackett-Luce model, which ranks two seats or three alike."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations

from openskill.models import PlackettLuce, PlackettLuceRating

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
FORGOTTEN_FOR = 30 * DAY  # or an accomplice could come back as a stranger after each game


def shown(mu: float) -> float:
    """A rating on the scale that players know from chess."""
    return START + POINTS_PER_UNIT * (mu - _MODEL.mu)


def newcomer(guild_id: int, user_id: int, game: str) -> Rating:
    return Rating(user_id=user_id, guild_id=guild_id, game=game, mu=_MODEL.mu, sigma=_MODEL.sigma)


async def current(change: Change, guild_id: int, user_id: int, game: str) -> Rating:
    return (await change.ratings.of(guild_id, user_id)).get(game, newcomer(guild_id, user_id, game))


async def apply(change: Change, match: Match) -> None:
    """Rate a finished match. If someone has been left out of it, `ended_by` says so."""
    if not is_rateable(match.seats):
        return
    where, since = (match.community, match.game), change.now - FORGOTTEN_FOR
    ratings = [await current(change, where[0], s.user_id or 0, match.game) for s in match.seats]
    repeated = [
        (better, worse)
        for better, worse in brief_meetings(match.seats)
        if too_often(await change.ratings.meetings(*where, better.user_id, worse.user_id, since))
    ]
    match.ended_by = cut_short_by(repeated)
    change.ratings.save(rate(match.seats, ratings, repeated))
    for seat in match.seats:  # the pool's list has the name that they last played under
        if match.pooled and seat.member and seat.rating_after is not None:
            await change.remember(replace(seat.member, guild_id=POOL))


def is_rateable(seats: Sequence[Seat]) -> bool:
    return all(seat.moves and not seat.computer for seat in seats)


def brief_meetings(seats: Sequence[Seat]) -> list[tuple[Seat, Seat]]:
    """Each two who have barely played, the better placed first."""
    pairs = (sorted(pair, key=lambda seat: seat.rank or 0) for pair in combinations(seats, 2))
    return [(a, b) for a, b in pairs if a.user_id and min(a.moves, b.moves) < REAL_MOVES]


def too_often(earlier: Sequence[int]) -> bool:
    """Going by the numbers of moves in two people's earlier games."""
    real = sum(moves >= REAL_MOVES for moves in earlier)
    return len(earlier) - real >= SHORT_GAMES + real // REAL_PER_SHORT


def cut_short_by(repeated: Sequence[tuple[Seat, Seat]]) -> int | None:
    if not repeated:
        return None
    return min(repeated[0], key=lambda seat: (seat.moves, -(seat.rank or 0))).number


def rate(
    seats: Sequence[Seat], ratings: Sequence[Rating], repeated: Sequence[tuple[Seat, Seat]]
) -> list[Rating]:
    """Change these seats and their ratings. Returns the ratings that have changed.

    Each seat is rated without those whom it has barely played too often. Someone who has been
    forgotten counts as a newcomer, so that the others are still rated.
    """
    before, changed = [(rating.mu, rating.sigma) for rating in ratings], []

    @cache
    def outcome(table: tuple[int, ...]) -> list[list[PlackettLuceRating]]:
        teams = [[_MODEL.rating(*before[number])] for number in table]
        return _MODEL.rate(teams, ranks=[seats[number].rank or 0 for number in table])

    for seat, rating in zip(seats, ratings, strict=True):
        left_out = [b if seat is a else a for a, b in repeated if seat is a or seat is b]
        table = tuple(s.number for s in seats if s not in left_out or _still_costs(seat, s))
        if seat.user_id and len(table) > 1:
            (new,) = outcome(table)[table.index(seat.number)]
            seat.rating_before, seat.rating_after = shown(rating.mu), shown(new.mu)
            rating.mu, rating.sigma, rating.games = new.mu, new.sigma, rating.games + 1
            rating.provisional = new.sigma >= CERTAIN_BELOW
            changed.append(rating)
    return changed


def _still_costs(seat: Seat, other: Seat) -> bool:
    """A loss counts though the win does not, or resigning would undo a bad start."""
    return (seat.rank or 0) > (other.rank or 0) and min(seat.moves, other.moves) > TOKEN_MOVES
