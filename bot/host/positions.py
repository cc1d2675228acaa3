"""Positions, which are replayed from a match's log and cached."""

from collections import OrderedDict
from dataclasses import dataclass

from bot.store.rows.matches import Match
from games.protocol import Event, State
from games.record import Record

CACHED_POSITIONS = 500


@dataclass(frozen=True)
class Position:
    """A game as its latest board shows it: `events` tells what happened since the one before."""

    state: State
    events: tuple[Event, ...]


def position_after(record: Record) -> Position:
    """The end of a record, with the last move on the board and everything that followed it."""
    state = record.game.start(record.options)
    events: tuple[Event, ...] = ()
    for line, state in record.steps():
        moved = not line.startswith("!") and any(event.cells for event in state.events)
        events = state.events if moved else (*events, *state.events)
    return Position(state, events)


class PositionCache:
    """The newest position of each match that has been used lately."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int, tuple[int, Position]] = OrderedDict()

    def get(self, match: Match) -> Position | None:
        version, position = self._kept.get(match.id, (None, None))
        return position if version == match.version else None

    def put(self, match_id: int, version: int, position: Position) -> None:
        if version >= self._kept.get(match_id, (0, None))[0]:
            self._kept[match_id] = version, position
            self._kept.move_to_end(match_id)
        if len(self._kept) > CACHED_POSITIONS:
            self._kept.popitem(last=False)
