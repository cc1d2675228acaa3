"""Tricouleur, by Bill Taylor: armies of rock, paper and scissors that spawn and leap."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple, Self

from games import notation
from games.hexgrid import Cell, Grid, hexagon
from games.protocol import PASS, Event, Game, IllegalMove, MalformedMove, Option, Outcome, State
from games.tally import Tally

KINDS = ("rock", "paper", "scissors")
BEATS = {"rock": "scissors", "scissors": "paper", "paper": "rock"}

# A house rule: the game is counted after so many turns in which neither army sets a new record.
STALL, STALL_WARNING = 60, 20

# For each size and seat: the cells of rock, paper and scissors.
SETUPS = {
    7: (("a2 g13 m2", "a1 f12 l1", "b1 h12 m1"), ("a6 g1 m6", "b8 h1 m7", "a7 f1 l8")),
    8: (("a2 j10 o2", "d6 g14 n1", "b1 i14 j4"), ("a7 f4 o7", "b9 i1 l6", "f10 g1 n9")),
    9: (("a2 k12 q2", "e7 h16 p1", "b1 j16 k4"), ("a8 g4 q8", "b10 j1 m7", "g12 h1 p10")),
    10: (
        ("a2 k6 m13 s3", "d7 h9 i18 r1", "b1 f8 k18 m4"),
        ("a9 g4 i13 s8", "b11 k1 l9 p7", "g13 i1 n8 r11"),
    ),
}

# The cells say everything, so words that only name the piece or the play are let through.
_NAMING_WORDS = {
    *KINDS,
    *("circle", "square", "x", "spawn", "leap"),
    *("pierre", "papier", "feuille", "ciseaux", "cercle", "carre", "croix", "copie", "saut"),
}


class Piece(NamedTuple):
    seat: int
    kind: str


class Play(NamedTuple):
    source: Cell
    target: Cell
    leap: bool

    def __str__(self) -> str:
        return f"{self.source}{'^' if self.leap else '-'}{self.target}"


_CODES = {piece: code for code, piece in enumerate([None, *product((0, 1), KINDS)])}


@dataclass(frozen=True, kw_only=True)
class Tricouleur(State):
    spellings = dict.fromkeys(_NAMING_WORDS, "")

    size: int
    pieces: Mapping[Cell, Piece]
    opening: bool = False  # the first turn of the game is one play
    spent: frozenset[Cell] = frozenset()  # in mid-turn: pieces that may not make the second play
    passes: int = 0
    seen: Tally = field(default=Tally(), repr=False)
    patience: int | None = None  # turns left under the stall rule, if it is on
    peaks: tuple[int, ...] = ()  # and each army's largest size so far

    @property
    def grid(self) -> Grid:
        return hexagon(self.size)

    @property
    def arrangement(self) -> Hashable:
        return frozenset(self.pieces.items())

    @property
    def scores(self) -> tuple[int, ...]:
        second = sum(piece.seat for piece in self.pieces.values())
        return len(self.pieces) - second, second

    @property
    def may_pass(self) -> bool:
        return not self.outcome

    @property
    def must_pass(self) -> bool:
        return not self.outcome and not any(self._plays())

    @property
    def countdown(self) -> int | None:
        """The turns before a stalled game is counted, once they are few."""
        near = self.patience is not None and self.patience <= STALL_WARNING and not self.outcome
        return self.patience if near else None

    @property
    def cautions(self) -> tuple[Event, ...]:
        if self.countdown is None:
            return ()
        facts = {"turns": self.countdown, "red": self.peaks[0], "blue": self.peaks[1]}
        return (Event("tricouleur-stalling", facts=facts),)

    @property
    def key(self) -> bytes:
        """What the repetition rule compares: the board, and who is to move."""
        return bytes([self.turn, *map(_CODES.__getitem__, map(self.pieces.get, self.grid.cells))])

    def _plays(self) -> Iterator[Play]:
        grid, pieces = self.grid, self.pieces
        for cell in grid.cells:
            if cell in pieces and pieces[cell].seat == self.turn and cell not in self.spent:
                yield from (Play(cell, c, False) for c in grid.neighbours[cell] if c not in pieces)
                yield from (Play(cell, c, True) for c in grid.second_ring[cell] if c not in pieces)

    def _moves(self) -> list[str]:
        return [str(play) for play in self._plays()]

    def follow_ups(self, move: str) -> list[str]:
        if self.opening or move == PASS or "," in move:
            return []
        seconds = self._after(self._check(*_read(move)[0][0])).legal_moves()
        return [f"{move},{second}" for second in (*seconds, PASS)] if seconds else []

    def preview(self, move: str) -> Self:
        if not (self.opening or move == PASS or "," in move):
            after = replace(self, events=())._after(self._check(*_read(move)[0][0]))
            if not (after.outcome or after.must_pass):
                return after
        return self.play(move)

    def _apply(self, text: str) -> tuple[str, Self]:
        typed, stopped = _read(text)
        if not typed:
            kind = "forced-pass" if self.must_pass else "pass"
            return PASS, self._end_turn(self.passes + 1, (Event(kind, self.turn),))
        first = self._check(*typed[0])
        move, state = str(first), replace(self, events=())._after(first)
        if len(typed) == 2:
            if self.opening or state.outcome:
                code = "tricouleur-opening" if self.opening else "tricouleur-ended"
                raise IllegalMove(code, nearest=move)
            try:
                second = state._check(*typed[1])
            except IllegalMove as error:
                error.nearest = f"{move},{error.nearest or PASS}"
                raise
            move, state = f"{move},{second}", state._after(second)
        elif stopped and not self.opening and not state.outcome and not state.must_pass:
            move = f"{move},{PASS}"
        return move, state._end_turn(0, state.events)

    def _check(self, source: Cell, target: Cell, marked_leap: bool) -> Play:
        grid = self.grid
        notation.require_on_board(grid, (source, target))
        piece, distance = self.pieces.get(source), grid.distance(source, target)
        if piece is None:
            code, cell = "no-piece", source
        elif piece.seat != self.turn:
            code, cell = "not-yours", source
        elif source in self.spent:
            code, cell = "tricouleur-spent", source
        elif target in self.pieces:
            code, cell = "occupied", target
        elif distance > 2:
            code, cell = "tricouleur-far", target
        elif marked_leap and distance == 1:
            code, cell = "tricouleur-short-leap", target
        else:
            return Play(source, target, distance == 2)
        nearest = min(
            self._plays(),
            key=lambda p: grid.distance(p.source, source) + grid.distance(p.target, target),
            default=None,
        )
        raise IllegalMove(code, cell=cell, nearest=str(nearest) if nearest else None)

    def _after(self, play: Play) -> Self:
        """The board after one play, with the turn still open."""
        pieces = dict(self.pieces)
        piece = pieces[play.target] = pieces.pop(play.source) if play.leap else pieces[play.source]
        around = self.grid.neighbours[play.target]
        enemy = 1 - self.turn
        weaker, equal = (enemy, BEATS[piece.kind]), (enemy, piece.kind)
        recoloured = tuple(cell for cell in around if pieces.get(cell) == weaker)
        removed = tuple(cell for cell in around if pieces.get(cell) == equal)
        pieces.update(dict.fromkeys(recoloured, piece))
        for cell in removed:
            del pieces[cell]

        kind = "tricouleur-leap" if play.leap else "tricouleur-spawn"
        events = [Event(kind, self.turn, (play.source, play.target), {"piece": piece.kind})]
        if recoloured:
            events.append(Event("tricouleur-recolour", self.turn, recoloured))
        if removed:
            events.append(Event("tricouleur-remove", self.turn, removed, {"piece": piece.kind}))
        state = replace(
            self,
            pieces=pieces,
            spent=frozenset((play.source, play.target, *recoloured)),
            events=(*self.events, *events),
        )
        if (recoloured or removed) and not state.scores[enemy]:
            return state._counted("tricouleur-destroyed")
        return state._counted("tricouleur-full") if len(pieces) == len(self.grid.cells) else state

    def _end_turn(self, passes: int, events: tuple[Event, ...]) -> Self:
        state = replace(
            self, turn=1 - self.turn, opening=False, spent=frozenset(), passes=passes, events=events
        )
        if state.outcome:
            return state
        if passes == 2:
            return state._counted("tricouleur-passes")
        key = state.key
        if self.seen.count(key) == 2:
            return state._counted("tricouleur-repetition")
        state = replace(state, seen=self.seen.adding(key))
        if self.patience is None:
            return state
        peaks = tuple(map(max, self.peaks, self.scores))
        state = replace(
            state, peaks=peaks, patience=self.patience - 1 if peaks == self.peaks else STALL
        )
        return state if state.patience else state._counted("tricouleur-stall")

    def _counted(self, reason: str) -> Self:
        return replace(self, outcome=Outcome.by(self.scores, reason))


def _read(text: str) -> tuple[list[Play], bool]:
    """The plays as typed, where `leap` means marked with `^`, and whether `pass` ends them."""
    words = [word for word in notation.tokens(text) if word not in _NAMING_WORDS]
    stopped = words[-1:] == [PASS]
    while words[-1:] == [PASS]:
        words.pop()
    plays = []
    while words:
        match words:
            case [source, "^", target, *words]:
                plays.append(Play(source, target, True))
            case [source, target, *words]:
                plays.append(Play(source, target, False))
            case _:
                raise MalformedMove("tricouleur-malformed")
        if not (notation.is_cell(source) and notation.is_cell(target)):
            raise MalformedMove("tricouleur-malformed")
    if len(plays) > 2 or not (plays or stopped):
        raise MalformedMove("tricouleur-malformed")
    return plays, stopped


def setup(size: int, stall: str = "off") -> Tricouleur:
    pieces = {
        cell: Piece(seat, kind)
        for seat, army in enumerate(SETUPS[size])
        for kind, cells in zip(KINDS, army, strict=True)
        for cell in cells.split()
    }
    state = Tricouleur(size=size, pieces=pieces, opening=True)
    if stall == "on":
        state = replace(state, patience=STALL, peaks=state.scores)
    return replace(state, seen=state.seen.adding(state.key))


GAME = Game(
    name="tricouleur",
    seats=2,
    setup=setup,
    options=(
        Option("size", (7, 8, 9, 10), 8),
        Option("stall", ("on", "off"), "off", hosted="on", added=True),
    ),
)
