"""A finished game's review, with its pictures, for any front end."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

import render
from bot.host.core import Host, Position
from bot.host.study import computer, exploring, records
from bot.host.study.records import Upload
from bot.runtime.renderer import Renderer
from bot.store.rows.matches import Match
from games.ai.review import TurningPoint
from render import Look, Marks, Name, Picture


@dataclass(frozen=True)
class Illustrated:
    chart: Picture
    turning_points: list[tuple[TurningPoint, Picture]]


async def illustrated(
    host: Host,
    renderer: Renderer,
    match: Match | Upload,
    names: Sequence[Name],
    look: Look,
    report: Callable[[float], Awaitable[None]],
    user_id: int | None,
) -> Illustrated:
    if isinstance(match, Upload):
        found = await computer.review_upload(host, match.record, report, user_id)
    else:
        found = await computer.review(host, await records.of_match(host, match), report, user_id)
    places = [point.index for point in found.turning_points]
    chart = partial(render.chances_chart, match.rules, found.chances, look, names=names)
    points = []
    for point in found.turning_points:
        before = Position((await exploring.earlier(host, match, point.index)).state, ())
        marks = Marks(suggestion=point.better, played=point.played)
        points.append((point, await renderer.board(match.rules, before, names, look, marks)))
    return Illustrated(await renderer.draw(partial(chart, turning_points=places)), points)
