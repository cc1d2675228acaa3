"""What a match is played on, and a new match on those terms."""

from dataclasses import dataclass

from bot.host.timing.clocks import Clock
from bot.store.rows.matches import Match, Seat
from games.catalog import rules_of
from games.protocol import Game, Options


@dataclass(frozen=True)
class Terms:
    game: str
    options: Options
    clock: str
    rated: bool = False
    rules_version: int | None = None  # by default, the newest

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)


def new_match(guild_id: int, terms: Terms, seats: list[Seat], now: float) -> Match:
    """The terms' clock is in its stored form. A seat that names no server is in the match's."""
    game = terms.rules
    for seat in seats:
        seat.bank = Clock.stored(terms.clock).base
        seat.guild_id = seat.guild_id or guild_id
    return Match(
        guild_id=guild_id,
        game=game.name,
        options=game.complete(terms.options),
        rules_version=game.rules_version,
        clock=terms.clock,
        rated=terms.rated,
        created_at=now,
        seats=seats,
    )
