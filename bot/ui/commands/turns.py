"""Taking a turn forward, however it was begun: to the next choice, or to the board."""

from dataclasses import replace

import discord

from bot.host.actor import SYSTEM
from bot.host.matches import actions, agenda, notices, placement, play
from bot.host.matches.notices import Update
from bot.host.study import exploring, lessons
from bot.runtime.rate_limits import TAPS
from bot.store.rows.matches import Match
from bot.text import narration, phrases
from bot.text.lessons import offer
from bot.ui.delivery import replies
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.request import Request
from bot.ui.messages import direct
from bot.ui.messages.picker import Actions, message
from games import notation, picker


async def send(request: Request, match: Match, text: str, entry: play.Entry) -> None:
    host, at_home = request.host, match.channel_id == request.channel_id
    result = await play.move(
        host, request.actor, match, text, entry, replying=at_home, at=request.received
    )
    notes = _dropped(request, result.dropped)
    if isinstance(result, play.Draft):
        request.spend(TAPS)
        await _show(request, match, notation.steps(result.move), "", notes)
    elif not at_home and _is_answered(result.match, request.user_id):
        played = request.say("move-played", title=phrases.title(request.say, match))
        await request.show(
            await direct.board(request.app, request.say, result.match, " ".join([played, *notes]))
        )
    elif request.from_private_message or not at_home:
        await _leave(request, result, await _played(request, match, notes))
    else:
        if notes:
            await request.tell("\n".join(notes))
        await replies.show(request, result)


def _is_answered(match: Match, user_id: int) -> bool:
    """Whether a planned reply has given them the move again, and no DM is on its way to say so."""
    seat = match.on_turn
    return seat is not None and seat.user_id == user_id and notices.way(match, seat) != "dm"


async def _leave(request: Request, update: Update, played: Post) -> None:
    if update.match.channel_id == request.channel_id:
        await replies.show(request, update, leaving=played)
    else:
        await request.show(played)


async def _played(request: Request, match: Match, notes: list[str]) -> Post:
    say, buttons = request.say, []
    waiting = await agenda.waiting(request.host, request.actor)
    if others := [other for other in waiting if other.id != match.id]:
        label = say("button-next-game", count=len(others))
        buttons.append(Button(label, action_id("next", match.id), Style.primary))
    if match.channel_id != request.channel_id and match.channel_id:
        buttons.append(Button(say("button-open"), markup.link(match.guild_id, match.channel_id)))
    played = say("move-played", title=phrases.title(say, match))
    return Post("\n".join([played, *notes]), rows=[buttons])


def _dropped(request: Request, draft: str | None) -> list[str]:
    return [request.say("draft-dropped", move=phrases.move(request.say, draft))] if draft else []


async def pick(request: Request, match: Match, choices: tuple[str, ...], row: str = "") -> None:
    actions.require(match, request.user_id, "move")
    stage = picker.stage((await request.host.position(match)).state, choices)
    if stage.move and choices:
        await send(request, match, stage.move, "picked")
        return
    if stage.move is None or play.dropped_by(match, stage.move):
        await play.set_draft(request.host, request.actor, match, stage.draft)
    notes = _dropped(request, play.dropped_by(match, stage.move or stage.draft))
    await _show(request, match, choices, row, notes)


async def _show(
    request: Request, match: Match, choices: tuple[str, ...], row: str, notes: list[str]
) -> None:
    position = await exploring.recap(request.host, request.actor, match)
    stage = picker.stage(position.state, choices)
    names, targets = phrases.seat_names(request.say, match), Actions.playing(match)
    extras, events = [], () if choices else narration.news(position)
    news = narration.events(request.say, match.game, events, names, markup.DISCORD)
    if not choices and await lessons.offer(request.host, request.actor, match):
        notes.append(f"🎓 {offer(request.say, match.game, timed=match.deadline is not None)}")
        extras.append(Button(request.say("button-learn"), action_id("learn", match.game)))
    if not (stage.move or stage.open_play):
        extras += await _ways_out(request, match)
    post = await message(request, match.rules, position, names, stage, row, targets, extras, news)
    if request.in_dm or match.channel_id != request.channel_id:
        notes.insert(0, direct.heading(request, match))
    try:
        await request.show(replace(post, content="\n".join([*notes, post.content])))
    except (discord.HTTPException, TimeoutError) as error:
        if getattr(error, "status", 500) >= 500:  # never anything that a player can cause
            await placement.unanswered(request.host, SYSTEM, match, request.received)
        raise


async def _ways_out(request: Request, match: Match) -> list[Button]:
    """Explore opens in a message of its own, so that the picker stays."""
    say, explore = request.say, action_id("explore-from", f"m{match.id}", match.seq)
    buttons = [Button(say("button-explore"), explore)]
    waiting = await agenda.waiting(request.host, request.actor)
    if any(other.id != match.id for other in waiting):
        buttons.append(Button(say("button-skip"), action_id("skip", match.id)))
    return buttons


async def go_on(request: Request, match: Match) -> None:
    """Open the picker at the draft, if there is one. Opening it never plays anything."""
    await play.set_draft(request.host, request.actor, match, match.draft)
    await _show(request, match, notation.steps(match.draft) if match.draft else (), "", [])
