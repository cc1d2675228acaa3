"""/block: keeping away from someone, in private."""

import discord

from bot.host.people import blocks
from bot.host.refusal import Refusal
from bot.text import phrases
from bot.ui.framework import lookups, markup
from bot.ui.framework.post import MENU_LENGTH, Menu, Option, Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request


@command("block", in_dms=True)
async def block(request: Request, player: discord.User | None = None) -> None:
    if player:
        await blocks.block(request.host, request.actor, member := request.member_for(player))
    await _show(request, request.say("blocked", player=markup.inert(member.name)) if player else "")


@action("block")
async def block_opponent(request: Request, match_id: int, seat: int) -> None:
    """By their seat, since a button's id can be read, and they may be from another server."""
    match = await lookups.numbered(request, match_id)
    member = next((each.member for each in match.people if each.number == seat), None)
    if member is None:
        raise Refusal("stale")
    await blocks.block(request.host, request.actor, member)
    await _show(request, request.say("blocked", player=markup.inert(member.name)))


@action("unblock")
async def unblock(request: Request, number: int) -> None:
    await blocks.unblock(request.host, request.actor, number)
    await _show(request, request.say("unblocked"))


async def _show(request: Request, news: str) -> None:
    host, actor, say = request.host, request.actor, request.say
    blocked = [
        Option(name or say("former-player"), action_id("unblock", number))
        for number, name in await blocks.of(host, actor)
    ]
    met = [
        Option(
            phrases.seat_name(say, seat).display,
            action_id("block", match.id, seat.number),
            phrases.title(say, match),
        )
        for match, seat in await blocks.recent_opponents(host, actor)
    ]
    rows = [
        Menu(say("menu-unblock"), blocked[start : start + MENU_LENGTH])
        for start in range(0, len(blocked), MENU_LENGTH)
    ]
    rows += [Menu(say("menu-block"), met[:MENU_LENGTH])] if met else []
    names = [markup.inert(each.label) for each in blocked[:MENU_LENGTH]]
    listing = say(
        "blocks", count=len(blocked), players=", ".join(names + ["…"] * bool(blocked[MENU_LENGTH:]))
    )
    await request.show(Post(news, f"{listing}\n-# {say('blocks-how')}", rows=rows))
