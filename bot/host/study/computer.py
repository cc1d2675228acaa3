"""The computer at the table: its turns, and its hints."""

from contextlib import suppress
from functools import partial
from random import Random

from bot.host.actor import Actor, System
from bot.host.core import Host
from bot.host.matches import progress
from bot.host.matches.play import acting_seat
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.study import fair_play
from bot.store.rows.matches import Match
from games import ai, referee
from games.ai.players import DEFAULT_SECONDS
from games.protocol import State

HINT_SECONDS = 0.7
_QUICK_AS_PYTHON = 3  # levels. As machine code, all but the top one are
_REPLY_WAIT, _HINT_WAIT = 5, 3  # seconds that people should wait at most, however many they are


async def _choose(
    host: Host, match: Match, state: State, level: str, seconds: float | None = None
) -> str:
    job = partial(ai.choose, match.rules, state, level, Random(host.random.random()), seconds)
    return await host.workers.engine.run(job)


async def _think(host: Host, match: Match, state: State, level: str) -> str:
    """A level that thinks for long thinks less while others are waiting."""
    if level in ai.LEVELS[: -1 if host.workers.engine.compiled else _QUICK_AS_PYTHON]:
        return await _choose(host, match, state, level)
    async with host.workers.engine.thinking.turn(match.people[0].user_id) as turn:
        return await _choose(host, match, state, level, turn.seconds(DEFAULT_SECONDS, _REPLY_WAIT))


@operation
async def take_turn(host: Host, system: System, match_id: int) -> None:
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
        async with host.change(system) as change:
            await step(change, await change.current(seen))


@operation
async def hint(host: Host, actor: Actor, match: Match) -> str:
    await acting_seat(host, actor, match, "hint")
    state = (await host.position(match)).state
    await fair_play.require_fair_hint(host, actor, match, state)
    async with host.workers.engine.hints.turn(actor.user_id) as turn:
        seconds = turn.seconds(HINT_SECONDS, _HINT_WAIT)
        return await _choose(host, match, state, ai.LEVELS[-1], seconds)
