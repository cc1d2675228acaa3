"""Making a move: typed with /move or in a box, or picked with buttons. And /board."""

from typing import Any, cast

import discord

from bot.host import placement, play
from bot.runtime.rate_limits import TAPS
from bot.store.matches import Match
from bot.text import phrases
from bot.ui.delivery import replies
from bot.ui.framework import lookups
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import MOST_CHOICES, Suggestions, action, command
from bot.ui.framework.request import Request
from bot.ui.messages.picker import SEPARATOR, Actions, message
from games import notation, picker
from games.completion import complete
from games.protocol import PASS


async def suggest_moves(request: Request, typed: str) -> Suggestions:
    match = await request.host.read.matches.live_in(request.channel_id)
    if not (match and match.on_turn and match.on_turn.user_id == request.user_id):
        return []
    state = (await request.host.position(match)).state
    moves = complete(state, typed, MOST_CHOICES, match.draft)
    return [(phrases.move(request.say, move), move) for move in moves]


@command("move", complete={"move": suggest_moves}, allowance=None)
async def move(request: Request, move: str) -> None:
    await _play(request, await lookups.live(request), move)


async def _play(request: Request, match: Match, text: str) -> None:
    result = await play.move(
        request.host, match, request.user_id, text, replying=True, at=request.received
    )
    if isinstance(result, play.Draft):
        request.spend(TAPS)
        await _pick(request, match, notation.steps(result.move))
    elif request.from_private_message:
        await replies.show(request, result, leaving=Post(request.say("move-played")))
    else:
        await replies.show(request, result)


async def _pick(request: Request, match: Match, choices: tuple[str, ...], row: str = "") -> None:
    play.seat_on_turn(match, request.user_id)
    position = await request.host.position(match)
    stage = picker.stage(position.state, choices)
    if stage.move not in (None, PASS) and choices and not request.person.confirm:
        await confirm(request, match.id, match.version, stage.move or "")
        return
    if stage.move is None:  # so that a second play typed next joins the first
        await play.keep_draft(request.host, match, stage.draft)
    names, actions = phrases.seat_names(request.say, match), Actions.playing(match)
    post = await message(request, match.rules, position, names, stage, row, actions)
    try:
        await request.show(post)
    except (discord.HTTPException, TimeoutError) as error:
        if getattr(error, "status", 500) >= 500:  # never anything that a player can cause
            await placement.unanswered(request.host, match, request.received)
        raise


@action("move", TAPS)
async def open_picker(request: Request, match_id: int, version: int) -> None:
    await _pick(request, await lookups.numbered(request, match_id, version), ())


@action("pick", TAPS)
async def pick(request: Request, match_id: int, version: int, path: str, row: str) -> None:
    choices = tuple(filter(None, path.split(SEPARATOR)))
    await _pick(request, await lookups.numbered(request, match_id, version), choices, row)


@action("confirm", allowance=None)
async def confirm(request: Request, match_id: int, version: int, move: str) -> None:
    match = await lookups.numbered(request, match_id, version)
    match.draft = None  # a button or a box shows the whole turn, so nothing unseen joins it
    await _play(request, match, move)


@action("type", TAPS)
async def open_box(request: Request, match_id: int, version: int, draft: str) -> None:
    match, say = await lookups.numbered(request, match_id, version), request.say
    play.seat_on_turn(match, request.user_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="move",
        default=f"{draft}," if draft else None,
        placeholder=say(f"example-{match.game}"),
        max_length=notation.MAX_MOVE_LENGTH,
    )
    title, custom_id = say(f"game-{match.game}"), action_id("typed", match.id, match.version)
    form = discord.ui.Modal(title=title, custom_id=custom_id)
    await request.ask(form.add_item(discord.ui.Label(text=say("box-label"), component=box)))


@action("typed", allowance=None)
async def typed(request: Request, match_id: int, version: int) -> None:
    (field,) = cast(dict[str, Any], request.interaction.data)["components"]
    await confirm(request, match_id, version, field["component"]["value"])


@command("board")
async def board(request: Request) -> None:
    await replies.show_again(request, await lookups.latest(request))
