"""A REST request's journey: its delays, outages, rate limits and planned faults."""

import json
import re
from dataclasses import dataclass, field
from fnmatch import fnmatch
from math import ceil
from time import perf_counter

from aiohttp import web

from tests.support.latency import pause
from tests.support.payloads import Refused
from tests.support.routes import Routes


@dataclass
class Fault:
    """The next `times` requests that fit are held up, or answered with an error or headers."""

    method: str
    path: str
    status: int | None = None
    code: int = 0
    times: int = 1
    delay: float = 0
    headers: dict = field(default_factory=dict)
    after_effect: bool = False  # the request works, and only its answer is lost
    retry_after: float = 0.05


class Rest:
    def __init__(self, discord):
        self.down_until = self.banned_until = 0
        self._discord, self._routes = discord, Routes(discord)

    async def serve(self, request):
        discord, path = self._discord, request.match_info["path"]
        try:
            body, files = await _contents(request)
        except (ConnectionError, ValueError):  # the bot was killed in mid-request
            return web.Response(status=400)
        discord.requests.append((request.method, path))
        if (left := self.banned_until - perf_counter()) > 0:  # Cloudflare's page, with no Via
            discord.statuses[429] += 1
            headers = {"Retry-After": str(ceil(left))} if discord.bans_say_how_long else {}
            return web.Response(status=429, text="error code: 1015", headers=headers)
        fault = self._fault_for(request.method, path)
        held = (fault.delay if fault else 0) + (discord.latency.uploading() if files else 0)
        await pause(held)
        if files and held and (request.transport is None or request.transport.is_closing()):
            discord.abandoned += 1
            return web.Response(status=400)
        await pause(discord.latency.one_way())
        # discord.py retries a 429 only if it has a Via header.
        headers = {"Via": "1.1 loopback"}
        try:
            answer = await self._answer(request, body, files, fault, headers)
            status = 204 if answer is None else 200
        except Refused as refusal:
            answer = {"code": refusal.code, "message": "No", "retry_after": 0.05, **refusal.details}
            status = refusal.status
        discord.statuses[status] += 1
        headers |= fault.headers if fault else {}
        text = None
        if answer is not None:
            headers["Content-Type"] = "application/json"  # exactly this, with no charset
            text = json.dumps(answer).encode()
        await pause(discord.latency.one_way())
        return web.Response(body=text, status=status, headers=headers)

    def _fault_for(self, method, path):
        for fault in self._discord.faults:
            if fault.times and fault.method == method and fnmatch(path, fault.path):
                fault.times -= 1
                return fault
        return None

    async def _answer(self, request, body, files, fault, headers):
        discord, parts = self._discord, request.match_info["path"].split("/")
        if perf_counter() < self.down_until:
            raise Refused(503, 0)
        anonymous = parts[0] in ("interactions", "webhooks")
        if not anonymous and request.headers.get("Authorization") != f"Bot {discord.token}":
            raise Refused(401, 0)
        discord.buckets.admit(request.method, parts, headers)
        failing = fault and fault.status
        if not failing or fault.after_effect:
            answer = await self._routes.answer(request.method, parts, body, files)
        if failing:
            raise Refused(fault.status, fault.code, retry_after=fault.retry_after)
        return answer


async def _contents(request):
    """The JSON body and the files, split by hand to leave the processor to the bot."""
    raw = await request.read()
    if not request.content_type.startswith("multipart"):
        return json.loads(raw or b"{}"), {}
    body, files = {}, {}
    boundary = b"--" + request.headers["Content-Type"].partition("boundary=")[2].encode()
    for part in raw.split(boundary)[1:-1]:
        head, _, content = part[:-2].partition(b"\r\n\r\n")
        if name := re.search(rb'filename="([^"]+)"', head):
            files[name[1].decode()] = content
        else:
            body = json.loads(content)
    return body, files
