"""Links with which anyone can watch a game on the page."""

import secrets

from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.matches import visibility
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.matches import Match


@operation
async def share(host: Host, actor: Actor, match: Match) -> str:
    """The path of a link. A game that part of its server cannot see is shared only by a player."""
    await visibility.require(host, actor, match)
    await visibility.require_watching_on(host, match)
    by_player = match.seat_of(actor.user_id) is not None
    if not (by_player or await visibility.is_public(host, match)):
        raise Refusal("share-private")
    if by_player not in (keys := await host.read.access.watch_keys(match.id)):
        async with host.change(actor) as change:
            change.access.add_watch_key(match.id, secrets.token_urlsafe(16), by_player)
            keys = await change.access.watch_keys(match.id)
    return f"watch/{keys[by_player]}"


@operation
async def withdraw(host: Host, actor: Actor, match: Match) -> None:
    """End every link to one's own game, whoever made it."""
    await visibility.require(host, actor, match)
    if not match.seat_of(actor.user_id):
        raise Refusal("not-playing")
    async with host.change(actor) as change:
        change.access.remove_watch_keys(match.id)
