"""Taking a turn forward, however it was begun: to the next choice, or to the board."""

from dataclasses import replace

import discord

from bot.host.matches import agenda, placement, play
from bot.host.notices import Update
from bot.host.study import lessons
from bot.runtime.rate_limits import TAPS
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.text.lessons import offer
from bot.ui.delivery import replies
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.request import Request
from bot.ui.messages import direct
from bot.ui.messages.picker import Actions, message
from games import notation, picker, referee
from games.protocol import PASS


async def send(
    request: Request, match: Match, text: str, careful: bool, whole: bool = False
) -> None:
    """A `whole` turn has been on show as it is, so the draft does not join it."""
    at_home = match.channel_id == request.channel_id
    seen = replace(match, draft=None) if whole else match
    result = await play.move(
        request.host,
        seen,
        request.user_id,
        text,
        replying=at_home,
        at=request.received,
        careful=careful,
    )
    if isinstance(result, play.Draft):
        request.spend(TAPS)
        await pick(request, match, notation.steps(result.move), asking=True)
        return
    notes = (
        _dropped(request, match, await play.read(request.host, seen, text)) if match.draft else []
    )
    if request.from_private_message or not at_home:
        await _leave(request, result, await _played(request, match, notes))
        return
    if notes:
        await request.tell("\n".join(notes))
    await replies.show(request, result)


async def _leave(request: Request, update: Update, played: Post) -> None:
    if update.match.channel_id == request.channel_id:
        await replies.show(request, update, leaving=played)
    else:
        await request.show(played)


async def _played(request: Request, match: Match, notes: list[str]) -> Post:
    say, buttons = request.say, []
    waiting = await agenda.waiting(request.host, request.user_id, request.scope)
    if others := [other for other in waiting if other.id != match.id]:
        label = say("button-next-game", count=len(others))
        buttons.append(Button(label, action_id("next", match.id), Style.primary))
    if match.channel_id != request.channel_id and match.channel_id:
        buttons.append(Button(say("button-open"), markup.link(match.guild_id, match.channel_id)))
    played = say("move-played", title=phrases.title(say, match))
    return Post("\n".join([played, *notes]), rows=[buttons])


def _dropped(request: Request, match: Match, move: str | None) -> list[str]:
    draft = play.dropped_by(match, move)
    return [request.say("draft-dropped", move=phrases.move(request.say, draft))] if draft else []


async def pick(
    request: Request, match: Match, choices: tuple[str, ...], row: str = "", asking: bool = False
) -> None:
    play.seat_on_turn(match, request.user_id)
    position = await request.host.position(match)
    stage = picker.stage(position.state, choices)
    asking = asking or request.person.confirm or not choices or stage.move == PASS
    if stage.move and not asking and not referee.ended_by_pass(position.state, stage.move):
        await send(request, match, stage.move, careful=False, whole=True)
        return
    notes = _dropped(request, match, stage.move or stage.draft)
    if stage.move is None:
        await play.keep_draft(request.host, match, stage.draft)
    names, actions = phrases.seat_names(request.say, match), Actions.playing(match)
    extras = []
    if not choices and await lessons.offer(request.host, match, request.user_id):
        notes.append(f"🎓 {offer(request.say, match.game, timed=match.deadline is not None)}")
        extras.append(Button(request.say("button-learn"), action_id("learn", match.game)))
    post = await message(request, match.rules, position, names, stage, row, actions, extras)
    if request.in_dm or match.channel_id != request.channel_id:
        notes.insert(0, direct.heading(request, match))
    try:
        await request.show(replace(post, content="\n".join([*notes, post.content])))
    except (discord.HTTPException, TimeoutError) as error:
        if getattr(error, "status", 500) >= 500:  # never anything that a player can cause
            await placement.unanswered(request.host, match, request.received)
        raise


async def go_on(request: Request, match: Match) -> None:
    await pick(request, match, notation.steps(match.draft) if match.draft else ())
