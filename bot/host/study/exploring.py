"""Trying variations from any position of a game or an uploaded record. No game is changed."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256

from bot.host.actor import Actor, System, Viewer
from bot.host.core import Host
from bot.host.matches import lookup
from bot.host.operations import operation
from bot.host.positions import Position
from bot.host.refusal import Refusal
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
_LIFE, _KEPT = 7 * DAY, 200  # for the variations behind one person's buttons


@dataclass(frozen=True)
class Explored:
    position: Position
    steps: list[lookahead.Step]

    @property
    def moves(self) -> list[str]:
        return [step.move for step in self.steps]


@dataclass(frozen=True)
class Variation:
    """Turns that someone has tried, after `seq` entries of a game's log."""

    id: int
    game: Match | Upload
    seq: int
    moves: list[str]


@operation
async def earlier(host: Host, viewer: Viewer, game: Match | Upload, seq: int) -> Position:
    """The game after so many entries of its log."""
    await records.require_visible(host, viewer, game)
    if not 0 <= seq <= game.seq:
        raise Refusal("stale")
    if isinstance(game, Match) and seq == game.seq:
        return await host.position(game)
    version = game.version if isinstance(game, Match) else 0
    load = partial(records.read, host, viewer, game)
    replay = await host.positions.replay((isinstance(game, Upload), game.id), version, load)
    return await asyncio.to_thread(replay.position, seq)


@operation
async def recap(host: Host, viewer: Viewer | System, match: Match) -> Position:
    """The position, with everything that has happened since the player on turn last moved."""
    if not isinstance(viewer, System):
        await records.require_visible(host, viewer, match)
    now = await host.position(match)
    if len(match.seats) < 3 or not match.on_turn or any(e.kind == "undo" for e in now.events):
        return now
    turn = await host.read.matches.last_turn(match.on_turn)
    theirs = [entry for entry in turn if entry.seq < match.seq]
    load = partial(records.of_match, host.read, match)
    replay = await host.positions.replay((False, match.id), match.version, load)
    events = await asyncio.to_thread(replay.events_since, theirs[0].seq + 1 if theirs else 0)
    return Position(now.state, events)


@operation
async def explore(
    host: Host, viewer: Viewer, game: Match | Upload, seq: int, turns: Sequence[str]
) -> Explored:
    """Raises VariationError at a turn that is wrong."""
    if len(turns) > MOST_TURNS:
        raise Refusal("line-too-long", limit=MOST_TURNS)
    start = await earlier(host, viewer, game, seq)
    if steps := await asyncio.to_thread(list, lookahead.follow(start.state, turns)):
        return Explored(Position(steps[-1].state, steps[-1].events), steps)
    state, passing, _ = lookahead.settled(start.state)
    return Explored(Position(state, (*start.events, *passing)), [])


@operation
async def note(host: Host, actor: Actor, game: Match | Upload, seq: int, moves: list[str]) -> int:
    """Keep a variation for a while, and return its number."""
    await records.require_visible(host, actor, game)
    if isinstance(game, Upload):
        tried = UploadVariation(upload_id=game.id, seq=seq, moves=moves)
        async with host.change(actor) as change:
            if await change.uploads.text(game.id, actor.user_id) is None:
                raise Refusal("upload-expired")
            await change.uploads.note_variation(tried, _KEPT)
        return tried.id
    variation = Exploration(
        user_id=actor.user_id,
        match_id=game.id,
        seq=seq,
        digest=await _digest(host, game, seq),
        moves=moves,
        expires_at=host.now() + _LIFE,
    )
    async with host.change(actor) as change:
        await change.plans.note_exploration(variation, _KEPT)
    return variation.id


@operation
async def recall(host: Host, actor: Actor, variation_id: int, in_upload: bool) -> Variation:
    if in_upload:
        if (tried := await host.read.uploads.variation(variation_id)) is None:
            raise Refusal("upload-expired")
        upload = await records.opened(host, actor, tried.upload_id)
        return Variation(tried.id, upload, tried.seq, tried.moves)
    if kept := await host.read.plans.exploration(variation_id, actor.user_id):
        match = await lookup.numbered(host, actor, kept.match_id)
        if kept.digest == await _digest(host, match, kept.seq):
            return Variation(kept.id, match, kept.seq, kept.moves)
    raise Refusal("exploration-gone")


@operation
async def stops(host: Host, viewer: Viewer, game: Match | Upload) -> list[int]:
    """Where stepping through a game stops: before each move that was chosen, and at the end."""
    await records.require_visible(host, viewer, game)
    if isinstance(game, Upload):
        return [*await asyncio.to_thread(_chosen, game.record), game.seq]
    log = await host.read.matches.entries(game)
    return [*(each.seq for each in log if each.seat is not None), game.seq]


def _chosen(record: Record) -> list[int]:
    states = [record.game.start(record.options), *(state for _, state in record.steps())]
    return [n for n, line in enumerate(record.lines) if is_move(line) and not states[n].must_pass]


async def _digest(host: Host, match: Match, seq: int) -> str:
    lines = (await host.read.matches.log(match))[:seq]
    return sha256("\n".join(lines).encode()).hexdigest()[:16]
