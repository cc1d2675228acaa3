"""Tricouleur: Red's symbols are solid and light on dark, Blue's hollow and dark on light."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.hexgrid import Cell
from games.tricouleur import BEATS, GAME, KINDS, Piece, Tricouleur
from render.ink.cache import cached
from render.ink.shapes import (
    LEFT,
    RIGHT,
    Figure,
    Text,
    arrowhead,
    box,
    disc,
    line,
    moved,
    scaled,
)
from render.ink.sprites import WIDTH, Sprite, Stamp, sprite
from render.ink.text import width
from render.ink.theme import BLACK, RED, SKY, WHITE, Colour, Theme
from render.layout import Face, Style, floor, slab
from render.marks import Mark, Trace, each
from render.panels import count, icon, note
from render.picture import Look
from render.scene import MARGIN, Example, Scene

_HUES = (RED, SKY)
_INKS = (WHITE, BLACK)
_PLAYS = ("tricouleur-spawn", "tricouleur-leap")


def _symbol(kind: str, size: float, ink: Colour, hollow: Colour | None = None) -> Figure:
    """A circle, a square or an X, solid unless there is a colour for its inside."""
    if kind == "scissors":
        ends = scaled([(-1, -1), (1, 1), (-1, 1), (1, -1)], size * (0.37 if hollow else 0.32))
        thickness = size * (0.18 if hollow else 0.3)
        return [line(ends[:2], thickness, ink), line(ends[2:], thickness, ink)]
    side = size * 0.88
    square = box(-side / 2, -side / 2, side, side, 1.5, ink)
    solid = disc(0, 0, size / 2, ink) if kind == "rock" else square
    if hollow is None:
        return [solid]
    return [solid, solid._replace(colour=hollow, grow=solid.grow - size * 0.17)]


def _emblem(piece: Piece, size: float) -> Figure:
    return _symbol(piece.kind, size, _INKS[piece.seat], SKY if piece.seat else None)


def _swatch(piece: Piece, size: float) -> Figure:
    return [slab(size, _HUES[piece.seat]), *_emblem(piece, size * 0.52)]


@cached
def _piece(theme: Theme, pitch: int, piece: Piece) -> Sprite:
    emblem = moved(_emblem(piece, pitch * 0.41), 0, -pitch * 0.185)
    return sprite(theme, [slab(pitch, _HUES[piece.seat]), *emblem], theme.page)


@cached
def _ghost(theme: Theme, pitch: int, piece: Piece) -> Sprite:
    """The faint trace of a piece that was just removed."""
    paper = theme.tint(_HUES[piece.seat])
    symbol = _symbol(piece.kind, pitch * 0.34, _HUES[piece.seat], paper if piece.seat else None)
    return sprite(theme, floor(theme, pitch, paper) + moved(symbol, 0, -pitch * 0.17), theme.page)


@cached
def _cycle(look: Look) -> Sprite:
    """Rock beats scissors beats paper beats rock, on one line about its middle."""
    theme, beats = look.colours, look.say("picture-beats")
    figure: Figure = []
    x, kind = 0.0, KINDS[0]
    for step in range(len(KINDS) + 1):
        if step:
            reach = width(beats, 22) + 16
            figure += [
                Text(beats, x + 4, -10, 22, theme.muted),
                line([(x, 12), (x + reach - 6, 12)], 2.5, theme.muted),
                arrowhead((x, 12), (x + reach, 12), 10, theme.muted),
            ]
            x += reach + 20
        word = look.say(f"word-{kind}")
        figure += moved(_symbol(kind, 30, theme.text), x + 15, 0)
        figure.append(Text(word, x + 39, 0, 27, theme.text, bold=True))
        x, kind = x + 39 + width(word, 27, True) + 20, BEATS[kind]
    return sprite(theme, moved(figure, 10 - x / 2, 0), theme.page)


class TricouleurScene(Scene[Tricouleur]):
    style = Style(name_size=0.345, name_drop=0.205, bows=(0.38, 0.38))
    hues = _HUES
    foot = 62

    @staticmethod
    def token(seat: int, size: float) -> Figure:
        return _swatch(Piece(seat, "rock"), size)

    @staticmethod
    def banner(look: Look) -> Sprite:
        return _cycle(look)

    def faces(self, pitch: int) -> dict[Cell, Face]:
        theme, pieces = self.theme, self.state.pieces
        looks = {
            piece: Face((_piece(theme, pitch, piece),), _INKS[piece.seat], _HUES[piece.seat])
            for piece in set(pieces.values())
        }
        faces = {cell: looks[piece] for cell, piece in pieces.items()}
        for event in self.events:
            if event.kind == "tricouleur-remove":
                lost = Piece(int(not event.seat), str(event.facts["piece"]))
                ghost = Face(
                    (_ghost(theme, pitch, lost),), theme.text, theme.tint(_HUES[lost.seat])
                )
                faces = dict.fromkeys(event.cells, ghost) | faces
        return faces

    def traces(self) -> Iterator[Trace]:
        for event in self.events:
            if event.kind in _PLAYS:
                yield Trace(Mark.LAST, event.cells)
            elif event.kind == "tricouleur-recolour":
                yield from each(Mark.CHANGED, event.cells)
            elif event.kind == "tricouleur-remove":
                yield from each(Mark.REMOVED, event.cells)
        yield from each(Mark.SPENT, sorted(self.state.spent.intersection(self.state.pieces)))

    def panel(self) -> Iterator[Stamp]:
        theme, armies = self.theme, Counter(self.state.pieces.values())
        for seat, x, inwards, align in (
            (0, MARGIN + 24, 1, LEFT),
            (1, WIDTH - MARGIN - 24, -1, RIGHT),
        ):
            for row, kind in enumerate(KINDS):
                piece, y = Piece(seat, kind), self.top + 26 + 50 * row
                yield icon(theme, _swatch, piece, 42, theme.page), x, y
                yield count(theme, str(armies[piece]), x + 30 * inwards, y, align, 30)
        yield _cycle(self.look), WIDTH // 2, self.layout.bottom + 40
        if turns := self.state.countdown:
            x, y, phrase = WIDTH - MARGIN - 4, self.layout.bottom - 30, self.look.say
            yield note(theme, phrase("picture-counted-in"), x, y - 44, RIGHT)
            yield count(theme, phrase("picture-turns", count=turns), x, y, RIGHT, 40)

    def summary(self) -> Sequence[str]:
        phrase, turns = self.look.say, self.state.countdown
        if not turns:
            return ()
        return [f"{phrase('picture-counted-in')} {phrase('picture-turns', count=turns)}."]

    def contents(self) -> Iterator[tuple[str, list[Cell]]]:
        look = self.look
        armies: dict[Piece, list[Cell]] = {}
        for cell, piece in self.state.pieces.items():
            armies.setdefault(piece, []).append(cell)
        for (seat, kind), cells in sorted(armies.items()):
            side, word = look.side(GAME.name, seat), look.say(f"word-{kind}")
            yield look.say("alt-pieces", side=side, piece=word), cells

    @staticmethod
    def examples() -> Sequence[Example]:
        def position(red: dict[Cell, str], blue: dict[Cell, str]) -> Tricouleur:
            armies = enumerate((red, {"m7": "paper", **blue}))
            pieces = {c: Piece(seat, kind) for seat, army in armies for c, kind in army.items()}
            return Tricouleur(size=7, pieces=pieces)

        alone = position({"c5": "rock"}, {})
        fight = position({"c4": "rock"}, {"d6": "scissors", "c6": "rock", "b5": "paper"})

        def choice(move: str, target: Cell, reach: Sequence[Cell]) -> Example:
            others = each(Mark.OPTION, [cell for cell in reach if cell != target])
            traces = [*others, Trace(Mark.LAST, ("c5", target))]
            return Example(f"picture-tricouleur-{move}", alone.play(f"c5 {target}"), "c5", traces)

        return [
            choice("spawn", "c6", alone.grid.neighbours["c5"]),
            choice("leap", "c7", alone.grid.second_ring["c5"]),
            Example("picture-tricouleur-before", fight, "c5", [Trace(Mark.LAST, ("c4", "c5"))]),
            Example("picture-tricouleur-after", fight.play("c4-c5"), "c5"),
        ]
