"""What a match is played on, and a new match on those terms."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.host.positions import Position
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY, HOUR
from bot.store.rows.matches import Match, Seat
from games.catalog import rules_of
from games.protocol import Game, Options


@dataclass(frozen=True)
class Opening:
    """A position to begin from, as the log that leads to it."""

    rules: Game
    options: Options
    log: Sequence[tuple[str, int | None]]  # each line, and the seat that chose it
    seats: Sequence[int]  # the challenger's first, and any that are out last
    position: Position

    def terms(self, clock: str) -> "Terms":
        return Terms(
            self.rules.name, self.options, clock, False, self.rules.rules_version, opening=self
        )


@dataclass(frozen=True)
class Terms:
    game: str
    options: Options
    clock: str
    rated: bool = False
    rules_version: int | None = None  # by default, the newest
    away_days: int | None = None  # the most that /away can stop one player's clock
    opening: Opening | None = None

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)

    def hosted(self) -> "Terms":
        """Checked, with every option, and with the clock in its stored form."""
        options = self.rules.hosted(self.options)
        return replace(self, clock=str(Clock.parse(self.clock)), options=options)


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
        away_limit=None if terms.away_days is None else terms.away_days * DAY,
        created_at=now,
        seats=seats,
    )


def is_unhurried(match: Match) -> bool:
    clock = Clock.stored(match.clock)
    return clock.slow or clock.base is None


def life(match: Match) -> float:
    """How long a challenge waits. A fast one that starts unasked must find its player there."""
    if is_unhurried(match):
        return 7 * DAY
    return HOUR if any(seat.vacant for seat in match.seats) else DAY


def differences(own: Match, other: Match) -> list[str]:
    """The names of the terms in which another match of the same game differs."""
    options = [
        name
        for name in {**own.options, **other.options}
        if own.options.get(name) != other.options.get(name)
    ]
    terms = ("clock", "rated", "rules_version")
    return [*options, *(name for name in terms if getattr(own, name) != getattr(other, name))]
