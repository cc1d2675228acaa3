"""From what a TriHex player typed to the move they mean, or to the reason there is none."""

from games import notation
from games.hexgrid import Cell
from games.protocol import PASS, IllegalMove, MalformedMove
from games.trihex.board import COLOURS, GRID, KINDS, REACH
from games.trihex.position import Formation, Move

MOST_LISTED = 8

FRENCH_COLOURS = {"rouge": "red", "bleu": "blue", "bleue": "blue", "or": "gold", "dore": "gold"}
NAMING_WORDS = {
    *KINDS,
    *COLOURS,
    *FRENCH_COLOURS,
    *("eclaireur", "sentinelle", "imperatrice", "x", "takes", "prend"),
}


def read(position: Formation, text: str) -> Move | None:
    """The legal move that the text singles out. None is a legal pass."""
    words = notation.tokens(text)
    cells = tuple(word for word in words if word not in NAMING_WORDS)
    if cells == (PASS,):
        if move := next(position.options(), None):
            raise IllegalMove("cannot-pass", nearest=str(move))
        return None
    if not cells or not all(map(notation.is_cell, cells)):
        raise MalformedMove("trihex-malformed")
    notation.require_on_board(GRID, cells)
    if position.captures:
        return _chain(position.captures, cells)
    _check_step(position, cells, as_capture="x" in words)
    return Move(cells)


def _chain(chains: list[Move], cells: tuple[Cell, ...]) -> Move:
    """A chain's beginning singles it out; failing that, its start and any later landings do."""
    fitting = [chain for chain in chains if chain.path[: len(cells)] == cells]
    fitting = fitting or [chain for chain in chains if _visits(chain.path, cells)]
    if len(fitting) == 1:
        return fitting[0]
    listed = fitting or chains
    shown = ", ".join(map(str, listed[:MOST_LISTED])) + (", …" if listed[MOST_LISTED:] else "")
    code = "trihex-ambiguous" if fitting else "trihex-must-capture"
    raise IllegalMove(code, moves=shown, count=len(listed))


def _visits(path: tuple[Cell, ...], cells: tuple[Cell, ...]) -> bool:
    remaining = iter(path)
    return path[0] == cells[0] and all(cell in remaining for cell in cells)


def _check_step(position: Formation, cells: tuple[Cell, ...], as_capture: bool) -> None:
    source, target = cells[0], cells[-1]

    def refusal(code: str, **facts: str | int) -> IllegalMove:
        def unlikeness(move: Move) -> int:
            return 2 * GRID.distance(move.path[0], source) + GRID.distance(move.path[1], target)

        nearest = min(position.options(), key=unlikeness, default=None)
        return IllegalMove(code, nearest=str(nearest) if nearest else None, **facts)

    piece = position.pieces.get(source)
    if piece is None:
        raise refusal("no-piece", cell=source)
    if piece.seat != position.turn:
        raise refusal("not-yours", cell=source)
    if as_capture or len(cells) > 2:
        raise refusal("trihex-no-capture")
    if position.is_locked(source):
        waiting = position.waiting[piece.seat]
        rest, last = ", ".join(waiting[:-1]), waiting[-1]
        raise refusal("trihex-locked", piece=piece.kind, rest=rest, last=last, count=len(waiting))
    if len(cells) == 1:
        raise refusal("trihex-where", cell=source)
    if target not in REACH[piece.seat, piece.kind][source]:
        raise refusal("trihex-reach", piece=piece.kind, cell=target)
    if not position.is_open(target):
        raise refusal(
            "trihex-fragment" if target in position.fragments else "occupied", cell=target
        )
