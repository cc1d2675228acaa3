"""A board in words, for someone who cannot see it."""

from collections.abc import Iterable, Iterator, Sequence

from games.hexgrid import Cell
from games.protocol import Game, State
from render.marks import Mark
from render.names import Name
from render.panels import standing
from render.picture import MAX_ALT_LENGTH, Look
from render.pointers import Marks
from render.scene import Scene


def board(game: Game, scene: Scene[State], names: Sequence[Name], marks: Marks) -> str:
    """The most pressing facts first. Where there is no room to list cells, they are counted."""
    look, requests = scene.look, marks.key(scene.look)
    picked = {Mark.OPTION: marks.options, Mark.CHOSEN: marks.chosen}
    opening = [
        look.say("alt-board", game=look.say(f"game-{game.name}")),
        *players(game, scene.state, names, look, scene.stoppage),
        *(f"{text}." for mark, text in requests if mark not in picked),
        *_traces(scene),
        *scene.summary(),
    ]
    groups = [(text, picked[mark]) for mark, text in requests if mark in picked]
    groups += [(what, group) for what, cells in scene.contents() if (group := tuple(cells))]
    order = {cell: place for place, cell in enumerate(scene.state.grid.cells)}
    lists = [
        item(look, what, _runs(sorted(cells, key=order.__getitem__))) for what, cells in groups
    ]
    for index in reversed(range(len(groups))):
        if len(" ".join(opening + lists)) <= MAX_ALT_LENGTH:
            break
        what, cells = groups[index]
        lists[index] = item(look, what, look.say("alt-cells", count=len(cells)))
    return " ".join(opening + lists)


def players(
    game: Game, state: State, names: Sequence[Name], look: Look, stoppage: str | None
) -> Iterator[str]:
    for seat, score in enumerate(state.scores):
        who = look.side(game.name, seat)
        if seat < len(names) and (name := names[seat].spoken("")):
            who = f"{name} ({who})"
        facts = look.say("alt-score", score=score), standing(state, seat, look, stoppage).lower()
        yield item(look, who, ", ".join(filter(None, facts)))


def item(look: Look, what: str, detail: str) -> str:
    return f"{what}{look.say('alt-colon')} {detail}."


def _traces(scene: Scene[State]) -> Iterator[str]:
    look = scene.look
    paths: dict[Mark, list[str]] = {}
    for mark, path in scene.traces():
        paths.setdefault(mark, []).append(f" {look.say('alt-to')} ".join(path))
    for mark in filter(paths.__contains__, Mark):
        yield item(look, look.say(f"picture-key-{mark}"), ", ".join(paths[mark]))


def _runs(cells: Iterable[Cell]) -> str:
    """Cells in order, with three or more in a row as `c2–c5`."""
    runs: list[list[Cell]] = []
    following = ""
    for cell in cells:
        if cell != following:
            runs.append([])
        runs[-1].append(cell)
        following = f"{cell[0]}{int(cell[1:]) + 1}"
    return " ".join(f"{run[0]}–{run[-1]}" if run[2:] else " ".join(run) for run in runs)
