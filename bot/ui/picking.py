"""The private move picker's message: the board with the options marked, and a button for each."""

from collections.abc import Sequence

from bot.host.core import Position
from bot.locales import Words
from bot.store.matches import Match
from bot.ui import boards, story, wording
from bot.ui.post import Button, Post, Style, action_id, rows_of
from bot.ui.request import Request
from games.notation import is_cell
from games.picker import Stage
from games.protocol import PASS
from render import Marks

SEPARATOR = "."
MOST_BUTTONS = 20  # four rows, and the fifth is for Back. More choices go by the board's rows


async def post(request: Request, match: Match, position: Position, stage: Stage, row: str) -> Post:
    say = request.say
    lines: list[str] = []
    if previewed := stage.move or stage.draft:
        after = position.state.preview(previewed)
        position = Position(after, after.events)
        names = [wording.seat_name(say, seat) for seat in match.seats]
        lines = story.events(say, match.game, after.events, names)
    head = [say("pick-preview", move=wording.move(say, previewed))] if previewed else []
    options = [option for option in stage.options if option != PASS and option.startswith(row)]
    if stage.move:
        confirm = action_id("confirm", match.id, match.version, stage.move)
        choices, tail = [Button(say("button-confirm"), confirm, Style.success)], []
    else:
        choices = _choices(say, match, stage, options)
        tail = _prompt(say, stage, options)
    marks = Marks(
        options=tuple(filter(is_cell, options)),
        chosen=() if stage.move else tuple(filter(is_cell, stage.open_play)),
    )
    return Post(
        story.fitted(head, lines, tail),
        pictures=await boards.picture(request.app, match, position, request.look, say, marks),
        rows=[*rows_of(choices), _exits(say, match, stage, row)],
    )


def _goto(match: Match, path: Sequence[str], row: str = "") -> str:
    return action_id("pick", match.id, match.version, SEPARATOR.join(path), row)


def _label(say: Words, step: str) -> str:
    return step if is_cell(step) else say(f"word-{step}")


def _choices(say: Words, match: Match, stage: Stage, options: list[str]) -> list[Button]:
    if len(options) > MOST_BUTTONS:
        letters = sorted({option[0] for option in options})
        return [
            Button(say("button-row", row=row), _goto(match, stage.path, row), Style.primary)
            for row in letters
        ]
    if all(map(is_cell, options)):
        options = sorted(options, key=lambda cell: (cell[0], int(cell[1:])))
    return [
        Button(_label(say, option), _goto(match, (*stage.path, option)), Style.primary)
        for option in options
    ]


def _prompt(say: Words, stage: Stage, options: list[str]) -> list[str]:
    so_far = stage.open_play
    if not all(map(is_cell, options)):
        asking = "word"
    elif so_far:
        asking = "destination" if is_cell(so_far[-1]) else "cell"
    else:
        asking = "second" if stage.draft else "piece"
    chosen = " → ".join(f"**{_label(say, step)}**" for step in so_far)
    question = " ".join(filter(None, [chosen and f"{chosen} ·", say(f"pick-{asking}")]))
    return [f"{question} {say('pick-row')}" if len(options) > MOST_BUTTONS else question]


def _exits(say: Words, match: Match, stage: Stage, row: str) -> list[Button]:
    back = stage.path if row else stage.back
    buttons = [] if back is None else [Button(say("button-back"), _goto(match, back))]
    if PASS in stage.options and stage.draft:  # its preview is the one on show
        target = action_id("confirm", match.id, match.version, f"{stage.draft},{PASS}")
        buttons.append(Button(say("button-end-turn"), target, Style.success))
    elif PASS in stage.options:
        buttons.append(Button(say("button-pass"), _goto(match, [PASS])))
    typing = action_id("type", match.id, match.version, stage.draft or "")
    return [*buttons, Button(say("button-type"), typing)]
