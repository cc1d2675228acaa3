"""/play, the buttons of a challenge, rematches, and resuming a stranded game."""

from contextlib import suppress
from typing import cast, get_args

import discord

from bot.host.actor import SYSTEM
from bot.host.matches import challenges, lookup, notices, placement, rematches
from bot.host.matches.notices import Update
from bot.host.matches.terms import Terms
from bot.host.refusal import Refusal
from bot.host.timing.clocks import PRESETS, Clock
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.ui.delivery import replies
from bot.ui.framework import apologies, lookups, venue
from bot.ui.framework.registry import Suggestions, action, command
from bot.ui.framework.request import Request
from bot.ui.messages import challenge
from games.ai import LEVELS
from games.catalog import GAMES
from games.protocol import Value


async def suggest_clocks(request: Request, typed: str) -> Suggestions:
    texts = [preset for preset in PRESETS if preset.startswith(typed.strip().lower())]
    with suppress(Refusal):
        texts.insert(0, str(Clock.parse(phrases.unlabelled_clock(typed))))
    return [(phrases.clock(request.say, text), text) for text in dict.fromkeys(texts)]


def read_clock(request: Request, typed: str | None) -> str:
    """A clock in its stored form. Discord sends a suggestion's label if the command is edited."""
    return str(Clock.parse(phrases.unlabelled_clock(typed))) if typed else request.server.clock


def given(**options: Value | None) -> dict[str, Value]:
    return {name: value for name, value in options.items() if value is not None}


@command(
    "play",
    choices={
        "game": list(GAMES),
        "computer": LEVELS,
        "first": get_args(challenges.First),
    },
    complete={"clock": suggest_clocks},
    in_dms=True,
)
async def start_game(
    request: Request,
    game: str,
    opponent: discord.User | None = None,
    opponent2: discord.User | None = None,
    computer: str | None = None,
    first: str = "random",
    clock: str | None = None,
    rated: bool = False,
    **options: Value | None,
) -> None:
    invited = [user for user in (opponent, opponent2) if user]
    if any(user.bot for user in invited):
        raise Refusal("bot-opponent")
    result = await challenges.challenge(
        request.host,
        request.actor,
        await venue.enter(request),
        Terms(game, given(**options), read_clock(request, clock), rated),
        invited=[request.member_for(user) for user in invited],
        computer=computer,
        first=cast(challenges.First, first),
        replying=True,
    )
    await _announce(request, result, "challenge-met")


async def _announce(request: Request, result: Update | Match, if_theirs: str) -> None:
    """Someone else's challenge has a message already, so its new player is only shown the way."""
    match = result.match if isinstance(result, Update) else result
    if isinstance(result, Update) and match.channel_id == request.channel_id:
        await replies.show(request, result)
    elif match.seats[match.challenger or 0].user_id == request.user_id:
        await replies.show_challenge(request, match)
    else:
        if isinstance(result, Update):
            await notices.release(request.host, SYSTEM, match)
        await request.tell(apologies.pointer(request, match, if_theirs))


@action("accept")
async def accept(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    result = await challenges.accept(request.host, request.actor, match, replying=True)
    if isinstance(result, Update):
        await replies.show(request, result, leaving=challenge.post(request.aloud, result.match))
    else:
        await request.replace(challenge.post(request.aloud, result))


async def _turn_down(request: Request, match_id: int, cancelling: bool) -> None:
    match = await lookups.numbered(request, match_id)
    match = await challenges.turn_down(
        request.host, request.actor, match, cancelling, replying=True
    )
    await request.replace(challenge.post(request.aloud, match))


@action("decline")
async def decline(request: Request, match_id: int) -> None:
    await _turn_down(request, match_id, cancelling=False)


@action("cancel")
async def cancel(request: Request, match_id: int) -> None:
    await _turn_down(request, match_id, cancelling=True)


@action("rematch")
async def rematch(request: Request, match_id: int) -> None:
    old = await lookups.numbered(request, match_id)
    try:
        result = await rematches.ask(request.host, request.actor, old, replying=True)
    except Refusal:  # which may be about a rematch that has been asked for already
        request.subject = await lookup.rematch_of(request.host, request.actor, old) or old
        raise
    await _announce(request, result, "rematch-accepted")


@action("resume")
async def resume(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    result = await placement.resume(
        request.host, request.actor, match, await venue.enter(request), replying=True
    )
    if isinstance(result, Update):
        await replies.show(request, result)
    else:
        await request.tell(request.say("resumed-in-thread"))
