"""/explore: the move picker, on a private board where any side can be played."""

import asyncio
from dataclasses import replace

from bot.host.matches.actions import allowed
from bot.host.refusal import Refusal
from bot.host.study import exploring, records
from bot.host.study.exploring import Variation
from bot.host.study.records import Upload
from bot.runtime.rate_limits import TAPS
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.ui.commands import planning
from bot.ui.commands.replays import chosen_match, ending, game_at, names_and_title, suggest_games
from bot.ui.framework import lookups
from bot.ui.framework.post import Button, Post, Style, action_id, fitted
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.picker import SEPARATOR, Actions, message
from games import picker


@command("explore", complete={"number": suggest_games}, in_dms=True)
async def explore(request: Request, number: int | None = None) -> None:
    match = await chosen_match(request, number)
    await show(request, match, match.seq, [])


@action("explore", TAPS)
async def press_explore(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    await show(request, match, match.seq, [])


@action("explore-from", TAPS)
async def explore_from(request: Request, source: str, seq: int) -> None:
    """In a new message, so that the review that offered it stays."""
    await request.tell(await _board(request, await game_at(request, source), seq, []))


@action("try", TAPS)
@action("try-upload", TAPS)
async def pick(request: Request, variation_id: int, path: str, row: str) -> None:
    tried, choices = (
        await recall(request, variation_id),
        tuple(filter(None, path.split(SEPARATOR))),
    )
    await request.show(
        await _board(request, tried.game, tried.seq, tried.moves, choices, row, tried.id)
    )


@action("tried", TAPS)
@action("tried-upload", TAPS)
async def add_turn(request: Request, variation_id: int, move: str) -> None:
    tried = await recall(request, variation_id)
    await show(request, tried.game, tried.seq, [*tried.moves, move])


@action("rewind", TAPS)
@action("rewind-upload", TAPS)
async def rewind(request: Request, variation_id: int, direction: int) -> None:
    """Take back the variation's last turn; with none, move through the game itself."""
    tried = await recall(request, variation_id)
    if tried.moves:
        await show(request, tried.game, tried.seq, tried.moves[:-1])
        return
    stops = await exploring.stops(request.host, request.actor, tried.game)
    earlier, later = [n for n in stops if n < tried.seq], [n for n in stops if n > tried.seq]
    stop = max(earlier or [0]) if direction < 0 else min(later or [tried.game.seq])
    await show(request, tried.game, stop, [])


@action("keep-line")
async def save_as_plan(request: Request, variation_id: int) -> None:
    tried = await recall(request, variation_id)
    if isinstance(tried.game, Upload) or tried.seq != tried.game.seq:
        raise Refusal("stale")
    await planning.save(request, tried.game, tried.moves)


async def recall(request: Request, variation_id: int) -> Variation:
    in_upload = request.action.endswith("-upload")
    return await exploring.recall(request.host, request.actor, variation_id, in_upload)


async def show(request: Request, match: Match | Upload, seq: int, turns: list[str]) -> None:
    await request.show(await _board(request, match, seq, turns))


async def _board(
    request: Request,
    match: Match | Upload,
    seq: int,
    turns: list[str],
    choices: tuple[str, ...] = (),
    row: str = "",
    variation_id: int | None = None,
) -> Post:
    host, say, game = request.host, request.say, match.rules.name
    found = await exploring.explore(host, request.actor, match, seq, turns)
    ended = ending(say, match) if seq == match.seq else []
    if ended and isinstance(match, Upload):
        last = await asyncio.to_thread(records.shown_after, match.record, seq)
        found = exploring.Explored(last, [])
    state = found.position.state
    stuck = bool(ended or state.outcome) or state.fated
    stage = picker.Stage((), None) if stuck else picker.stage(state, choices)
    if stage.move and choices:  # nothing is at stake, so nothing needs confirming
        return await _board(request, match, seq, [*turns, stage.move])
    variation_id = variation_id or await exploring.note(
        host, request.actor, match, seq, found.moves
    )
    actions = Actions(
        variation_action("try", match, variation_id), variation_action("tried", match, variation_id)
    )
    names, title = names_and_title(say, match)
    ways = [] if stage.back is not None or row else _ways(request, match, seq, found, variation_id)
    post = await message(request, match.rules, found.position, names, stage, row, actions, ways)
    head = [say("explore-heading", title=title, step=seq)]
    head += [f"-# {say(note)}" for note in [f"explore-note-{game}"] if note in say]
    tried = [f"`{phrases.variation(say, found.moves)[-900:]}`"] if found.moves else []
    if ended:
        tail = ended[0]
    elif stuck:
        tail = say("illegal-fated" if state.fated else "explore-over")
    else:
        tail = f"**{phrases.side(say, game, state.turn)}** · {post.content}"
    return replace(post, content=fitted(head, tried, [tail]))


def variation_action(name: str, match: Match | Upload, *arguments: object) -> str:
    return action_id(f"{name}-upload" if isinstance(match, Upload) else name, *arguments)


def _ways(
    request: Request, match: Match | Upload, seq: int, found: exploring.Explored, variation_id: int
) -> list[Button]:
    say, steps = request.say, found.steps
    back = variation_action("rewind", match, variation_id, -1)
    buttons = [Button(say("button-back-step"), back, enabled=bool(seq or steps))]
    if not steps and seq < match.seq:
        buttons.append(
            Button(say("button-on-step"), variation_action("rewind", match, variation_id, 1))
        )
    state = found.position.state
    finished = isinstance(match, Upload) or "review" in allowed(match, request.user_id)
    if finished and not (state.outcome or state.fated):
        play = variation_action("from-here", match, variation_id, state.turn)
        buttons.append(Button(say("button-play-from"), play))
        buttons.append(
            Button(say("button-analyse"), variation_action("analyse", match, variation_id))
        )
    if isinstance(match, Upload):
        return buttons
    seat = match.seat_of(request.user_id)
    replies = seat and steps[1:] and steps[-1].seat == seat.number
    if replies and seq == match.seq and "plan" in allowed(match, request.user_id):
        buttons.append(
            Button(say("button-save-plan"), action_id("keep-line", variation_id), Style.success)
        )
    return buttons
