"""Pictures for the page. However many people ask for one, it is drawn once."""

import asyncio
from base64 import b64encode
from collections import OrderedDict
from collections.abc import Hashable
from functools import cache

from bot.host.positions import Position
from bot.locales import Words
from bot.runtime.renderer import Renderer
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.web import messages
from games.catalog import VERSIONS
from render import Look, Picture, parts

_KEPT = 100  # of about 70 kB each


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def image(picture: Picture) -> messages.Image:
    return {"picture": data_url(picture.data), "alt": picture.alt}


@cache
def icons(game: tuple[str, int]) -> messages.Icons:
    words, seats = parts.word_icons(VERSIONS[game]), parts.seat_icons(VERSIONS[game])
    return {
        "words": {w: data_url(png) for w, png in words.items()},
        "seats": [*map(data_url, seats)],
    }


class Pictures:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._drawn: OrderedDict[Hashable, asyncio.Task[Picture]] = OrderedDict()

    async def board(
        self, match: Match, position: Position, which: Hashable, say: Words, theme: str
    ) -> Picture:
        """`which` tells this position from the others of the match's present version."""
        names, aborted = phrases.seat_names(say, match), match.status == "aborted" and not which
        key = match.id, match.version, which, say, theme, *names
        if key not in self._drawn:
            drawing = self._renderer.board(
                match.rules, position, names, Look(say, theme), None, aborted, cards=False
            )
            self._drawn[key] = asyncio.create_task(drawing)
        self._drawn.move_to_end(key)
        picture = self._drawn[key]
        if len(self._drawn) > _KEPT:
            self._drawn.popitem(last=False)
        try:
            return await asyncio.shield(picture)
        except Exception:
            self._drawn.pop(key, None)
            raise
