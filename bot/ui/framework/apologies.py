"""What someone is told when their command or press has not done what they wanted."""

import logging
from contextlib import suppress

import discord

from bot.host.matches import lookup
from bot.host.refusal import Refusal
from bot.locales import errors
from bot.store.link import StorageError
from bot.store.rows.matches import Match
from bot.text import narration, phrases, refusals
from bot.ui.framework import markup, permissions
from bot.ui.framework.errors import DISCORD_TROUBLE, INVALID_FORM, describe
from bot.ui.framework.lookups import WhichGame
from bot.ui.framework.post import MENU_LENGTH, Button, Menu, Post
from bot.ui.framework.request import Request
from games.lookahead import VariationError
from games.protocol import RulesError
from games.record import RecordError

log = logging.getLogger(__name__)

# What someone runs into when they have not seen that a game has ended.
_TOO_LATE = ("no-game-here", "no-game-of-yours", "game-over", "out-of-time", "stale")


async def post(request: Request, error: Exception) -> Post:
    say = request.say
    if isinstance(error, WhichGame):
        menu = Menu(say("menu-games"), error.options[:MENU_LENGTH])
        return Post(say("which-game"), rows=[menu])
    if isinstance(error, Refusal) and (match := await _subject(request)):
        if error.code == "challenge-closed" and error.facts["why"] == "started":
            return pointer(request, match, "already-started")
        if error.code == "already-accepted":
            return pointer(request, match, "refused-already-accepted")
        if error.code in _TOO_LATE and match.ended_at:
            return _ending(request, match, error.code)
    return Post(_sentence(request, error))


async def _subject(request: Request) -> Match | None:
    """As it is now, if it may still be seen."""
    with suppress(Refusal):
        if request.subject:
            return await lookup.numbered(request.host, request.actor, request.subject.id)
    return None


def pointer(request: Request, match: Match, key: str) -> Post:
    """A sentence about a game or a challenge, with the way to it."""
    say, link = request.say, markup.match_link(match)
    text = say(key, title=phrases.title(say, match))
    if link is None:
        return Post(f"{text} {say('in-games')}")
    return Post(f"{text} {link}", rows=[[Button(say("button-open"), link)]])


def _ending(request: Request, match: Match, code: str) -> Post:
    say = request.say
    first = [say("refused-out-of-time")] if code == "out-of-time" else []
    over = say("already-over", title=phrases.title(say, match))
    result = narration.result(say, match, markup.DISCORD)
    return Post("\n".join([*first, over, *result, f"-# {say('play-another')}"]))


def _sentence(request: Request, error: Exception) -> str:
    say, interaction = request.say, request.interaction
    match error:
        case Refusal():
            return refusals.explain(say, error, markup.DISCORD)
        case RulesError():
            return errors.explain(say, error)
        case RecordError():
            return errors.locate(say, error)
        case VariationError():
            return errors.at_turn(say, error)
        case StorageError():
            log.warning("Could not save a change: %s", error.__cause__)
            return say("refused-storage", trouble=error.trouble)
        case discord.Forbidden() if not request.in_dm:
            needed = permissions.to_post_in(interaction.channel)
            names = permissions.missing(interaction.app_permissions, needed) or " ".join(needed)
            return say("refused-missing-permission", permissions=phrases.permissions(say, names))
    if isinstance(error, DISCORD_TROUBLE) and getattr(error, "code", 0) != INVALID_FORM:
        log.warning("Discord did not take an answer: %s", describe(error))
        return say("refused-discord")
    what = interaction.command.qualified_name if interaction.command else "a button"
    log.error("Unexpected error in %s, in channel %s", what, request.channel_id, exc_info=error)
    return say("apology")
