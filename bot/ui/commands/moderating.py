"""/moderate, which members do not see. Each action is confirmed first, and logged."""

from contextlib import suppress

import discord
from discord.app_commands import Range

from bot.host.competitions.moderation import bans, voids
from bot.host.matches import lookup
from bot.host.refusal import Refusal
from bot.locales import Words
from bot.runtime.rate_limits import TAPS
from bot.store.rows.moderation import Decision
from bot.text import phrases
from bot.ui.commands.tournaments.shared import ask_to_confirm
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Menu, Option, Post, Row, action_id, pager
from bot.ui.framework.registry import action, command, group
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments.actions import mention

MODERATE = group("moderate", managers_only=True)
PAGE = 15


@command("ban", parent=MODERATE)
async def ask_to_ban(request: Request, player: discord.User) -> None:
    await bans.check(request.host, request.actor, player.id, banning=True)
    if player.bot:
        raise Refusal("ban-bot")
    question = request.say("ban-sure", player=player.mention)
    await ask_to_confirm(request, question, action_id("ban", player.id))


@action("ban")
async def ban(request: Request, user_id: int) -> None:
    say = request.say
    await bans.ban(request.host, request.actor, user_id)
    void = Button(say("button-void-all"), action_id("ask-void", user_id))
    await request.show(Post(say("ban-done", player=mention(say, user_id)), rows=[[void]]))


@command("unban", parent=MODERATE)
async def ask_to_unban(request: Request, player: discord.User) -> None:
    await bans.check(request.host, request.actor, player.id, banning=False)
    question = request.say("unban-sure", player=player.mention)
    await ask_to_confirm(request, question, action_id("unban", player.id))


@action("unban")
async def unban(request: Request, user_id: int) -> None:
    await bans.unban(request.host, request.actor, user_id)
    await request.show(Post(request.say("unban-done", player=mention(request.say, user_id))))


@command("void", parent=MODERATE)
async def ask_to_void(
    request: Request, number: Range[int, 1] | None = None, player: discord.User | None = None
) -> None:
    if player and not number:
        await ask_to_void_all(request, player.id)
        return
    if player or not number:
        raise Refusal("void-unclear")
    say = request.say
    await voids.count(request.host, request.actor, number, None)
    question = say("void-hidden-sure", number=str(number))
    with suppress(Refusal):  # it is in a channel that they cannot see
        match = await lookup.numbered(request.host, request.actor, number)
        names = markup.inert(phrases.opponents(say, match, 0))
        question = say("void-sure", title=phrases.title(say, match), names=names)
    await ask_to_confirm(request, f"{question} {say('void-means')}", action_id("void", number, 0))


@action("ask-void")
async def ask_to_void_all(request: Request, user_id: int) -> None:
    say, count = request.say, await voids.count(request.host, request.actor, None, user_id)
    question = say("void-all-sure", player=mention(say, user_id), count=count)
    await ask_to_confirm(request, f"{question} {say('void-means')}", action_id("void", 0, user_id))


@action("void")
async def void(request: Request, number: int, user_id: int) -> None:
    say = request.say
    decision = await voids.void(
        request.host, request.actor, number or None, None if number else user_id
    )
    undo = Button(say("button-take-back"), action_id("ask-restore", decision.id))
    await request.show(Post(say("void-done", count=decision.games), rows=[[undo]]))


@action("ask-restore")
async def ask_to_restore(request: Request, decision_id: int) -> None:
    say, decision = request.say, await voids.standing(request.host, request.actor, decision_id)
    question = f"{_entry(say, decision)}\n{say('restore-sure')}"
    await ask_to_confirm(request, question, action_id("restore", decision_id))


@action("restore")
async def restore(request: Request, decision_id: int) -> None:
    await voids.restore(request.host, request.actor, decision_id)
    await request.show(Post(request.say("restore-done")))


@command("log", parent=MODERATE)
async def show_log(request: Request) -> None:
    await log_page(request, 0)


@action("decisions", TAPS)
async def log_page(request: Request, page: int) -> None:
    say = request.say
    found = await bans.decisions(request.host, request.actor, page * PAGE, PAGE + 1)
    undoing = [
        Option(say("decision-take-back", number=str(each.id)), action_id("ask-restore", each.id))
        for each in found[:PAGE]
        if each.stands
    ]
    rows: list[Row] = [pager(say, "decisions", page, len(found) > PAGE)]
    rows += [Menu(say("menu-take-back"), undoing)] if undoing else []
    listing = "\n".join(_entry(say, each) for each in found[:PAGE])
    await request.show(Post(listing=listing or say("decisions-none"), rows=rows))


def _entry(say: Words, decision: Decision) -> str:
    player = mention(say, decision.target_id)
    games = say("decision-games", player=player, count=decision.games)
    what = say(
        f"decision-{decision.kind}",
        moderator=mention(say, decision.user_id),
        player=player,
        games=say("decision-game", number=str(decision.match_id)) if decision.match_id else games,
    )
    return f"`{decision.id}` {markup.timestamp(decision.at, 'd')} {what}"
