"""An ordinary Firefox, driven by WebDriver BiDi. Playwright would need a build of its own."""

import asyncio
import json
import os
import re
import shutil
from contextlib import asynccontextmanager
from itertools import count

import aiohttp
import pytest

# It finds something by its label or its text, once that can be clicked, and gives its middle.
_FIND = """(name) => {
  const all = [...document.querySelectorAll("button, a")];
  const found = all.findLast((e) => e.dataset.cell === name || e.textContent === name);
  const box = found?.getBoundingClientRect();
  const point = box && [box.x + box.width / 2, box.y + box.height / 2];
  return point && !found.disabled && found.contains(document.elementFromPoint(...point)) && point;
}"""
# Firefox would otherwise look for updates and settings. Addresses by number still work.
_PREFERENCES = {"network.dns.disabled": True, "network.connectivity-service.enabled": False}


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self._tab, self.errors = socket, count(1), None, []

    async def _call(self, method, **params):
        await self._socket.send_json(
            {"id": (number := next(self._ids)), "method": method, "params": params}
        )
        while (message := await self._socket.receive_json()).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def start(self, width, height):
        await self._call("session.new", capabilities={})
        await self._call("session.subscribe", events=["log.entryAdded"])
        self._tab = (await self._call("browsingContext.create", type="tab"))["context"]
        size = {"width": width, "height": height}
        await self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    async def go(self, url):
        await self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def evaluate(self, expression):
        found = await self._call(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        return json.loads(found["result"]["value"])

    async def until(self, expression):
        async with asyncio.timeout(20):
            while not (value := await self.evaluate(expression)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return value

    async def says(self, text):
        await self.until(f"document.body.innerText.includes({json.dumps(text)})")

    async def click(self, *names):
        for name in names:
            x, y = await self.until(f"({_FIND})({json.dumps(name)})")
            steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
            steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
            mouse = {"type": "pointer", "id": "mouse", "actions": steps}
            await self._call("input.performActions", context=self._tab, actions=[mouse])


@asynccontextmanager
async def firefox(profile):
    if not (found := shutil.which("firefox-esr") or shutil.which("firefox")):
        (pytest.fail if os.environ.get("HEXHOST_NEEDS_BROWSER") else pytest.skip)("No Firefox.")
    profile.mkdir()
    lines = (f'user_pref("{key}", {json.dumps(value)});\n' for key, value in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    process = await asyncio.create_subprocess_exec(
        *(found, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"),
        env={**os.environ, "HOME": str(profile)},
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(90):
            await process.stderr.readuntil(b"WebDriver BiDi listening on")
            address = re.search(r"ws://\S+", (await process.stderr.readline()).decode())[0]
        async with (
            aiohttp.ClientSession() as client,
            client.ws_connect(f"{address}/session") as socket,
        ):
            browser = Firefox(socket)
            await browser.start(390, 664)
            yield browser
        assert browser.errors == []
    finally:
        process.terminate()
        await process.communicate()
