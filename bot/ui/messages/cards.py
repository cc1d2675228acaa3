"""A lesson's or a puzzle's message: with the picker while there is a move to make."""

from collections.abc import Sequence
from dataclasses import replace

from bot.text import cards
from bot.text.cards import Card
from bot.ui.framework.app import App
from bot.ui.framework.post import Button, Post, fitted, rows_of
from bot.ui.framework.request import Request
from bot.ui.messages.picker import SEPARATOR, Actions, message
from games import picker
from games.picker import Stage
from games.protocol import State
from render import Look

_SIGNS = {True: "✅ ", False: "❌ ", None: ""}


def stage(state: State, path: str) -> Stage:
    return picker.stage(state, tuple(filter(None, path.split(SEPARATOR))))


async def asking(
    request: Request, card: Card, reached: Stage, row: str, actions: Actions, ways: Sequence[Button]
) -> Post:
    """`ways` are offered until something has been chosen, after which the picker has its own."""
    assert card.position is not None
    names, untouched = cards.sides(request.say, card.game), reached.back is None and not row
    post = await message(
        request,
        card.game,
        card.position,
        names,
        reached,
        row,
        actions,
        ways if untouched else (),
        close=not untouched,
    )
    return replace(post, content=fitted(_head(card), [post.content], _notes(card)))


async def telling(
    app: App, look: Look, card: Card, ways: Sequence[Button], file_name: str | None = None
) -> Post:
    pictures = {}
    if card.position:
        picture = await app.renderer.board(card.game, card.position, (), look)
        pictures[file_name or card.game.name] = picture
    content = fitted(_head(card), [f"> {line}" for line in card.told], _notes(card))
    return Post(content, pictures=pictures, rows=rows_of(ways))


def _head(card: Card) -> list[str]:
    text = _SIGNS[card.right] + "\n".join(card.text)
    task = [f"👉 **{card.task}**"] if card.task else []
    return [f"### {card.title}", f"-# {card.place}", text, *task]


def _notes(card: Card) -> list[str]:
    return [f"-# {note}" for note in card.notes]
