"""/play, the buttons of a challenge, rematches, and resuming a stranded game."""

from contextlib import suppress
from typing import cast, get_args

import discord
from discord.app_commands import Range

from bot.host.actor import SYSTEM
from bot.host.matches import challenges, lookup, notices, placement, rematches
from bot.host.matches.notices import Update
from bot.host.matches.terms import Terms
from bot.host.refusal import Refusal
from bot.host.standing_seeks.choosing import MOST_KEPT
from bot.host.timing.clocks import PRESETS, Clock
from bot.store.rows.matches import First, Match
from bot.text import phrases
from bot.ui.commands import seeking
from bot.ui.delivery import replies
from bot.ui.framework import apologies, lookups, venue
from bot.ui.framework.post import Post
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
    choices={"game": list(GAMES), "computer": LEVELS, "first": get_args(First)},
    complete={"clock": suggest_clocks},
    in_dms=True,
)
async def start_game(
    request: Request,
    game: str,
    opponent: discord.User | None = None,
    opponent2: discord.User | None = None,
    computer: str | None = None,
    anywhere: bool = False,
    guest: bool = False,
    keep: Range[int, 0, MOST_KEPT] | None = None,
    first: str = "random",
    clock: str | None = None,
    rated: bool = False,
    **options: Value | None,
) -> None:
    invited = [user for user in (opponent, opponent2) if user]
    if any(user.bot for user in invited):
        raise Refusal("bot-opponent")
    if guest and request.app.site is None:
        raise Refusal("guests-need-page")
    terms = Terms(game, given(**options), read_clock(request, clock), rated)
    if keep is not None:
        if invited or computer or guest:
            raise Refusal("keep-names-nobody")
        await seeking.keep(request, terms, keep, cast(First, first), anywhere)
        return
    result = await challenges.challenge(
        request.host,
        request.actor,
        await venue.enter(request),
        terms,
        invited=[request.member_for(user) for user in invited],
        computer=computer,
        guest=guest,
        anywhere=anywhere,
        first=cast(First, first),
        replying=True,
    )
    match = notices.match_of(result)
    if not guest or challenges.is_posted(match):
        await _announce(request, result, "challenge-met")
    if guest:
        await seeking.give_links(request, match.id)
    elif not invited and len(match.people) == 1:
        await seeking.offer_near(request, match)


async def _announce(request: Request, result: Update | Match, if_theirs: str) -> None:
    """A challenge may have a message in this server already. Its new player is then led to it."""
    match = notices.match_of(result)
    mine = match.challenger_seat.user_id == request.user_id
    first_here = match.pooled and not (match.rematch_of or match.people_in(match.guild_id)[1:])
    if isinstance(result, Update) and match.channel_id == request.channel_id:
        await replies.show(request, result)
    elif mine or first_here:
        await replies.show_challenge(request, match)
    else:
        if isinstance(result, Update):
            await notices.release(request.host, SYSTEM, match)
        await request.tell(apologies.pointer(request, match, if_theirs))


def _post(request: Request, match: Match) -> Post:
    return challenge.post(request.aloud, match, request.server)


@action("invitation")
async def show_invitation(request: Request, match_id: int) -> None:
    """Nobody accepts without seeing the terms."""
    match = await lookups.numbered(request, match_id)
    await request.show(challenge.post(request.say, match, request.server, direct=True))


@action("accept")
async def accept(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    on_post = match.channel_id == request.channel_id and not request.from_private_message
    result = await challenges.accept(request.host, request.actor, match, replying=on_post)
    if not on_post:  # in a DM, or in a list
        await request.show(apologies.pointer(request, notices.match_of(result), "seat-is-yours"))
    elif isinstance(result, Update):
        await replies.show(request, result, leaving=_post(request, result.match))
    else:
        await request.replace(_post(request, result))


async def _turn_down(request: Request, match_id: int, cancelling: bool) -> None:
    match = await lookups.numbered(request, match_id)
    match = await challenges.turn_down(request.host, request.actor, match, cancelling)
    await request.replace(_post(request, match))


@action("decline")
async def decline(request: Request, match_id: int) -> None:
    await _turn_down(request, match_id, cancelling=False)


@action("cancel")
async def cancel(request: Request, match_id: int) -> None:
    await _turn_down(request, match_id, cancelling=True)


@action("rematch")
@action("next-level")
async def rematch(request: Request, match_id: int) -> None:
    old, harder = await lookups.numbered(request, match_id), request.action == "next-level"
    try:
        result = await rematches.ask(request.host, request.actor, old, replying=True, harder=harder)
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
        await request.tell(
            request.say("resumed-waiting" if result.channel_id else "resumed-in-thread")
        )
