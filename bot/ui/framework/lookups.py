"""Finding the match, the ladder or the league that a request means."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import discord

from bot.host.matches import agenda, lookup
from bot.host.refusal import Refusal
from bot.store.rows.ladders import Ladder
from bot.store.rows.leagues import League
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.ui.framework.post import Option, action_id
from bot.ui.framework.request import Request

_Standing = TypeVar("_Standing", Ladder, League)


class WhichGame(Exception):
    """A command in a DM could mean several games. Each option carries it out for one."""

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self.options = options


async def live(request: Request, then: str | None = None) -> Match:
    """The channel's game, or in a DM one's only game. `then` is an action for a choice of game."""
    if request.in_dm:
        found = await agenda.games(request.host, request.actor)
        if found[1:] and then:
            raise WhichGame(options(request, found, lambda match: action_id(then, match.id)))
        if found[1:]:
            raise Refusal("which-game")
        match = next(iter(found), None)
    else:
        match = await lookup.live_here(request.host, request.actor)
    if match is None:
        request.subject = await _last(request)
        raise Refusal("no-game-of-yours" if request.in_dm else "no-game-here")
    return await request.turn_to(match)


async def latest(request: Request, then: str | None = None) -> Match:
    """The current game, or else the last."""
    try:
        return await live(request, then)
    except Refusal:
        if request.subject is None:
            raise
        return await request.turn_to(request.subject)


async def _last(request: Request) -> Match | None:
    if request.in_dm:
        return next(iter(await lookup.ended(request.host, request.actor, 1)), None)
    return await lookup.last_here(request.host, request.actor)


async def of_thread(request: Request) -> Match | None:
    """The game that this thread was made for, finished or not."""
    if not isinstance(request.interaction.channel, discord.Thread):
        return None
    host, actor = request.host, request.actor
    return await lookup.live_here(host, actor) or await lookup.last_here(host, actor)


async def numbered(request: Request, match_id: int, version: int | None = None) -> Match:
    """The match that a button names, provided that it is still as the button saw it."""
    match = await request.turn_to(await lookup.numbered(request.host, request.actor, match_id))
    if version is not None and version != match.version:
        raise Refusal("stale")
    return match


def number_in(text: str) -> tuple[int | None, str]:
    """Typed text may begin with its game, as in `#12 orange-c3`. Returns that, and the rest."""
    found = re.match(r"\s*[#＃]\s*([0-9]{1,15})\b[\s:·]*", text)
    return (int(found[1]), text[found.end() :]) if found else (None, text)


def server_name(request: Request, match: Match) -> str:
    """Only where games of several servers may be side by side."""
    guild = request.app.client.get_guild(match.guild_id) if request.in_dm else None
    return guild.name if guild else ""


def options(
    request: Request, matches: Sequence[Match], target: Callable[[Match], str]
) -> list[Option]:
    say = request.say
    return [
        Option(
            f"{phrases.title(say, match)} · {phrases.opponents(say, match, request.user_id)}",
            target(match),
            server_name(request, match),
        )
        for match in matches
    ]


def _label(each: Ladder | League) -> str:
    return f"#{each.id} {each.name}"


def suggestions(found: Sequence[Ladder | League], typed: str) -> list[tuple[str, str]]:
    return [(_label(e), f"#{e.id}") for e in found if typed.casefold() in _label(e).casefold()]


def named(found: Sequence[_Standing], typed: str) -> list[_Standing]:
    """By a suggestion's value or label, a name, or a bare number."""
    text = " ".join(typed.casefold().split())
    suggested = [each for each in found if text in (f"#{each.id}", _label(each).casefold())]
    by_name = [each for each in found if text == each.name.casefold()]
    return suggested or by_name or [each for each in found if text == str(each.id)]
