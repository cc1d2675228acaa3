"""The page's server over a host with no other front end, and a client that is no browser."""

from contextlib import asynccontextmanager

import aiohttp
import pytest

from bot.host.matches import sharing
from bot.host.people import sign_ins
from bot.runtime.renderer import Renderer
from bot.web import server
from bot.web.site import Site
from tests.support.browser import free_port
from tests.support.hosting import ADA, open_venue


class Page:
    def __init__(self, venue, site, port):
        self.venue, self.host, self.site, self.port = venue, venue.host, site, port
        self.address = f"http://127.0.0.1:{port}/hex"  # where a proxy would send requests

    async def call(self, path, body=None, cookie=None, origin="https://example.com", **more):
        headers = {"Cookie": f"hexhost-session={cookie}"} if cookie else {}
        headers |= {"Origin": origin} if origin else {}
        method = "GET" if body is None and not more else "POST"
        url = f"{self.address}/{path}"
        async with self.client.request(method, url, json=body, headers=headers, **more) as answer:
            answer.said = await answer.text()
        return answer

    async def token(self, person):
        return (await sign_ins.sign_in_link(self.host, person, self.site.url, None)).split("=")[1]

    async def sign_in(self, person):
        answer = await self.call("api/sign-in", {"token": await self.token(person)})
        return answer.cookies["hexhost-session"].value

    async def follow(self, path, cookie="", origin="https://example.com", address=None):
        headers = {"Cookie": f"hexhost-session={cookie}", "Origin": origin}
        headers |= {"X-Forwarded-For": address} if address else {}
        return await self.client.ws_connect(f"{self.address}/api/{path}/socket", headers=headers)


@asynccontextmanager
async def open_page(tmp_path, workers):
    async with open_venue(tmp_path / "games.db", workers) as venue:
        site, port = Site(venue.host, Renderer(), "https://example.com/hex"), free_port()
        page = Page(venue, site, port)
        page.watch = await sharing.share(venue.host, ADA, await venue.start(clock="3d"))
        async with (
            server.serving(site, "127.0.0.1", port),
            aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as page.client,
        ):
            yield page


async def refused(connecting):
    with pytest.raises(aiohttp.WSServerHandshakeError) as raised:
        await connecting
    return raised.value.status
