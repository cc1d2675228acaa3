"""/play, the buttons of a challenge, rematches, and resuming a stranded game."""

from contextlib import suppress
from typing import cast, get_args

import discord

from bot.host import lobby, placement
from bot.host.clocks import PRESETS, Clock
from bot.host.core import Refusal
from bot.host.notices import Update
from bot.store.link import StorageError
from bot.store.matches import Match
from bot.ui import boards, challenges, wording
from bot.ui.registry import Suggestions, action, command
from bot.ui.request import Request
from games.ai import LEVELS
from games.catalog import GAMES
from games.protocol import Value

# The values that any game allows for an option, so a new game's appear by themselves.
FORMS = list(
    dict.fromkeys(
        str(value)
        for game in GAMES.values()
        for option in game.options
        if option.name == "form"
        for value in option.values
    )
)


async def suggest_clocks(request: Request, typed: str) -> Suggestions:
    texts = [preset for preset in PRESETS if preset.startswith(typed.strip().lower())]
    with suppress(Refusal):
        texts.insert(0, str(Clock.parse(typed)))
    return [(wording.clock(request.say, text), text) for text in dict.fromkeys(texts)]


def read_clock(request: Request, typed: str | None) -> str:
    """A clock in its stored form. Discord sends a suggestion's label if the command is edited."""
    labels = {wording.clock(request.say, preset): preset for preset in PRESETS}
    return str(Clock.parse(labels.get(typed, typed) if typed else request.server.clock))


def given(**options: Value | None) -> dict[str, Value]:
    return {name: value for name, value in options.items() if value is not None}


@command(
    "play",
    choices={
        "game": list(GAMES),
        "computer": LEVELS,
        "form": FORMS,
        "first": get_args(lobby.First),
    },
    complete={"clock": suggest_clocks},
)
async def play(
    request: Request,
    game: str,
    opponent: discord.User | None = None,
    opponent2: discord.User | None = None,
    computer: str | None = None,
    size: int | None = None,
    form: str | None = None,
    first: str = "random",
    clock: str | None = None,
    rated: bool = False,
) -> None:
    invited = [user for user in (opponent, opponent2) if user]
    if any(user.bot for user in invited):
        raise Refusal("bot-opponent")
    result = await lobby.challenge(
        request.host,
        request.place(),
        request.member,
        lobby.Terms(game, given(size=size, form=form), read_clock(request, clock), rated),
        invited=[request.member_for(user) for user in invited],
        computer=computer,
        first=cast(lobby.First, first),
        locale=request.locale,
    )
    await _announce(request, result)


async def _announce(request: Request, result: Update | Match) -> None:
    if isinstance(result, Update):
        await boards.show(request, result)
        return
    message_id = await request.publish(challenges.post(request.aloud, result))
    if result.status == "open":
        with suppress(StorageError):  # the challenge stands, and only lacks a link
            async with request.host.change() as change:
                change.matches.shown(result, message_id)


@action("accept")
async def accept(request: Request, match_id: int) -> None:
    match = await request.match(match_id)
    result = await lobby.accept(request.host, match.id, request.member, request.locale)
    if isinstance(result, Update):
        await boards.show(request, result, leaving=challenges.post(request.aloud, result.match))
    else:
        await request.replace(challenges.post(request.aloud, result))


async def _turn_down(request: Request, match_id: int, cancelling: bool) -> None:
    match = await request.match(match_id)
    match = await lobby.turn_down(request.host, match.id, request.user_id, cancelling)
    await request.replace(challenges.post(request.aloud, match))


@action("decline")
async def decline(request: Request, match_id: int) -> None:
    await _turn_down(request, match_id, cancelling=False)


@action("cancel")
async def cancel(request: Request, match_id: int) -> None:
    await _turn_down(request, match_id, cancelling=True)


@action("rematch")
async def rematch(request: Request, match_id: int) -> None:
    old = await request.match(match_id)
    result = await lobby.rematch(request.host, request.place(), old, request.member)
    if (
        isinstance(result, Match)
        and result.seats[result.challenger or 0].user_id != request.user_id
    ):
        await request.tell(request.say("rematch-accepted"))
    else:
        await _announce(request, result)


@action("resume")
async def resume(request: Request, match_id: int) -> None:
    match = await request.match(match_id)
    result = await placement.resume(request.host, match.id, request.user_id, request.place())
    if isinstance(result, Update):
        await boards.show(request, result)
    else:
        await request.tell(request.say("resumed-in-thread"))
