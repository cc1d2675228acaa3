"""The analysis board: the computer's view of any position of a finished game, and playing on."""

import asyncio
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.host.actor import Actor, Viewer
from bot.host.core import Host
from bot.host.matches.terms import Opening
from bot.host.operations import operation
from bot.host.positions import Position
from bot.host.refusal import Refusal
from bot.host.study import exploring, fair_play, records
from bot.host.study.records import Upload
from bot.store.rows.matches import Match
from games import referee
from games.ai.analysis import Line, best_lines
from games.ai.review import is_move
from games.protocol import PASS, RulesError, State
from games.record import Record

SECONDS, _WAIT = 0.4, 0.8  # to think, and that people should wait at most, however many they are
_LOOK_BACK = 4  # positions before the one on show, which its analysis says much about


@dataclass(frozen=True)
class Analysis:
    position: Position
    lines: list[Line]  # the best first


@operation
async def analyse(
    host: Host, viewer: Viewer, game: Match | Upload, seq: int, turns: Sequence[str], who: Hashable
) -> Analysis:
    """After `seq` entries of the log and then these turns. It queues under the name `who`."""
    found = await _open(host, viewer, game, seq, turns)
    await _require_fair(host, viewer, game, seq, found)
    position, engine = found.position, host.workers.engine
    async with engine.analyses.turn(who) as turn:
        job = partial(best_lines, game.rules, position.state, turn.seconds(SECONDS, _WAIT))
        return Analysis(position, await engine.run(job))


@operation
async def opening(
    host: Host,
    actor: Actor,
    game: Match | Upload,
    seq: int,
    turns: Sequence[str],
    seat: int,
    computer: bool,
) -> Opening:
    """For a new game from that position. The `computer`'s moves in it would be advice."""
    found, record = (
        await _open(host, actor, game, seq, turns),
        await records.read(host, actor, game),
    )
    state = found.position.state
    if seat not in state.playing:
        raise Refusal("stale")
    if computer:
        await _require_fair(host, actor, game, seq, found)
    log, end = await asyncio.to_thread(_log, replace(record, lines=record.lines[:seq]), found.moves)
    seats = sorted(range(game.rules.seats), key=lambda n: (n != seat, n not in state.playing))
    # A record may lack the options that were added since, and was played by their defaults.
    options = {option.name: option.default for option in game.rules.options} | dict(record.options)
    return Opening(game.rules, options, log, seats, Position(end, end.events))


async def _open(
    host: Host, viewer: Viewer, game: Match | Upload, seq: int, turns: Sequence[str]
) -> exploring.Explored:
    found = await exploring.explore(host, viewer, game, seq, turns)
    records.require_finished(game, viewer.user_id if isinstance(viewer, Actor) else None)
    state = found.position.state
    if state.outcome or state.fated:
        raise Refusal("nothing-to-analyse", fated=int(state.fated))
    return found


async def _require_fair(
    host: Host, viewer: Viewer, game: Match | Upload, seq: int, found: exploring.Explored
) -> None:
    earlier = range(max(0, seq - max(0, _LOOK_BACK - len(found.steps))), seq + 1)
    passed = [(await exploring.earlier(host, viewer, game, n)).state for n in earlier]
    passed += [step.state for step in found.steps]
    await fair_play.require_unlike_live(host, viewer, game, found.position.state, passed)


def _log(record: Record, moves: Sequence[str]) -> tuple[list[tuple[str, int | None]], State]:
    """Each line with the seat that chose it, forced passes included, and where they lead."""
    state = record.game.start(record.options)
    log: list[tuple[str, int | None]] = []

    def add(text: str) -> None:
        nonlocal state
        seat = state.turn if is_move(text) and not state.must_pass else None
        line, state = referee.apply_line(record.game, state, text)
        log.append((line, seat))

    for line in record.lines:
        add(line)
    try:
        for move in moves:
            while state.must_pass:
                add(PASS)
            add(move)
    except RulesError:  # exploring assumes that no plague strikes, even once one is certain
        raise Refusal("variation-too-quiet") from None
    return log, state
