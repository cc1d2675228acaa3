"""A TriHex board in mid-change: the scratch copy that one move or one plague works on."""

from games.hexgrid import Cell
from games.protocol import Event
from games.trihex.board import CENTRE, EMPRESS, PROMOTION, SCOUT, SENTINEL, TITAN, Piece
from games.trihex.position import Formation


class Upheaval:
    def __init__(self, position: Formation) -> None:
        self.pieces = dict(position.pieces)
        self.fragments = position.fragments
        self.deadly = position.deadly
        self.events: list[Event] = []

    def army(self, seat: int) -> list[Cell]:
        return sorted(cell for cell, piece in self.pieces.items() if piece.seat == seat)

    def is_open(self, cell: Cell) -> bool:
        return cell not in self.pieces and cell not in self.fragments

    def tell(self, kind: str, seat: int | None = None, *cells: Cell, **facts: str | int) -> None:
        self.events.append(Event(f"trihex-{kind}", seat, cells, facts))

    def destroy(self, cell: Cell) -> None:
        piece = self.pieces.pop(cell)
        self.tell("destroyed", piece.seat, cell, piece=piece.kind)

    def arrive(self, cell: Cell, piece: Piece) -> None:
        """Put a piece down, and let the cell promote or destroy it."""
        self.pieces[cell] = piece
        kind = piece.kind
        if cell in self.deadly:
            self.destroy(cell)
        elif cell == CENTRE and self.deadly:  # the cataclysm changes the centre and the corners
            kind = EMPRESS
        elif cell == CENTRE and kind == SENTINEL:
            kind = TITAN
        elif cell in PROMOTION[piece.seat] and kind == SCOUT:
            kind = SENTINEL
        if kind != piece.kind:
            self.pieces[cell] = piece._replace(kind=kind)
            self.tell("promotion", piece.seat, cell, piece=kind)
