"""The computer's review of a finished game. It must never coach one that is still being played."""

from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from bot.host.actor import Actor, Viewer
from bot.host.core import Host
from bot.host.matches import actions
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.study import records
from bot.host.study.records import Upload
from bot.host.workers import Workers
from bot.store.rows.matches import Match
from games.ai import review as analysis
from games.record import Record

SURVEY_SECONDS = 8.0  # for the whole game, however long it was
MOST_PER_POSITION = 0.1
SURVEY_JOBS = 10  # short jobs, so that other people's can run between two of them
EXAMINE_SECONDS = 1.0
TURNING_POINTS = 3
_OPENING = 10  # moves. Two games that share a position after so many are taken for the same
_COMMON_START = 4  # moves that a game just begun may well share with an unrelated one

Report = Callable[[float], Awaitable[None]]  # hears the share of the work that is done


@dataclass(frozen=True)
class Review:
    chances: list[tuple[float, ...]]
    turning_points: list[analysis.TurningPoint]


@operation
async def review(host: Host, viewer: Viewer, game: Match | Upload, report: Report) -> Review:
    record = await records.read(host, viewer, game)
    owner = viewer.user_id if isinstance(viewer, Actor) else None
    if isinstance(game, Match):
        actions.require(game, owner, "review")
    elif not any(map(analysis.is_move, record.lines)):
        raise Refusal("review-empty")
    unfinished = await host.read.matches.unfinished(record.game.name)
    others = [
        (Record(match.rules, match.options, log), _may_be_copied(match, game, owner))
        for match, log in unfinished
        if log
    ]
    copied = await host.workers.slow(partial(follows_any, record, others), owner)
    if copied:
        raise Refusal("review-live-record")
    return await analyse(host.workers, record, report, owner)


def follows_any(record: Record, unfinished: Sequence[tuple[Record, bool]]) -> bool:
    """By positions, since moves can be written in another order, and a record's end changed.

    Each unfinished game comes with whether even its first few moves count.
    """
    own = list(_arrangements(record))
    reached = set(own)
    for other, suspect in unfinished:
        theirs = list(_arrangements(other))
        depth = min(_OPENING, len(own), max(_COMMON_START, len(theirs))) if suspect else _OPENING
        if depth and not reached.isdisjoint(theirs[depth - 1 :]):
            return True
    return False


def _may_be_copied(unfinished: Match, game: Match | Upload, owner: int | None) -> bool:
    """A game that other people really played is not barred by an opening in common."""
    people = {owner, *(seat.user_id for seat in game.people)} if isinstance(game, Match) else None
    return people is None or any(seat.user_id in people for seat in unfinished.people)


def _arrangements(record: Record) -> Iterator[Hashable]:
    """The board after each move."""
    return (state.arrangement for line, state in record.steps() if analysis.is_move(line))


async def analyse(workers: Workers, record: Record, report: Report, owner: int | None) -> Review:
    """Estimate each player's chances through a game, and find where they changed most."""
    slow = partial(workers.slow, owner=owner)
    positions = range(len(record.lines) + 1)
    seconds = min(MOST_PER_POSITION, SURVEY_SECONDS / len(positions))
    size = -(-len(positions) // SURVEY_JOBS)
    chances: list[tuple[float, ...]] = []
    while part := positions[len(chances) : len(chances) + size]:
        chances += await slow(partial(analysis.survey, record, part, seconds))
        await report(0.7 * len(chances) / len(positions))
    points: list[analysis.TurningPoint] = []
    for index in await slow(partial(analysis.suspects, record, chances)):
        job = partial(analysis.examine, record, index, EXAMINE_SECONDS)
        if point := await slow(job):
            points.append(point)
            if len(points) == TURNING_POINTS:
                break
            await report(0.7 + 0.3 * len(points) / TURNING_POINTS)
    return Review(*analysis.reconciled(chances, points))
