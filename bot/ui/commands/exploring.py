"""/explore: the move picker, on a private board where any side can be played."""

from dataclasses import replace

from bot.host import exploring, plans
from bot.host.core import Refusal
from bot.runtime.rate_limits import TAPS
from bot.store.matches import Match
from bot.text import phrases
from bot.ui.commands import planning
from bot.ui.commands.replays import chosen_match, suggest_games
from bot.ui.framework import lookups
from bot.ui.framework.post import Button, Style, action_id, fitted
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.picker import SEPARATOR, Actions, message
from games import picker


@command("explore", complete={"number": suggest_games}, in_dms=True)
async def explore(request: Request, number: int | None = None) -> None:
    match = await chosen_match(request, number)
    await _show(request, match, match.seq, [])


@action("explore", TAPS)
async def press_explore(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    await _show(request, match, match.seq, [])


@action("try", TAPS)
async def pick(request: Request, line_id: int, path: str, row: str) -> None:
    match, line = await exploring.recall(request.host, line_id, request.user_id)
    choices = tuple(filter(None, path.split(SEPARATOR)))
    await _show(request, match, line.seq, line.moves, choices, row, line.id)


@action("tried", TAPS)
async def add_turn(request: Request, line_id: int, move: str) -> None:
    match, line = await exploring.recall(request.host, line_id, request.user_id)
    await _show(request, match, line.seq, [*line.moves, move])


@action("rewind", TAPS)
async def rewind(request: Request, line_id: int, direction: int) -> None:
    """Take back the line's last turn; with none, move through the game itself."""
    match, line = await exploring.recall(request.host, line_id, request.user_id)
    if line.moves:
        await _show(request, match, line.seq, line.moves[:-1])
        return
    log = await request.host.read.matches.lines(match)
    choices = [each.seq for each in log if each.seat is not None] + [match.seq]
    earlier, later = [n for n in choices if n < line.seq], [n for n in choices if n > line.seq]
    await _show(
        request, match, max(earlier or [0]) if direction < 0 else min(later or [match.seq]), []
    )


@action("keep-line")
async def keep_line(request: Request, line_id: int) -> None:
    match, line = await exploring.recall(request.host, line_id, request.user_id)
    if line.seq != match.seq:
        raise Refusal("stale")
    await planning.save(request, match, line.moves)


async def _show(
    request: Request,
    match: Match,
    seq: int,
    turns: list[str],
    choices: tuple[str, ...] = (),
    row: str = "",
    line_id: int | None = None,
) -> None:
    host, say = request.host, request.say
    found = await exploring.explore(host, match, seq, turns)
    state = found.position.state
    stuck = bool(state.outcome) or state.fated
    stage = picker.Stage((), None) if stuck else picker.stage(state, choices)
    if stage.move and choices:  # nothing is at stake, so nothing needs confirming
        await _show(request, match, seq, [*turns, stage.move])
        return
    line_id = line_id or await exploring.note(host, match, request.user_id, seq, found.moves)
    actions = Actions(action_id("try", line_id), action_id("tried", line_id))
    names = phrases.seat_names(say, match)
    ways = [] if stage.back is not None or row else _ways(request, match, seq, found, line_id)
    post = await message(request, match.rules, found.position, names, stage, row, actions, ways)
    head = [say("explore-heading", title=phrases.title(say, match), step=seq)]
    head += [f"-# {say(note)}" for note in [f"explore-note-{match.game}"] if note in say]
    tried = [f"`{phrases.line(say, found.moves)[-900:]}`"] if found.moves else []
    if stuck:
        tail = say("illegal-fated" if state.fated else "explore-over")
    else:
        tail = f"**{phrases.side(say, match.game, state.turn)}** · {post.content}"
    await request.show(replace(post, content=fitted(head, tried, [tail])))


def _ways(
    request: Request, match: Match, seq: int, found: exploring.Explored, line_id: int
) -> list[Button]:
    say, seat, steps = request.say, match.seat_of(request.user_id), found.steps
    back = action_id("rewind", line_id, -1)
    buttons = [Button(say("button-back-step"), back, enabled=bool(seq or steps))]
    if not steps and seq < match.seq:
        buttons.append(Button(say("button-on-step"), action_id("rewind", line_id, 1)))
    replies = seat and steps[1:] and steps[-1].seat == seat.number
    if replies and seq == match.seq and plans.allowed(match):
        buttons.append(
            Button(say("button-save-plan"), action_id("keep-line", line_id), Style.success)
        )
    return buttons
