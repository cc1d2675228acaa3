"""The site's turns and rounds, as the lines of a record."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games import notation, referee
from games.protocol import Game, RulesError

DEPARTURES = referee.RESIGN, referee.TIMEOUT
ENDINGS = (*DEPARTURES, referee.DRAW, referee.ABANDONED)


class Turn(NamedTuple):
    number: int  # of its line or its round
    seat: int  # whose place it stands in
    text: str


class RoundError(ValueError):
    def __init__(self, number: int, cause: RulesError | None = None) -> None:
        self.number, self.cause = number, cause or RulesError("record-bad-round")


@dataclass(frozen=True)
class Played:
    lines: list[tuple[int, str]]
    result: str | None = None  # an ending that the game's rules have no line for


def in_order(seats: int, rounds: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Turn]:
    """An empty place would give a turn to the wrong player, so only an ending may follow one."""
    gap = None
    for number, turns in rounds:
        if any(turn.strip() for turn in turns[seats:]):
            raise RoundError(number)
        for seat, turn in enumerate([*turns, *[""] * seats][:seats]):
            if not (words := notation.plain(turn).split()):
                gap = gap or number
            elif gap and words[0] not in ENDINGS:
                raise RoundError(gap)
            else:
                yield Turn(number, seat, turn)


def played(game: Game, turns: Iterable[Turn]) -> Played:
    lines, result = [], None
    for number, seat, text in turns:
        word = notation.plain(text).strip()
        if result:
            raise RoundError(number, RulesError("game-over"))
        if word in referee.unwritten_endings(game):
            result = word
        else:
            lines.append((number, referee.departure(word, seat) if word in DEPARTURES else text))
    return Played(lines, result)
