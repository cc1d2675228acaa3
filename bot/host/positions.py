"""Positions, which are replayed from a match's log and cached."""

import threading
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile

from bot.store.rows.matches import Match
from games.protocol import Event, State
from games.record import Record

CACHED_POSITIONS = 500
CHECKPOINT_EVERY, CACHED_CHECKPOINTS = 16, 1500


@dataclass(frozen=True)
class Position:
    """A game as its latest board shows it: `events` tells what happened since the one before."""

    state: State
    events: tuple[Event, ...]


def position_after(record: Record) -> Position:
    """The end of a record, with the last move on the board and everything that followed it."""
    return _following(Position(record.game.start(record.options), ()), record.steps())


def _following(start: Position, steps: Iterable[tuple[str, State]]) -> Position:
    state, events = start.state, start.events
    for line, state in steps:
        moved = not line.startswith("!") and any(event.cells for event in state.events)
        events = state.events if moved else (*events, *state.events)
    return Position(state, events)


class Replay:
    """A record with a checkpoint every few lines, so that any of its positions costs the same."""

    def __init__(self, record: Record, before: "Replay | None") -> None:
        """`before` is the same game at an earlier version. What they share is not played again."""
        self._record, self._extending = record, threading.Lock()
        self.checkpoints = [position_after(replace(record, lines=()))]
        if before:
            pairs = zip(record.lines, before._record.lines, strict=False)
            shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
            self.checkpoints = before.checkpoints[: shared // CHECKPOINT_EVERY + 1]

    def position(self, seq: int) -> Position:
        """Slow the first time that it reaches far, so call it in a thread."""
        wanted = seq // CHECKPOINT_EVERY
        if len(self.checkpoints) <= wanted:
            with self._extending:
                while (count := len(self.checkpoints)) <= wanted:
                    self.checkpoints.append(self._from(count - 1, count * CHECKPOINT_EVERY))
        return self._from(wanted, seq)

    def events_since(self, seq: int) -> tuple[Event, ...]:
        rest = replace(self._record, lines=self._record.lines[seq:])
        return tuple(e for _, state in rest.steps(self.position(seq).state) for e in state.events)

    def _from(self, checkpoint: int, seq: int) -> Position:
        start, lines = self.checkpoints[checkpoint], self._record.lines
        part = replace(self._record, lines=lines[checkpoint * CHECKPOINT_EVERY : seq])
        return _following(start, part.steps(start.state))


class PositionCache:
    """The newest position of each match that has been used lately, and replays of a few."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int, tuple[int, Position]] = OrderedDict()
        self._replays: OrderedDict[Hashable, tuple[int, Replay]] = OrderedDict()

    async def replay(
        self, game: Hashable, version: int, load: Callable[[], Awaitable[Record]]
    ) -> Replay:
        if self._replays.get(game, (None,))[0] != version:
            record = await load()
            if (kept := self._replays.get(game, (None, None)))[0] != version:  # nor meanwhile
                self._replays[game] = version, Replay(record, kept[1])
        self._replays.move_to_end(game)
        replay = self._replays[game][1]
        sizes = deque(len(each.checkpoints) + 4 for _, each in self._replays.values())
        while len(sizes) > 1 and sum(sizes) > CACHED_CHECKPOINTS:
            sizes.popleft()
            self._replays.popitem(last=False)
        return replay

    def get(self, match: Match) -> Position | None:
        version, position = self._kept.get(match.id, (None, None))
        return position if version == match.version else None

    def put(self, match_id: int, version: int, position: Position) -> None:
        if version >= self._kept.get(match_id, (0, None))[0]:
            self._kept[match_id] = version, position
            self._kept.move_to_end(match_id)
        if len(self._kept) > CACHED_POSITIONS:
            self._kept.popitem(last=False)
