"""The computer at the table: its turns, its hints, and its review of a finished game."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.host.core import Host, Refusal
from bot.host.matches import progress
from bot.host.matches.play import seat_on_turn
from bot.store.rows.matches import Match
from games import ai, referee
from games.ai import review as analysis
from games.ai.players import DEFAULT_SECONDS
from games.protocol import State
from games.record import Record

HINT_SECONDS = 1.0
_REPLY_WAIT, _HINT_WAIT = 5, 3  # seconds that people should wait at most, however many they are
SURVEY_SECONDS = 8.0  # for the whole game, however long it was
MOST_PER_POSITION = 0.1
SURVEY_JOBS = 10  # short jobs, so that other people's can run between two of them
EXAMINE_SECONDS = 1.0
TURNING_POINTS = 3
_OPENING = 10  # two games that share so many lines are taken for the same


async def _choose(
    host: Host, match: Match, state: State, level: str, seconds: float | None = None
) -> str:
    job = partial(ai.choose, match.rules, state, level, Random(host.random.random()), seconds)
    return await host.workers.quick(job)


async def _think(host: Host, match: Match, state: State, level: str) -> str:
    """Only the top level thinks for long, and it thinks less while others are waiting."""
    if level != ai.LEVELS[-1]:
        return await _choose(host, match, state, level)
    async with host.workers.thinking.turn(match.people[0].user_id) as turn:
        return await _choose(host, match, state, level, turn.seconds(DEFAULT_SECONDS, _REPLY_WAIT))


async def take_turn(host: Host, match_id: int) -> None:
    """Think outside any lock, then play, unless the position has changed in the meantime."""
    seen = await host.read.matches.get(match_id)
    if not (seen.thinking and seen.on_turn and seen.on_turn.computer):
        return
    state = (await host.position(seen)).state
    if any(seat.active for seat in seen.people):
        line, after = state.apply(await _think(host, seen, state, seen.on_turn.computer))
        step = partial(progress.move, line=line, state=after)
    else:  # nobody wants a hundred boards of computers playing each other, so the weaker resigns
        weaker = min(state.playing, key=state.scores.__getitem__)
        step = partial(progress.declare, line=referee.departure(referee.RESIGN, weaker))
    with suppress(Refusal):
        async with host.change() as change:
            await step(change, await change.current(seen))


async def hint(host: Host, match: Match, user_id: int) -> str:
    seat_on_turn(match, user_id)
    if len(match.people) > 1 or not any(seat.computer for seat in match.seats):
        raise Refusal("hint-with-people")
    state = (await host.position(match)).state
    async with host.workers.hints.turn(user_id) as turn:
        seconds = turn.seconds(HINT_SECONDS, _HINT_WAIT)
        return await _choose(host, match, state, ai.LEVELS[-1], seconds)


@dataclass(frozen=True)
class Review:
    chances: list[tuple[float, ...]]
    turning_points: list[analysis.TurningPoint]


def require_reviewable(match: Match) -> None:
    if match.status == "live":
        raise Refusal("review-unfinished")
    if not any(seat.moves for seat in match.seats):
        raise Refusal("review-empty")


async def review_upload(
    host: Host,
    record: Record,
    report: Callable[[float], Awaitable[None]],
    user_id: int | None = None,
) -> Review:
    """As `review`. A live game is known by its start, since a record's end is easily changed."""
    own = list(record.lines[:_OPENING])
    if not any(map(analysis.is_move, record.lines)):
        raise Refusal("review-empty")
    for live in await host.read.uploads.live_openings(record.game.name, _OPENING):
        # A game that has hardly begun must not bar every whole game with the same first moves.
        shared = _OPENING if len(own) == _OPENING else min(len(own), len(live))
        if own[:shared] == live[:shared]:
            raise Refusal("review-live-record")
    return await review(host, record, report, user_id)


async def review(
    host: Host,
    record: Record,
    report: Callable[[float], Awaitable[None]],
    user_id: int | None = None,
) -> Review:
    """Estimate each player's chances through a game. `report` hears the share that is done."""
    # By its moves, so that a live game is refused however its record came here.
    if await host.read.matches.live_with_log(record.game.name, record.lines):
        raise Refusal("review-unfinished")
    slow = partial(host.workers.slow, owner=user_id)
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
