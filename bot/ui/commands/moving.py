"""Making a move: typed with /move or in a box, or picked from menus. And /next and /board."""

from contextlib import suppress

import discord

from bot.host.matches import actions, agenda, lookup, play
from bot.host.refusal import Refusal
from bot.runtime.rate_limits import TAPS
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.ui.commands import turns
from bot.ui.delivery import replies
from bot.ui.framework import lookups
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import MOST_CHOICES, Suggestions, action, command
from bot.ui.framework.request import Request
from bot.ui.messages import direct
from bot.ui.messages.picker import SEPARATOR, Actions
from games import notation
from games.completion import complete
from games.protocol import RulesError


async def _waiting_here(request: Request) -> list[Match]:
    if request.in_dm:
        return await agenda.waiting(request.host, request.actor)
    match = await lookup.live_here(request.host, request.actor)
    return [match] if match and agenda.waits_for(match, request.user_id) else []


async def suggest_moves(request: Request, typed: str) -> Suggestions:
    """Where several games wait, each suggestion begins with its game's number."""
    number, typed = lookups.number_in(typed)
    waiting = await _waiting_here(request)
    fitting = [match for match in waiting if number in (None, match.id)][:5]
    found: list[tuple[str, str | int]] = []
    for match in fitting:
        state, mark = (
            (await request.host.position(match)).state,
            f"#{match.id} " * bool(waiting[1:]),
        )
        moves = complete(state, typed, MOST_CHOICES // len(fitting), match.draft)
        found += [(mark + phrases.move(request.say, move), mark + move) for move in moves]
    return found


@command("move", complete={"move": suggest_moves}, allowance=None, in_dms=True)
async def move(request: Request, move: str) -> None:
    number, move = lookups.number_in(move)
    waiting = await _waiting_here(request) if request.in_dm else []
    if number:
        match = await lookups.numbered(request, number)
    elif waiting[1:]:
        raise await _which(request, waiting, move)
    elif waiting:
        match = await request.turn_to(waiting[0])
    elif request.in_dm and await agenda.games(request.host, request.actor):
        raise Refusal("nothing-waits")
    else:
        match = await lookups.live(request)
    await turns.send(request, match, move, "typed")


async def _which(request: Request, waiting: list[Match], text: str) -> Exception:
    """It asks even if the move is legal in just one game, since that may be by mistake."""
    request.spend(TAPS)
    targets = {}
    for match in waiting:
        with suppress(RulesError):
            line = play.notation_of((await request.host.position(match)).state, match, text)
            targets[match.id] = Actions.playing(match).goto(notation.steps(line))
    fitting = [match for match in waiting if match.id in targets]
    if not fitting:
        return Refusal("legal-nowhere", count=len(waiting))
    return lookups.WhichGame(lookups.options(request, fitting, lambda match: targets[match.id]))


@action("move", TAPS)
async def open_picker(request: Request, match_id: int, version: int) -> None:
    await turns.go_on(request, await lookups.numbered(request, match_id, version))


@action("pick", TAPS)
async def pick(request: Request, match_id: int, version: int, path: str, row: str) -> None:
    choices = tuple(filter(None, path.split(SEPARATOR)))
    await turns.pick(request, await lookups.numbered(request, match_id, version), choices, row)


@action("confirm", allowance=None)
async def confirm(request: Request, match_id: int, version: int, move: str) -> None:
    match = await lookups.numbered(request, match_id, version)
    await turns.send(request, match, move, "confirmed")


@action("type", TAPS)
async def open_box(request: Request, match_id: int, version: int, draft: str) -> None:
    match, say = await lookups.numbered(request, match_id, version), request.say
    actions.require(match, request.user_id, "move")
    draft = draft or match.draft or ""
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="move",
        default=f"{draft}," if draft else None,
        placeholder=say(f"example-{match.game}"),
        max_length=notation.MAX_MOVE_LENGTH,
    )
    title, custom_id = phrases.title(say, match), action_id("typed", match.id, match.version)
    form = discord.ui.Modal(title=title, custom_id=custom_id)
    label = discord.ui.Label(
        text=say("box-label"), description=say("draft-in-box") if draft else None, component=box
    )
    await request.ask(form.add_item(label))


@action("typed", allowance=None)
async def typed(request: Request, match_id: int, version: int) -> None:
    match = await lookups.numbered(request, match_id, version)
    await turns.send(request, match, request.typed, "edited")


@command("next", in_dms=True)
async def next_game(request: Request) -> None:
    await next_after(request, 0)


@action("next", TAPS)
@action("skip", TAPS)
async def next_after(request: Request, match_id: int) -> None:
    """The game just played in comes last, though the computer may have answered already.

    Skipping goes on down the list, so that two hard positions cannot hide a third game.
    """
    waiting = await agenda.waiting(request.host, request.actor)
    if not waiting:
        await request.show(Post(request.say("refused-nothing-waits")))
        return
    numbers = [match.id for match in waiting]
    if request.action == "skip" and match_id in numbers:
        match = waiting[(numbers.index(match_id) + 1) % len(waiting)]
    else:
        match = min(waiting, key=lambda each: each.id == match_id)
    await turns.go_on(request, await request.turn_to(match))


@command("board", in_dms=True)
async def board(request: Request) -> None:
    await show_board(request, (await lookups.latest(request, "board")).id)


@action("board")
async def show_board(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    if match.channel_id == request.channel_id:
        await replies.show_again(request, match)
    else:
        await request.show(await direct.board(request.app, request.say, match))
