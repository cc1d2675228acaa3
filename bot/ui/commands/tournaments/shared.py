"""The command group, and finding the tournament that someone means."""

from bot.host.core import Refusal
from bot.store.tournaments import Tournament
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import Suggestions, group
from bot.ui.framework.request import Request

TOURNAMENT = group("tournament")


async def _suggest(request: Request, typed: str) -> Suggestions:
    found = await request.host.read.tournaments.in_guild(request.guild_id)
    labels = {each.id: f"#{each.id} {each.name}" for each in found}
    return [(text, f"#{n}") for n, text in labels.items() if typed.casefold() in text.casefold()]


WHICH = {"tournament": _suggest}


async def find(request: Request, typed: str | int | None) -> Tournament:
    """By number or name. Left out, it is this game's, or the only one that is on, or the last."""
    found = await request.host.read.tournaments.in_guild(request.guild_id)
    if typed is not None:
        text = " ".join(str(typed).casefold().split())
        by_name = [each for each in found if each.name.casefold() == text]
        by_number = [each for each in found if text.lstrip("#").partition(" ")[0] == str(each.id)]
        found = by_number if isinstance(typed, int) or text[:1] == "#" else by_name or by_number
    elif (
        match := await request.host.read.matches.live_in(request.channel_id)
    ) and match.tournament_id:
        found = [each for each in found if each.id == match.tournament_id]
    elif len(ongoing := [each for each in found if each.ongoing]) > 1:
        found = [each for each in ongoing if each.channel_id == request.channel_id]
        if len(found) != 1:
            raise Refusal("which-tournament")
    if not found:
        raise Refusal("no-such-tournament")
    return found[0]


async def ask_to_confirm(request: Request, question: str, target: str) -> None:
    buttons = [
        Button(request.say("button-confirm"), target, Style.danger),
        Button(request.say("button-back"), action_id("dismiss")),
    ]
    await request.tell(Post(question, rows=[buttons]))
