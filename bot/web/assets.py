"""The page's own files, read once, and the colours that it shares with the pictures."""

import asyncio
import json
from dataclasses import fields
from functools import cache
from hashlib import sha256
from importlib.resources import files

from aiohttp import web

from bot.locales import words
from games.catalog import GAMES
from render import THEMES, Look, parts

# Not the system's table, which on Windows can call a script plain text.
_TYPES = {
    "js": "text/javascript",
    "css": "text/css",
    "svg": "image/svg+xml",
    "html": "text/html",
    "woff2": "font/woff2",
    "webmanifest": "application/manifest+json",
}
_ICONS = {f"icon-{size}.png": size for size in (180, 192, 512)}


class Assets:
    def __init__(self, prefix: str) -> None:
        self._files = {
            file.name: file.read_bytes()
            for file in files(__package__).joinpath("static").iterdir()
            if file.name.partition(".")[2] in _TYPES and not file.name.startswith(".")
        }
        self._page = self._files.pop("index.html").replace(b"{prefix}", prefix.encode())
        self._files["themes.css"] = _themes().encode()
        self._files["app.webmanifest"] = _manifest(prefix).encode()

    async def page(self, request: web.Request) -> web.Response:
        """The same for every address, and for everyone. Scripts fill it in."""
        return _served(request, self._page, "text/html")

    async def file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name in self._files:
            return _served(request, self._files[name], _TYPES[name.partition(".")[2]])
        if name.endswith(".png") and name[:-4] in GAMES:
            return _served(request, await asyncio.to_thread(_cover, name[:-4]), "image/png")
        if name in _ICONS:
            return _served(request, await asyncio.to_thread(_icon, _ICONS[name]), "image/png")
        raise web.HTTPNotFound


def _served(request: web.Request, body: bytes, kind: str) -> web.Response:
    headers = {"ETag": f'"{sha256(body).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    if kind in ("image/png", "font/woff2"):
        return web.Response(body=body, content_type=kind, headers=headers)
    headers["Vary"] = "Accept-Encoding"
    response = web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)
    response.enable_compression()
    return response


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


@cache
def _icon(size: int) -> bytes:
    return parts.app_icon(max(GAMES.values(), key=lambda game: game.seats), Look(words()), size)


def _manifest(prefix: str) -> str:
    colour = "#{:02x}{:02x}{:02x}".format(*Look(words()).colours.page)
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for name, size in _ICONS.items()
    ]
    app = {"name": "hexhost", "start_url": f"{prefix}/", "scope": f"{prefix}/", "icons": icons}
    look = {"display": "standalone", "background_color": colour, "theme_color": colour}
    return json.dumps(app | look)
