"""/open, and the Open board button."""

from contextlib import suppress

from bot.host.core import Refusal
from bot.host.people import sign_ins
from bot.store.rows.matches import Match
from bot.ui.commands.replays import chosen_match, suggest_games
from bot.ui.framework import lookups
from bot.ui.framework.post import Button, Post
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request


@command("open", complete={"number": suggest_games}, in_dms=True)
async def open_page(request: Request, number: int | None = None) -> None:
    """A game by its number, or this channel's; with neither, the list of one's games."""
    match = await request.host.read.matches.live_in(request.channel_id)
    await _offer_link(request, match if number is None else await chosen_match(request, number))


@action("open")
async def open_board(request: Request, match_id: int) -> None:
    await _offer_link(request, await lookups.numbered(request, match_id))


async def _offer_link(request: Request, match: Match | None) -> None:
    host, say, site = request.host, request.say, request.app.site
    if site is None:
        raise Refusal("no-page")
    link = await sign_ins.sign_in_link(host, site, request.member, match)
    lines = [say("open-link", minutes=sign_ins.LINK_LIFE // 60)]
    if match:
        with suppress(Refusal):  # the server allows no watching
            lines.append(
                say("open-watch", url=f"<{site}/{await sign_ins.watch_path(host, match)}>")
            )
    label = say("button-open-board" if match else "button-open-games")
    await request.tell(Post("\n".join(lines), rows=[[Button(label, link)]]))
