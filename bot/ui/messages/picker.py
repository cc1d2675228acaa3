"""The private move picker's message: the board with the options marked, and a button for each."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.host.core import Position
from bot.locales import Words
from bot.store.matches import Match
from bot.text import narration, phrases
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, Style, action_id, fitted, rows_of
from bot.ui.framework.request import Request
from games.notation import is_cell
from games.picker import Stage
from games.protocol import PASS, Game
from render import Marks, Name

SEPARATOR = "."
MOST_BUTTONS = 20  # four rows, and the fifth is for Back. More choices go by the board's rows


@dataclass(frozen=True)
class Actions:
    """What the buttons do. Each is an action id that lacks its last arguments."""

    pick: str  # the choices so far, and a row
    confirm: str  # a whole move
    type: str | None = None  # the plays made so far

    @classmethod
    def playing(cls, match: Match) -> "Actions":
        names = "pick", "confirm", "type"
        return cls(*(action_id(name, match.id, match.version) for name in names))

    def goto(self, path: Sequence[str], row: str = "") -> str:
        return action_id(self.pick, SEPARATOR.join(path), row)


async def message(
    request: Request,
    game: Game,
    position: Position,
    names: Sequence[Name],
    stage: Stage,
    row: str,
    actions: Actions,
) -> Post:
    say = request.say
    lines: list[str] = []
    if previewed := stage.move or stage.draft:
        after = position.state.preview(previewed)
        position = Position(after, after.events)
        lines = narration.events(say, game.name, after.events, names, DISCORD)
    head = [say("pick-preview", move=phrases.move(say, previewed))] if previewed else []
    options = [option for option in stage.options if option != PASS and option.startswith(row)]
    if stage.move:
        confirm = action_id(actions.confirm, stage.move)
        choices, tail = [Button(say("button-confirm"), confirm, Style.success)], []
    else:
        choices = _choices(say, actions, stage, options)
        tail = _prompt(say, stage, options)
    marks = Marks(
        options=tuple(filter(is_cell, options)),
        chosen=() if stage.move else tuple(filter(is_cell, stage.open_play)),
    )
    picture = await request.app.renderer.board(game, position, names, request.look, marks)
    return Post(
        fitted(head, lines, tail),
        pictures={game.name: picture},
        rows=[*rows_of(choices), _exits(say, actions, stage, row)],
    )


def _label(say: Words, step: str) -> str:
    return step if is_cell(step) else say(f"word-{step}")


def _choices(say: Words, actions: Actions, stage: Stage, options: list[str]) -> list[Button]:
    if len(options) > MOST_BUTTONS:
        letters = sorted({option[0] for option in options})
        return [
            Button(say("button-row", row=row), actions.goto(stage.path, row), Style.primary)
            for row in letters
        ]
    if all(map(is_cell, options)):
        options = sorted(options, key=lambda cell: (cell[0], int(cell[1:])))
    return [
        Button(_label(say, option), actions.goto((*stage.path, option)), Style.primary)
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


def _exits(say: Words, actions: Actions, stage: Stage, row: str) -> list[Button]:
    back = stage.path if row else stage.back
    buttons = [] if back is None else [Button(say("button-back"), actions.goto(back))]
    if PASS in stage.options and stage.draft:  # its preview is the one on show
        target = action_id(actions.confirm, f"{stage.draft},{PASS}")
        buttons.append(Button(say("button-end-turn"), target, Style.success))
    elif PASS in stage.options:
        buttons.append(Button(say("button-pass"), actions.goto([PASS])))
    if actions.type:
        buttons.append(Button(say("button-type"), action_id(actions.type, stage.draft or "")))
    return buttons
