"""A table's game, as tournaments and leagues open it and read its result."""

from collections.abc import Sequence

from bot.host.core import Change
from bot.host.matches import notices, progress
from bot.host.matches.terms import Terms, new_match
from bot.store.rows.leagues import League
from bot.store.rows.matches import Match, Seat
from bot.store.rows.showcases import kind_of
from bot.store.rows.tournaments import Tournament


def walkover(user_ids: Sequence[int | None]) -> list[int | None] | None:
    """The ranks of a table that has too few players left for a game."""
    present: list[int | None] = [1 if user_id else None for user_id in user_ids]
    return present if present.count(1) < 2 else None


async def new_game(
    change: Change, event: Tournament | League, user_ids: Sequence[int | None]
) -> Match:
    """Once its table has been saved, it must be begun."""
    seats = [
        Seat(user_id=user_id, accepted=True, came=None if user_id else "empty")
        for user_id in (*user_ids, *[None] * (event.rules.seats - len(user_ids)))
    ]
    terms = Terms(
        event.game, event.options, event.clock, event.rated, event.rules_version, event.away_days
    )
    match = new_match(event.guild_id, terms, seats, change.now)
    match.status, match.paused, match.audience_id = "live", "thread", event.channel_id
    match.competition, match.competition_id = kind_of(event), event.id
    return await change.matches.add(match)


async def begin(change: Change, match: Match) -> None:
    for seat in match.seats:
        if seat.user_id is None:  # the others play on, as after any resignation
            await progress.resign(change, match, seat)
    notices.thread(change, match)


def earned_ranks(seats: Sequence[Seat]) -> list[int | None]:
    """Someone who lost without moving was absent."""
    return [seat.rank if seat.moves or seat.rank == 1 else None for seat in seats]
