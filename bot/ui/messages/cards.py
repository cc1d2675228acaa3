"""A lesson's or a puzzle's message: with the picker while there is a move to make."""

from dataclasses import replace

from bot.locales import Words
from bot.text import cards
from bot.text.cards import Card
from bot.ui.framework.app import App
from bot.ui.framework.post import Button, Post, Style, action_id, fitted, rows_of
from bot.ui.framework.request import Request
from bot.ui.messages.picker import SEPARATOR, Actions, message
from games import picker
from games.picker import Stage
from games.protocol import State
from render import Look

_SIGNS = {True: "✅ ", False: "❌ ", None: ""}


def stage(state: State, path: str) -> Stage:
    return picker.stage(state, tuple(filter(None, path.split(SEPARATOR))))


async def post(request: Request, card: Card, actions: Actions, path: str, row: str) -> Post:
    """The card's own buttons stay until something is picked, after which the picker has its own."""
    if not (card.task and card.position):
        return await telling(request.app, request.look, request.say, card)
    reached = stage(card.position.state, path)
    names, untouched = cards.sides(request.say, card.game), reached.back is None and not row
    extras = _buttons(request.say, card) if untouched else []
    asking = await message(
        request,
        card.game,
        card.position,
        names,
        reached,
        row,
        actions,
        extras,
        close=not untouched,
        shortcuts=False,
    )
    return replace(asking, content=fitted(_head(card), [asking.content], _notes(card)))


async def telling(
    app: App, look: Look, say: Words, card: Card, file_name: str | None = None
) -> Post:
    pictures = {}
    if card.position:
        picture = await app.renderer.board(card.game, card.position, (), look)
        pictures[file_name or card.game.name] = picture
    content = fitted(_head(card), [f"> {line}" for line in card.told], _notes(card))
    return Post(content, pictures=pictures, rows=rows_of(_buttons(say, card)))


def _buttons(say: Words, card: Card) -> list[Button]:
    return [
        Button(
            say(f"button-{choice.label}"),
            action_id(choice.action, *choice.arguments),
            Style.primary if choice.primary else Style.secondary,
            choice.enabled,
        )
        for choice in card.choices
    ]


def _head(card: Card) -> list[str]:
    text = _SIGNS[card.right] + "\n".join(card.text)
    task = [f"👉 **{card.task}**"] if card.task else []
    return [f"### {card.title}", f"-# {card.place}", text, *task]


def _notes(card: Card) -> list[str]:
    return [f"-# {note}" for note in card.notes]
