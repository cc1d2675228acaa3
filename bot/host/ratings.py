"""Ratings, by the Plackett-Luce model, which ranks two seats or three alike."""

from openskill.models import PlackettLuce

from bot.host.core import Change
from bot.store.matches import Match
from bot.store.ratings import Rating

_MODEL = PlackettLuce()
START, POINTS_PER_UNIT = 1500, 40
CERTAIN_BELOW = 6.0  # sigma starts at 8.33, and falls to this in about a dozen close games


def shown(mu: float) -> float:
    """A rating on the scale that players know from chess."""
    return START + POINTS_PER_UNIT * (mu - _MODEL.mu)


async def current(change: Change, guild_id: int, user_id: int, game: str) -> Rating:
    fresh = Rating(user_id=user_id, guild_id=guild_id, game=game, mu=_MODEL.mu, sigma=_MODEL.sigma)
    return (await change.ratings.of(guild_id, user_id)).get(game, fresh)


async def apply(change: Change, match: Match) -> None:
    """Rate a finished match, unless someone in it never moved.

    Someone who has been forgotten since counts as a newcomer, so that the others are still rated.
    """
    if not all(seat.moves and not seat.computer for seat in match.seats):
        return
    ratings = [
        await current(change, match.guild_id, seat.user_id or 0, match.game) for seat in match.seats
    ]
    teams = [[_MODEL.rating(mu=rating.mu, sigma=rating.sigma)] for rating in ratings]
    rated = _MODEL.rate(teams, ranks=[seat.rank or 0 for seat in match.seats])
    for seat, rating, (new,) in zip(match.seats, ratings, rated, strict=True):
        if seat.user_id:
            seat.rating_before, seat.rating_after = shown(rating.mu), shown(new.mu)
        rating.mu, rating.sigma, rating.games = new.mu, new.sigma, rating.games + 1
        rating.provisional = new.sigma >= CERTAIN_BELOW
    change.ratings.save([rating for rating in ratings if rating.user_id])
