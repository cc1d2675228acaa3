"""Positions as short text, so that a puzzle loads without replaying its game.

A diagram is words: the seat on turn, a character for each cell, and what else the game needs.
"""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from itertools import product

from games import tricouleur, tritium
from games.catalog import rules_of
from games.hexgrid import Cell
from games.protocol import Options, State
from games.tally import Tally
from games.trihex import TriHex
from games.trihex import board as trihex

RULES_VERSION = 1

_EMPTY, _FRAGMENT, _NOTHING = ".", "#", "-"
_TILES = dict(zip("opg", tritium.COLOURS, strict=True))
_ARMIES = dict(zip("RPSrps", product((0, 1), tricouleur.KINDS), strict=True))
_DRAUGHTS = dict(zip("abcdefghijkl", product(trihex.SEATS, trihex.KINDS), strict=True))


def write(state: State) -> str:
    """A position between turns. In TriHex, one from before the cataclysm."""
    marks: dict[Cell, str]
    if isinstance(state, tritium.Tritium):
        marks = {cell: colour[0] for cell, colour in state.tiles.items()}
        rest = [_listed(f"{seat}{cell}" for cell, seat in state.flags.items())]
    elif isinstance(state, tricouleur.Tricouleur):
        letters = {piece: letter for letter, piece in _ARMIES.items()}
        marks, rest = {cell: letters[piece] for cell, piece in state.pieces.items()}, []
    else:
        assert isinstance(state, TriHex) and not state.ruined
        letters = {piece: letter for letter, piece in _DRAUGHTS.items()}
        marks = dict.fromkeys(state.fragments, _FRAGMENT)
        for cell, piece in state.pieces.items():
            letter = letters[piece.seat, piece.kind]
            marks[cell] = letter.upper() if piece.exempt else letter
        waiting = _listed(cell for cells in state.waiting for cell in cells)
        rest = [waiting, _listed(map(str, state.captured)), str(state.plagues)]
    board = "".join(marks.get(cell, _EMPTY) for cell in state.grid.cells)
    return " ".join([str(state.turn), board, *rest])


def identify(game: str, state: State) -> str:
    """A short name that depends only on the game, the seat on turn and what is on each cell."""
    turn, board, *_ = write(state).split()
    return sha256(f"{game} {turn} {board}".encode()).hexdigest()[:8]


def read(game: str, options: Options, diagram: str) -> State:
    """The position with no past: nothing has been repeated, and no counter is running."""
    turn, board, *rest = diagram.split()
    start = replace(rules_of(game, RULES_VERSION).start(options), turn=int(turn))
    marks = {c: mark for c, mark in zip(start.grid.cells, board, strict=True) if mark != _EMPTY}
    if isinstance(start, tritium.Tritium):
        return _tritium(start, marks, *rest)
    if isinstance(start, tricouleur.Tricouleur):
        pieces = {cell: tricouleur.Piece(*_ARMIES[mark]) for cell, mark in marks.items()}
        return replace(start, pieces=pieces, opening=False, seen=Tally())
    assert isinstance(start, TriHex)
    return _trihex(start, marks, *rest)


def position(game: str, options: Options, diagram: str, last: str) -> State:
    """The position once `last` has been played on a diagram, and any roll has been quiet."""
    state = read(game, options, diagram).play(last)
    return replace(state, rolled=True, chance=1) if isinstance(state, TriHex) else state


def _tritium(start: tritium.Tritium, marks: dict[Cell, str], planted: str) -> State:
    flags = {word[1:]: int(word[0]) for word in _unlisted(planted)}
    regions: list[tritium.Region] = []
    for cell, mark in marks.items():
        if not any(cell in region.cells for region in regions):
            cells = [cell]
            for member in cells:
                around = start.grid.neighbours[member]
                cells += [c for c in around if marks.get(c) == mark and c not in cells]
            seats = [flags[c] for c in cells if c in flags]
            counts = seats.count(0), seats.count(1)
            regions.append(tritium.Region(_TILES[mark], frozenset(cells), counts))
    return replace(start, regions=tuple(regions), flags=flags)


def _trihex(
    start: TriHex, marks: dict[Cell, str], waiting: str, captured: str, plagues: str
) -> State:
    pieces = {
        cell: trihex.Piece(*_DRAUGHTS[mark.lower()], exempt=mark.isupper())
        for cell, mark in marks.items()
        if mark != _FRAGMENT
    }
    alive = {piece.seat for piece in pieces.values()}
    return replace(
        start,
        pieces=pieces,
        fragments=frozenset(marks.keys() - pieces.keys()),
        waiting=tuple(
            tuple(cell for cell in front if cell in _unlisted(waiting)) for front in start.waiting
        ),
        captured=tuple(map(int, _unlisted(captured))),
        plagues=int(plagues),
        fallen=tuple((seat,) for seat in trihex.SEATS if seat not in alive),
    )


def _listed(words: Iterable[str]) -> str:
    return ",".join(words) or _NOTHING


def _unlisted(text: str) -> list[str]:
    return [] if text == _NOTHING else text.split(",")
