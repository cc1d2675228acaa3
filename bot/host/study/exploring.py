"""Trying lines from any position of a game or an uploaded record. Nothing here touches the game."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

from bot.host.core import Host, Position, Refusal, position_after
from bot.host.study import records
from bot.host.study.records import Upload
from bot.host.timing.durations import DAY
from bot.store.rows.matches import Match
from bot.store.rows.plans import Exploration
from bot.store.rows.uploads import UploadVariation
from games import lookahead
from games.ai.review import is_move
from games.record import Record

MOST_TURNS = 60
_LIFE, _KEPT = 7 * DAY, 200  # for the lines behind one person's buttons


@dataclass(frozen=True)
class Explored:
    position: Position
    steps: list[lookahead.Step]

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps]


async def earlier(host: Host, match: Match | Upload, seq: int) -> Position:
    """The game after so many lines of its log."""
    if not 0 <= seq <= match.seq:
        raise Refusal("stale")
    if isinstance(match, Upload):
        record = match.record
    elif seq == match.seq:
        return await host.position(match)
    else:
        record = Record(match.rules, match.options, await host.read.matches.log(match))
    return await asyncio.to_thread(position_after, replace(record, lines=record.lines[:seq]))


async def explore(host: Host, match: Match | Upload, seq: int, turns: Sequence[str]) -> Explored:
    """Raises VariationError at a turn that is wrong."""
    if len(turns) > MOST_TURNS:
        raise Refusal("line-too-long", limit=MOST_TURNS)
    start = await earlier(host, match, seq)
    if steps := await asyncio.to_thread(list, lookahead.follow(start.state, turns)):
        return Explored(Position(steps[-1].state, steps[-1].events), steps)
    state, passing, _ = lookahead.settled(start.state)
    return Explored(Position(state, (*start.events, *passing)), [])


async def note(host: Host, match: Match | Upload, user_id: int, seq: int, moves: list[str]) -> int:
    """Keep a line for a while, and return its number."""
    if isinstance(match, Upload):
        tried = UploadVariation(upload_id=match.id, seq=seq, moves=moves)
        async with host.change() as change:
            if await change.housekeeping.upload(match.id, user_id) is None:
                raise Refusal("upload-expired")
            await change.uploads.note_variation(tried, _KEPT)
        return tried.id
    line = Exploration(
        user_id=user_id,
        match_id=match.id,
        seq=seq,
        digest=await _digest(host, match, seq),
        moves=moves,
        expires_at=host.now() + _LIFE,
    )
    async with host.change() as change:
        await change.plans.note_exploration(line, _KEPT)
    return line.id


async def recall(host: Host, variation_id: int, user_id: int) -> tuple[Match, Exploration]:
    if line := await host.read.plans.exploration(variation_id, user_id):
        match = await host.read.matches.get(line.match_id)
        if line.digest == await _digest(host, match, line.seq):
            return match, line
    raise Refusal("exploration-gone")


async def recall_upload(
    host: Host, variation_id: int, user_id: int
) -> tuple[Upload, UploadVariation]:
    if line := await host.read.uploads.variation(variation_id):
        return await records.opened(host, line.upload_id, user_id), line
    raise Refusal("upload-expired")


async def stops(host: Host, match: Match | Upload) -> list[int]:
    """Where stepping through a game stops: before each move that was chosen, and at the end."""
    if isinstance(match, Upload):
        return [*await asyncio.to_thread(_chosen, match.record), match.seq]
    log = await host.read.matches.entries(match)
    return [*(each.seq for each in log if each.seat is not None), match.seq]


def _chosen(record: Record) -> list[int]:
    states = [record.game.start(record.options), *(state for _, state in record.steps())]
    return [n for n, line in enumerate(record.lines) if is_move(line) and not states[n].must_pass]


async def _digest(host: Host, match: Match, seq: int) -> str:
    lines = (await host.read.matches.log(match))[:seq]
    return sha256("\n".join(lines).encode()).hexdigest()[:16]
