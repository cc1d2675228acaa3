"""The computer's review of a finished game. It must never coach one that is still being played."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import asdict, dataclass
from functools import partial
from typing import TypeVar

from bot.host.actor import SYSTEM, Actor, Viewer
from bot.host.core import Host
from bot.host.engine import Engine
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.study import fair_play, records
from bot.host.study.records import Upload
from bot.store.rows.matches import Match
from bot.store.rows.reviews import KeptReview
from games.ai import review as analysis
from games.record import Record

SURVEY_SECONDS = 4.0  # for the whole game, however long it was
MOST_PER_POSITION = 0.1
SURVEY_JOBS = 10  # short jobs, so that other people's can run between two of them
EXAMINE_SECONDS = 0.6
TURNING_POINTS = 3

T = TypeVar("T")
Report = Callable[[float], Awaitable[None]]  # hears the share of the work that is done


@dataclass(frozen=True)
class Review:
    chances: list[tuple[float, ...]]
    turning_points: list[analysis.TurningPoint]
    withholds: bool = False

    def without(self, positions: Collection[int]) -> "Review":
        """The chart stays level across these positions, and no turning point touches them."""
        chances = list(self.chances)
        for n in range(1, len(chances) - 1):
            chances[n] = chances[n - 1] if n in positions else chances[n]
        points = [p for p in self.turning_points if {p.index, p.index + 1}.isdisjoint(positions)]
        return Review(chances, points, bool(positions))


@operation
async def review(
    host: Host, viewer: Viewer, game: Match | Upload, report: Report, pay: Callable[[], None]
) -> Review:
    """It is made once, and kept. `pay` is called before it is made, and may refuse."""
    record = await records.read(host, viewer, game)
    owner = viewer.user_id if isinstance(viewer, Actor) else None
    records.require_finished(game, owner)
    steps = await asyncio.to_thread(list, record.steps())
    states = [record.game.start(record.options), *(state for _, state in steps)]
    withheld = await fair_play.like_live(host, viewer, game, states)
    match_id, upload_id = (game.id, None) if isinstance(game, Match) else (None, game.id)
    version = game.version if isinstance(game, Match) else 0
    if not (kept := await host.read.reviews.get(match_id, upload_id, version)):
        if len(steps) in withheld:  # it is a copy of a live game, or nearly
            raise Refusal("like-live-game")
        pay()
        await report(0)
        passing = host.workers.engine.is_compiling  # and so too weak to be worth keeping
        first = game.opening_seq if isinstance(game, Match) else 0
        found = await analyse(host.workers.engine, record, report, owner, first)
        if passing:
            return found.without(withheld)
        kept = KeptReview(
            match_id=match_id,
            upload_id=upload_id,
            version=version,
            chances=[list(row) for row in found.chances],
            turning_points=list(map(asdict, found.turning_points)),
        )
        async with host.change(SYSTEM) as change:
            kept = await change.reviews.keep(kept)
    points = [analysis.TurningPoint(**point) for point in kept.turning_points]
    return Review([tuple(row) for row in kept.chances], points).without(withheld)


async def analyse(
    engine: Engine, record: Record, report: Report, owner: int | None, first: int = 0
) -> Review:
    """Estimate each player's chances through a game, and find where they changed most.

    The lines before `first` were not these players' own, and hold no turning point.
    """

    async def slow(job: Callable[[], T]) -> T:
        async with engine.reviews.turn(owner):
            return await engine.run(job)

    positions = range(len(record.lines) + 1)
    seconds = min(MOST_PER_POSITION, SURVEY_SECONDS / len(positions))
    size = -(-len(positions) // SURVEY_JOBS)
    chances: list[tuple[float, ...]] = []
    while part := positions[len(chances) : len(chances) + size]:
        chances += await slow(partial(analysis.survey, record, part, seconds))
        await report(0.7 * len(chances) / len(positions))
    points: list[analysis.TurningPoint] = []
    for index in await slow(partial(analysis.suspects, record, chances, first)):
        job = partial(analysis.examine, record, index, EXAMINE_SECONDS)
        if point := await slow(job):
            points.append(point)
            if len(points) == TURNING_POINTS:
                break
            await report(0.7 + 0.3 * len(points) / TURNING_POINTS)
    chart, points = analysis.reconciled(chances, points)
    return Review([tuple(round(chance, 3) for chance in row) for row in chart], points)
