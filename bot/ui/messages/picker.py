"""The private move picker's message: the board with the choices marked, and menus of them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import render
from bot.host.positions import Position
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.text import effects, narration, phrases
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import (
    MOST_ROWS,
    ROW_LENGTH,
    Button,
    Post,
    Style,
    action_id,
    fitted,
    rows_of,
)
from bot.ui.framework.request import Request
from bot.ui.messages.menus import Menus, Offer
from games import picker, referee
from games.notation import is_cell, steps
from games.picker import Stage
from games.protocol import PASS, Game, State
from render import Marks, Name

SEPARATOR = "."


@dataclass(frozen=True)
class Actions:
    """What the choices do. Each is an action id that lacks its last arguments."""

    pick: str  # the choices so far, and the board's row to list cells from
    confirm: str  # a whole move
    type: str | None = None  # the plays made so far

    @classmethod
    def playing(cls, match: Match) -> "Actions":
        names = "pick", "confirm", "type"
        return cls(*(action_id(name, match.id, match.version) for name in names))

    def goto(self, path: Sequence[str], row: str = "") -> str:
        return action_id(self.pick, SEPARATOR.join(path), row)

    def play(self, state: State, move: str) -> str:
        """At once, unless it is a pass that ends the game."""
        asks = referee.ended_by_pass(state, move)
        return self.goto(steps(move)) if asks else action_id(self.confirm, move)


async def message(
    request: Request,
    game: Game,
    position: Position,
    names: Sequence[Name],
    stage: Stage,
    row: str,
    actions: Actions,
    extras: Sequence[Button] = (),
    news: Sequence[str] = (),
    close: bool = True,
    shortcuts: bool = True,
) -> Post:
    """`extras` are the caller's own buttons, for the last row.

    With `close`, a chosen piece is shown close up, even one that was the only choice. `news` is
    what has happened since the player's last turn.
    """
    say, state = request.say, position.state
    head, lines = [], [f"> {line}" for line in news]
    lines += effects.cautions(say, game.name, state, names, DISCORD)
    if previewed := stage.move or stage.draft:
        after = state.preview(previewed)
        position = Position(after, after.events)
        head = [say("pick-preview", move=phrases.move(say, previewed))]
        lines = narration.events(say, game.name, after.events, names, DISCORD)
    exits = _exits(say, actions, state, stage, row)
    if actions.type:
        exits.append(Button(say("button-type"), action_id(actions.type, stage.draft or "")))
    exits += extras
    if stage.move:
        tail = effects.ending(say, game.name, state, stage.move, names, DISCORD)
        confirm = Button(
            say("button-confirm"), action_id(actions.confirm, stage.move), Style.success
        )
        offer, exits = Offer(), [confirm, *exits]
    else:
        plays = await asyncio.to_thread(picker.plays, state, stage)
        menus = Menus(say, game.name, stage, actions.goto, shortcuts)
        tail = [_prompt(say, stage, actions)]
        offer = menus.offer(plays, MOST_ROWS - len(rows_of(exits)), row)
        if offer.more:  # which takes a button, and perhaps a row
            offer = menus.offer(plays, MOST_ROWS - 1 - len(exits) // ROW_LENGTH, row)
    if offer.more:
        exits.insert(0, Button(say("button-more"), actions.goto(stage.path, offer.more)))
    picture = await request.app.renderer.draw(
        partial(_picture, game, position, names, request.look, _marks(stage, offer), close)
    )
    return Post(
        fitted(head, lines, tail),
        pictures={game.name: picture},
        rows=[*offer.rows, *rows_of(exits)],
    )


def _marks(stage: Stage, offer: Offer) -> Marks:
    """With a piece in hand, its destinations are ringed. Before that, rings would be everywhere."""
    chosen = () if stage.move else tuple(filter(is_cell, stage.open_play))
    named = tuple(sorted({*offer.cells, *chosen}))
    return Marks(options=stage.options if chosen else (), chosen=chosen, named=named)


def _picture(
    game: Game,
    position: Position,
    names: Sequence[Name],
    look: render.Look,
    marks: Marks,
    close: bool,
) -> render.Picture:
    state, events = position.state, position.events
    closeup = render.closeup(game, state, look, events, marks) if close and marks.chosen else None
    return closeup or render.board(game, state, look, names=names, events=events, marks=marks)


def _prompt(say: Words, stage: Stage, actions: Actions) -> str:
    so_far = stage.open_play
    if not all(is_cell(option) or option == PASS for option in stage.options):
        asking = "word"
    elif so_far:
        asking = "destination" if is_cell(so_far[-1]) else "cell"
    elif stage.draft:  # only a game's own turn can be finished with /move
        asking = "second" if actions.type else "second-here"
    else:
        asking = "piece"
    chosen = " → ".join(f"**{s if is_cell(s) else say(f'word-{s}')}**" for s in so_far)
    return " ".join(filter(None, [chosen and f"{chosen} ·", say(f"pick-{asking}")]))


def _exits(say: Words, actions: Actions, state: State, stage: Stage, row: str) -> list[Button]:
    buttons, back = [], stage.path if row else stage.back
    if PASS in stage.options and stage.draft:  # its preview is the one on show
        target = actions.play(state, f"{stage.draft},{PASS}")
        buttons.append(Button(say("button-end-turn"), target, Style.success))
    elif PASS in stage.options:
        buttons.append(Button(say("button-pass"), actions.goto([PASS])))
    if back is not None and (row or not stage.draft or stage.open_play):
        buttons.append(Button(say("button-back"), actions.goto(back)))
    if stage.draft or "," in (stage.move or ""):
        buttons.append(Button(say("button-start-over"), actions.goto(())))
    return buttons
