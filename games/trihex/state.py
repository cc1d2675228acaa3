"""The course of a TriHex game: turns, rolls, the counter, eliminations and the result."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self

from games import notation
from games.protocol import PASS, Event, IllegalMove, MalformedMove, Outcome
from games.trihex import plagues, reading
from games.trihex.board import SCOUT, SEATS, SENTINEL
from games.trihex.position import CATACLYSM_AT, WARNING_AT, Formation, Move
from games.trihex.upheaval import Upheaval

BLOCKED_TURNS = 5
CERTAIN = 100


def _event_due(code: str) -> IllegalMove:
    """With a note for the programmer who meets it in a traceback."""
    error = IllegalMove(code)
    error.add_note(
        "A chance event is due before this turn. After each move, let games.referee draw it:"
        " state = referee.settled(state, random)"
    )
    return error


@dataclass(frozen=True, kw_only=True)
class TriHex(Formation):
    spellings = dict.fromkeys(reading.NAMING_WORDS, "")

    @property
    def must_pass(self) -> bool:
        return not self.outcome and not any(self.options())

    @property
    def cautions(self) -> tuple[Event, ...]:
        hunters = () if self.outcome else tuple(dict.fromkeys(c.path[0] for c in self.captures))
        return (Event("trihex-must-capture", self.turn, hunters),) if hunters else ()

    def _moves(self) -> list[str]:
        return [str(move) for move in self.options()]

    def _apply(self, text: str) -> tuple[str, Self]:
        self._require_no_event_due()
        move, board = reading.read(self, text), Upheaval(self)
        blocked, captured = list(self.blocked), list(self.captured)
        if move:
            self._make(move, board)
            blocked[self.turn] = 0
            captured[self.turn] += len(move.jumped)
        else:
            board.events.append(Event("forced-pass", self.turn))
            blocked[self.turn] = (blocked[self.turn] + 1) % BLOCKED_TURNS
            if not blocked[self.turn]:
                self._unblock(board)
        return str(move or PASS), self._settle(
            board,
            calm=0 if move and move.jumped else self.calm + 1,
            turn_ends=True,
            blocked=tuple(blocked),
            captured=tuple(captured),
            chance=self.next_chance,
        )

    def _make(self, move: Move, board: Upheaval) -> None:
        piece = board.pieces.pop(move.path[0])
        board.tell("jump" if move.jumped else "step", self.turn, *move.path, piece=piece.kind)
        for cell in move.jumped:
            victim = board.pieces.pop(cell)
            board.tell("captured", victim.seat, cell, piece=victim.kind)
        board.arrive(move.path[-1], piece)

    def _unblock(self, board: Upheaval) -> None:
        scouts = [cell for cell in board.army(self.turn) if board.pieces[cell].kind == SCOUT]
        for cell in scouts:
            board.pieces[cell] = board.pieces[cell]._replace(kind=SENTINEL)
        if scouts:
            board.tell("unblocked", self.turn, *scouts)

    def roll(self, random: Random) -> str | None:
        if self.outcome:
            return None
        if self.calm >= CATACLYSM_AT:
            name = plagues.CATACLYSM
        elif not self.rolled and random.randrange(CERTAIN) < self.chance:
            name = random.choice(plagues.in_the_draw(self.plagues))
        else:
            return None
        lot = plagues.Lot(random)
        plagues.EVENTS[name](Upheaval(self), lot)
        return " ".join(["!", name, *lot.picked])

    @property
    def fated(self) -> bool:
        return not self.outcome and self.calm >= CATACLYSM_AT

    def spared(self) -> Self:
        return replace(self, chance=min(self.chance, CERTAIN - 1))

    @property
    def arrangement(self) -> Hashable:
        return frozenset(self.pieces.items()), self.fragments, self.ruined

    def befall(self, text: str) -> tuple[str, Self]:
        name, *words = notation.tokens(text) or [""]
        self._require_possible(name)
        board = Upheaval(self)
        transcript = plagues.Transcript(name, [reading.FRENCH_COLOURS.get(w, w) for w in words])
        if name == plagues.CATACLYSM:
            board.tell("cataclysm")
        else:
            board.tell("plague", plague=name, targets=len(words))
        plagues.EVENTS[name](board, transcript)
        transcript.finish()
        line = " ".join(["!", name, *transcript.picked])
        if name == plagues.CATACLYSM:
            return line, self._settle(board, calm=0, ruined=True)
        return line, self._settle(board, self.calm, rolled=True, chance=1, plagues=self.plagues + 1)

    def _require_possible(self, name: str) -> None:
        if name not in plagues.EVENTS:
            raise MalformedMove("trihex-unknown-event", known=", ".join(plagues.EVENTS))
        if (self.calm >= CATACLYSM_AT) != (name == plagues.CATACLYSM):
            raise IllegalMove("trihex-too-soon" if name == plagues.CATACLYSM else "trihex-overdue")
        if name != plagues.CATACLYSM and self.rolled:
            raise IllegalMove("trihex-second-plague")
        if name in plagues.SEVERE and name not in plagues.in_the_draw(self.plagues):
            raise IllegalMove("trihex-too-severe", count=self.plagues)

    def _require_no_event_due(self) -> None:
        if self.calm >= CATACLYSM_AT:
            raise _event_due("trihex-overdue")
        if self.chance >= CERTAIN and not self.rolled:
            raise _event_due("trihex-certain")

    def without(self, seat: int, reason: str) -> Self:
        self._require_no_event_due()
        board = Upheaval(self)
        board.events.append(Event(reason, seat))
        for cell in board.army(seat):
            del board.pieces[cell]
        # This turn's roll has been made, so a departure must not bring a second one.
        state = self._settle(board, self.calm, rolled=True, chance=self.next_chance)
        return (
            replace(state, outcome=Outcome(state.outcome.ranks, reason)) if state.outcome else state
        )

    def drawn(self) -> Self:
        self._require_no_event_due()
        outcome = Outcome.by([self._lasted(seat) for seat in SEATS], "agreement")
        return replace(self, outcome=outcome, events=(Event("draw"),))

    def _settle(self, board: Upheaval, calm: int, turn_ends: bool = False, **changes: Any) -> Self:
        """Draw the consequences that every move, plague and departure has in common."""
        pieces = board.pieces
        alive = {piece.seat for piece in pieces.values()}
        fallen = tuple(seat for seat in self.playing if seat not in alive)
        warned = calm >= WARNING_AT and self.calm >= WARNING_AT
        if len(pieces) <= 2:
            calm = max(calm, WARNING_AT)
        if calm >= WARNING_AT and not warned and len(alive) > 1:
            kind = "last-warning" if board.deadly else "warning"
            board.tell(kind, plies=CATACLYSM_AT - calm)
        for seat in fallen:
            board.tell("eliminated", seat)
        if alive and (turn_ends or self.turn not in alive):
            following = min(alive, key=lambda seat: (seat - self.turn - 1) % len(SEATS))
            changes |= {"turn": following, "rolled": False}
        state = replace(
            self,
            pieces=pieces,
            fragments=board.fragments,
            waiting=tuple(
                tuple(cell for cell in cells if pieces.get(cell, ())[:2] == (seat, SCOUT))
                for seat, cells in enumerate(self.waiting)
            ),
            fallen=(*self.fallen, fallen) if fallen else self.fallen,
            calm=calm,
            events=tuple(board.events),
            **changes,
        )
        if self.goal and max(state.captured) >= self.goal:
            return state._ranked("trihex-goal")
        if len(alive) <= 1:
            return state._ranked("trihex-last-standing")
        return state._ranked("trihex-cataclysm") if self.ruined and calm >= CATACLYSM_AT else state

    def _lasted(self, seat: int) -> int:
        return next((n for n, group in enumerate(self.fallen) if seat in group), len(self.fallen))

    def _ranked(self, reason: str) -> Self:
        merits: list[tuple[int, ...]] = []
        for seat, material in enumerate(self.material):
            captured, lasted = self.captured[seat] if material else 0, self._lasted(seat)
            won = bool(self.goal and self.captured[seat] >= self.goal)
            merits.append(
                (won, lasted, captured, material) if self.goal else (lasted, material, captured)
            )
        return replace(self, outcome=Outcome.by(merits, reason))
