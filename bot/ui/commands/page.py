"""/open, and the Open board button."""

from contextlib import suppress

import discord

from bot.host.matches import lookup, sharing
from bot.host.people import sign_ins
from bot.host.refusal import Refusal
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.ui.commands.replays import chosen_match, suggest_games
from bot.ui.framework import lookups
from bot.ui.framework.errors import INVALID_FORM
from bot.ui.framework.post import Button, Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request


@command("open", complete={"number": suggest_games}, in_dms=True)
async def open_page(request: Request, number: int | None = None) -> None:
    """A game by its number, or this channel's; with neither, the list of one's games."""
    match = await lookup.live_here(request.host, request.actor)
    await offer_link(request, match if number is None else await chosen_match(request, number))


@action("open")
async def open_board(request: Request, match_id: int) -> None:
    await offer_link(request, await lookups.numbered(request, match_id))


async def offer_link(request: Request, match: Match | None, page: str = "") -> None:
    host, say, site = request.host, request.say, request.app.site
    if site is None:
        raise Refusal("no-page")
    link = await sign_ins.sign_in_link(host, request.actor, site, match, page)
    minutes, lines, buttons = sign_ins.LINK_LIFE // 60, [], []
    if match:
        with suppress(Refusal):  # the server allows no watching, or the game is not theirs to share
            path = await sharing.share(host, request.actor, match)
            lines.append(say("open-watch", url=f"<{site}/{path}>"))
        if match.seat_of(request.user_id):
            buttons.append(Button(say("button-unshare"), action_id("unshare", match.id)))
    label = "button-open-board" if match else "button-live-page" if page else "button-open-games"
    signing_in = Button(say(label), link)
    try:
        text = "\n".join([say("open-link", minutes=minutes), *lines])
        await request.tell(Post(text, rows=[[signing_in, *buttons]]))
    except discord.HTTPException as error:
        if error.code != INVALID_FORM:
            raise
        # A button may not link to a host with no dot in its name, such as localhost.
        text = say("open-link-as-text", minutes=minutes, url=f"<{link}>")
        await request.tell(Post("\n".join([text, *lines]), rows=[buttons]))


@action("unshare")
async def withdraw_links(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    await sharing.withdraw(request.host, request.actor, match)
    await request.show(Post(request.say("unshared", title=phrases.title(request.say, match))))
