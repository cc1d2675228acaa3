"""Calls: pinging those who have asked to hear when a game is sought in their server."""

from bot.host import guards
from bot.host.actor import Actor, System
from bot.host.core import Change, Host
from bot.host.matches import notices
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import HOUR
from bot.store.rows.matches import Match
from games.catalog import GAMES

CALL_EVERY, MOST_CALLED = 12 * HOUR, 10


async def make(change: Change, match: Match) -> None:
    if not any(seat.open for seat in match.seats):
        return
    now, seated = change.now, {seat.user_id for seat in match.people}
    rested = await change.calls.rested(match.guild_id, match.game, now, now - CALL_EVERY)
    blocks = await change.blocks.between([*rested, *seated]) if rested else set()
    left_out = seated.union(*(pair for pair in blocks if seated.intersection(pair)))
    if called := [user_id for user_id in rested if user_id not in left_out][:MOST_CALLED]:
        change.calls.make(match, called, now)
        notices.in_channel(change, match, notices.Call())


@operation
async def called_to(host: Host, system: System, match: Match) -> list[int]:
    return await host.read.calls.called_to(match.guild_id, match.id)


@operation
async def of(host: Host, actor: Actor) -> list[str]:
    """The games for which someone is called in the server where they ask."""
    return await host.read.calls.games_of(actor.guild_id, actor.user_id)


@operation
async def choose(host: Host, actor: Actor, game: str, wanted: bool) -> None:
    """Whether someone is called when a game is sought in their server."""
    guild_id = guards.member_here(actor).guild_id
    if game not in GAMES:
        raise Refusal("bad-choice", option="game", allowed=", ".join(GAMES))
    async with host.change(actor) as change:
        if wanted:
            await guards.require_not_banned(change, guards.member_here(actor))
        (change.calls.add if wanted else change.calls.remove)(guild_id, game, actor.user_id)
