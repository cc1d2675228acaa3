"""Finding the match that a request means."""

from bot.host.core import Refusal
from bot.store.matches import Match
from bot.ui.framework.request import Request


async def live(request: Request) -> Match:
    if match := await request.host.read.matches.live_in(request.channel_id):
        return match
    raise Refusal("no-game-here")


async def latest(request: Request) -> Match:
    """The channel's current game, or else its last."""
    matches, here = request.host.read.matches, request.channel_id
    if match := await matches.live_in(here) or await matches.last_in(here):
        return match
    raise Refusal("no-game-here")


async def numbered(request: Request, match_id: int, version: int | None = None) -> Match:
    """The match that a button names, provided that it is still as the button saw it."""
    match = await request.host.match(request.guild_id, match_id)
    if version is not None and version != match.version:
        raise Refusal("stale")
    return match
