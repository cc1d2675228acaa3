"""A finished game's review, with its pictures, for any front end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import render
from bot.host.actor import Viewer
from bot.host.core import Host
from bot.host.study import exploring, reviews
from bot.host.study.records import Upload
from bot.runtime.renderer import Renderer
from bot.store.rows.matches import Match
from games.ai.review import TurningPoint
from render import Look, Marks, Name, Picture


@dataclass(frozen=True)
class Illustrated:
    chart: Picture
    turning_points: list[tuple[TurningPoint, Picture]]
    notes: list[str]  # the keys of what is to be said after them


async def illustrated(
    host: Host,
    viewer: Viewer,
    game: Match | Upload,
    renderer: Renderer,
    names: Sequence[Name],
    look: Look,
    report: reviews.Report,
    pay: Callable[[], None],
    cards: bool = True,
) -> Illustrated:
    found = await reviews.review(host, viewer, game, report, pay)
    places = [point.index for point in found.turning_points]
    chart = partial(render.chances_chart, game.rules, found.chances, look, names=names)
    points = []
    for point in found.turning_points:
        before = (await exploring.earlier(host, viewer, game, point.index)).state
        marks = Marks(suggestion=point.better, played=point.played)
        board = partial(
            render.board, game.rules, before, look, names=names, marks=marks, cards=cards
        )
        points.append((point, await renderer.draw(board)))
    notes = ["review-withheld"] if found.withholds else [] if points else ["review-no-points"]
    return Illustrated(await renderer.draw(partial(chart, turning_points=places)), points, notes)
