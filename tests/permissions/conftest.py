import sqlite3
from contextlib import AsyncExitStack, closing

import aiohttp
import pytest
import pytest_asyncio

from bot.host.study import analysis, computer, reviews
from bot.host.workers import Workers
from bot.web.server import serving
from bot.web.site import Site
from tests.permissions.asking import Discord, Page
from tests.permissions.scene import Scene
from tests.permissions.trials import Trials
from tests.support.browser import free_port
from tests.support.club import open_club


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def trials(tmp_path_factory):
    """One scene, with Discord and the page over the same host."""
    path, port = tmp_path_factory.mktemp("permissions") / "games.db", free_port()
    async with AsyncExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setattr(computer, "HINT_SECONDS", 0.01)
        patch.setattr(analysis, "SECONDS", 0.01)
        patch.setattr(reviews, "SURVEY_SECONDS", 0.01)
        patch.setattr(reviews, "EXAMINE_SECONDS", 0.01)
        workers = stack.enter_context(closing(Workers()))
        club = await stack.enter_async_context(open_club(path, workers))
        url = club.bot.app.site = f"http://127.0.0.1:{port}"
        scene, site = await Scene(club).build(), Site(club.host, club.bot.app.renderer, url)
        with club.env.time_context():  # the page's questions reach SimCord through it
            await stack.enter_async_context(serving(site, "127.0.0.1", port))
        client = aiohttp.ClientSession(headers={"Origin": url}, cookie_jar=aiohttp.DummyCookieJar())
        page = Page(scene, site, await stack.enter_async_context(client))
        for person in scene.signed_in:
            await page.sign_in(person)
        connection = stack.enter_context(closing(sqlite3.connect(path)))
        copy = stack.enter_context(closing(sqlite3.connect(":memory:")))
        trials = Trials(scene, site, Discord(scene), page, connection, copy)
        trials.watch(patch)
        await trials.note_clean_up()
        yield trials
