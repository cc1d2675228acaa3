"""The page's own files, read once, and the colours that it shares with the pictures."""

import asyncio
from dataclasses import fields
from functools import cache
from hashlib import sha256
from importlib.resources import files

from aiohttp import web

from bot.locales import words
from games.catalog import GAMES
from render import THEMES, Look, parts

# Not the system's table, which on Windows can call a script plain text.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "html": "text/html"}


class Assets:
    def __init__(self, prefix: str) -> None:
        self._files = {
            file.name: file.read_bytes()
            for file in files(__package__).joinpath("static").iterdir()
            if file.name.partition(".")[2] in _TYPES and not file.name.startswith(".")
        }
        self._page = self._files.pop("index.html").replace(b"{prefix}", prefix.encode())
        self._files["themes.css"] = _themes().encode()

    async def page(self, request: web.Request) -> web.Response:
        """The same for every address, and for everyone. Scripts fill it in."""
        return _served(request, self._page, "text/html")

    async def file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name in self._files:
            return _served(request, self._files[name], _TYPES[name.partition(".")[2]])
        if name.endswith(".png") and name[:-4] in GAMES:
            return _served(request, await asyncio.to_thread(_cover, name[:-4]), "image/png")
        raise web.HTTPNotFound


def _served(request: web.Request, body: bytes, kind: str) -> web.Response:
    headers = {"ETag": f'"{sha256(body).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    charset = None if kind == "image/png" else "utf-8"
    return web.Response(body=body, content_type=kind, charset=charset, headers=headers)


def _themes() -> str:
    return "\n".join(
        f'[data-theme="{name}"] {{ '
        + " ".join(f"--{part.name}: rgb{getattr(theme, part.name)};" for part in fields(theme))
        + " }"
        for name, theme in THEMES.items()
    )


@cache
def _cover(game: str) -> bytes:
    return parts.cover(GAMES[game], Look(words()))
