"""TriHex: the triangle, with the scores on one side of it and the plagues on the other."""

from collections.abc import Iterator, Sequence

from games.hexgrid import Cell
from games.trihex import GAME, TriHex
from games.trihex.board import CENTRE, KINDS, PROMOTION, SCOUT, SEATS, SENTINEL, Piece
from render.ink.cache import cached
from render.ink.shapes import MIDDLE, RIGHT, Figure, Text, box
from render.ink.sprites import WIDTH, Sprite, Stamp, sprite
from render.ink.theme import RED, WHITE, Theme
from render.layout import Face, Style
from render.marks import Mark, Trace, each
from render.panels import count, icon, note
from render.picture import Look
from render.scene import MARGIN, Example, Frame, Scene
from render.scenes import trihex_art as art

_CORNERS = ("m1", "a13", "a1")
_MARKS = {
    "trihex-captured": Mark.REMOVED,
    "trihex-destroyed": Mark.REMOVED,
    "trihex-promotion": Mark.CHANGED,
    "trihex-unblocked": Mark.CHANGED,
    "trihex-fragment": Mark.SHAKEN,
    "trihex-reinforcement": Mark.SHAKEN,
    "trihex-betrayal": Mark.SHAKEN,
}
_PATHS = {"trihex-step": Mark.LAST, "trihex-jump": Mark.LAST, "trihex-slide": Mark.SHAKEN}


@cached
def _cell(theme: Theme, pitch: int, ground: int, piece: Piece | None, taken: bool) -> Sprite:
    figure = art.terrain(theme, ground, pitch)
    if piece:
        figure += (art.ghost if taken else art.piece)(piece.seat, piece.kind, pitch)
    return sprite(theme, figure, theme.page)


@cached
def _advance(theme: Theme, seat: int, pitch: int) -> Sprite:
    return sprite(theme, art.advance(seat, pitch))


@cached
def _alarm(look: Look, plies: int, final: bool) -> Sprite:
    title = look.say("picture-end-in" if final else "picture-cataclysm-in")
    figure: Figure = [
        box(-280, 0, 280, 96, 18, RED),
        Text(title, -140, 27, 25, WHITE, MIDDLE).within(260),
        Text(look.say("picture-turns", count=plies), -140, 65, 38, WHITE, MIDDLE, bold=True),
    ]
    return sprite(look.colours, figure, look.colours.page)


def _kind_sample(subject: tuple[Theme, str], size: float) -> Figure:
    theme, kind = subject
    return [art.outline(0, kind, size, theme.muted)]


def _ground_sample(subject: tuple[Theme, int], size: float) -> Figure:
    return art.terrain(*subject, size)


class TriHexScene(Scene[TriHex]):
    style = Style(name_size=0.31, name_drop=0, bows=(-0.3, 0))
    hues = art.HUES
    top = 24
    foot = 20
    cards = (Frame(20, 20, 356, 86), Frame(20, 114, 338, 86), Frame(20, 208, 320, 86))

    @staticmethod
    def token(seat: int, size: float) -> Figure:
        return art.piece(seat, SCOUT, size * 1.1)

    def faces(self, pitch: int) -> dict[Cell, Face]:
        state, theme = self.state, self.theme
        grounds = {
            cell: art.DEADLY if state.ruined else seat for seat in SEATS for cell in PROMOTION[seat]
        }
        grounds[CENTRE] = art.CROWNING if state.ruined else art.CENTRE
        grounds |= dict.fromkeys(state.fragments, art.FRAGMENT)
        taken = {
            event.cells[0]: Piece(event.seat or 0, str(event.facts["piece"]))
            for event in self.events
            if _MARKS.get(event.kind) == Mark.REMOVED and event.cells[0] not in state.fragments
        }
        faces = {}
        for cell in grounds | taken | dict(state.pieces):
            ground = grounds.get(cell, art.PLAIN)
            if piece := state.pieces.get(cell):
                picture = _cell(theme, pitch, ground, piece, False)
                faces[cell] = Face((picture,), art.INKS[piece.seat], art.HUES[piece.seat])
            else:
                picture = _cell(theme, pitch, ground, taken.get(cell), True)
                faces[cell] = Face((picture,), art.ink(theme, ground), art.paper(theme, ground))
        return faces

    def traces(self) -> Iterator[Trace]:
        state = self.state
        for event in self.events:
            if event.kind in _PATHS:
                yield Trace(_PATHS[event.kind], event.cells)
            elif event.kind in _MARKS:
                yield from each(_MARKS[event.kind], event.cells)
        if not state.outcome:
            forced = sorted({chain.path[0] for chain in state.captures})
            locked = [c for c in sorted(state.pieces) if state.is_locked(c) and c not in forced]
            yield from each(Mark.LOCKED, locked) + each(Mark.FORCED, forced)

    def panel(self) -> Iterator[Stamp]:
        state, theme, phrase, layout = self.state, self.theme, self.look.say, self.layout
        left, right = MARGIN + 4, WIDTH - MARGIN - 4
        for seat in state.playing:
            yield _advance(theme, seat, layout.pitch), *layout.centres[_CORNERS[seat]]
        if not state.outcome:
            yield note(theme, phrase("picture-plague-chance"), right, 38, RIGHT)
            yield count(theme, phrase("picture-percent", n=state.next_chance), right, 80, RIGHT, 44)
        yield note(theme, phrase("picture-plagues"), right, 136, RIGHT)
        yield count(theme, str(state.plagues), right, 178, RIGHT, 44)
        if state.goal and state.countdown is None:
            yield note(theme, phrase("picture-captures-to-win"), right, 234, RIGHT)
            yield count(theme, str(state.goal), right, 276, RIGHT, 44)
        if state.countdown is not None and not state.outcome:
            yield _alarm(self.look, state.countdown, state.ruined), WIDTH - MARGIN, 216

        for row, kind in enumerate(reversed(KINDS)):
            y = 348 + 44 * row
            yield icon(theme, _kind_sample, (theme, kind), 38, theme.page), left + 18, y
            yield note(theme, phrase(f"word-{kind}"), left + 44, y, size=23)
        for row, (grounds, key) in enumerate(self._grounds()):
            x, y = right - 18, 348 + 48 * row
            for ground in reversed(grounds):
                yield icon(theme, _ground_sample, (theme, ground), 38, theme.page), x, y
                x -= 37
            yield note(theme, phrase(key), x + 10, y, RIGHT, 23)

    def _grounds(self) -> Iterator[tuple[Sequence[int], str]]:
        """The key to the special cells."""
        ruined = self.state.ruined
        yield ([art.DEADLY], "picture-deadly") if ruined else (SEATS, "picture-promotion")
        if self.state.fragments:
            yield [art.FRAGMENT], "picture-fragment"
        yield [art.CROWNING if ruined else art.CENTRE], "picture-centre"

    def summary(self) -> Iterator[str]:
        state, phrase = self.state, self.look.say
        if state.goal:
            yield f"{phrase('picture-captures-to-win')} {state.goal}."
        if state.ruined:
            yield phrase("alt-trihex-ruined")
        if not state.outcome:
            yield phrase("alt-trihex-plagues", chance=state.next_chance, count=state.plagues)
            if state.countdown is not None:
                title = phrase("picture-end-in" if state.ruined else "picture-cataclysm-in")
                yield f"{title} {phrase('picture-turns', count=state.countdown)}."

    def contents(self) -> Iterator[tuple[str, Sequence[Cell]]]:
        look = self.look
        armies: dict[tuple[int, str], list[Cell]] = {}
        for cell, piece in self.state.pieces.items():
            armies.setdefault(piece[:2], []).append(cell)
        for (seat, kind), cells in sorted(armies.items()):
            side, word = look.side(GAME.name, seat), look.say(f"word-{kind}")
            yield look.say("alt-pieces", side=side, piece=word), cells
        yield look.say("picture-fragment"), list(self.state.fragments)

    @staticmethod
    def examples() -> Sequence[Example]:
        def position(**pieces: Piece) -> TriHex:
            elsewhere = {"a13": Piece(1, SCOUT), "a1": Piece(2, SCOUT)}
            return TriHex(pieces=pieces | elsewhere, waiting=((), (), ()))

        def reach(kind: str) -> Example:
            state = position(g4=Piece(0, kind))
            steps = each(Mark.OPTION, state.steps_from("g4"))
            return Example(f"picture-trihex-{kind}", state, "g4", steps)

        chain = position(h2=Piece(0, SCOUT), g3=Piece(1, SCOUT), f5=Piece(2, SENTINEL))
        jumps = [Trace(Mark.LAST, ("h2", "f4", "f6")), *each(Mark.REMOVED, ("g3", "f5"))]
        arrival = position(d9=Piece(0, SCOUT)).play("d9-c10")
        return [
            *map(reach, KINDS),
            Example("picture-trihex-capture", chain, "g4", jumps),
            Example("picture-trihex-promotion", arrival, "c9"),
        ]
