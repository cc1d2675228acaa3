"""What the bot's requests show of the REST API: whether it is up, and when it has said to wait.

This watches the wire, below discord.py's rate limiters, so a wait for them is never an outage.
"""

import logging
from contextlib import suppress
from time import monotonic
from typing import Literal

import aiohttp

from bot.host.timing.durations import MINUTE
from bot.host.timing.outages import Outages
from bot.ui.connection.internals import PROBED, api_path

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 2, 60  # seconds between two tries, while Discord refuses the bot

LONG_FAILURE = 3 * MINUTE  # of every message, after which the bot is not healthy
_NO_LONGER_TRIED = 15 * MINUTE  # the outbox tries again sooner than this
_EVERY_PATH = ""

Refused = Literal["ban", "token"]


class HeldBack(aiohttp.ClientError):
    """Discord refuses the bot, and asking again would only count against it."""


class Traffic:
    def __init__(self, outages: Outages) -> None:
        self.check = outages.health_check("discord")
        self.doubtful = False  # a request has failed since the last one that got through
        self.refused: Refused | None = None
        self._pause = self._paused_until = 0.0
        self._limited_until: dict[str, float] = {}  # by path
        self._now = outages.now
        self._failing: tuple[float, float] | None = None  # when messages failed first and last
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._starting)
        self.trace.on_request_end.append(self._answered)
        self.trace.on_request_exception.append(self._failed)

    @property
    def backing_off(self) -> bool:
        return self.refused is not None and monotonic() < self._paused_until

    @property
    def hindrance(self) -> Literal["limit", "failing"] | None:
        """What has held up all messages for long, though Discord is not down."""
        if self.wait_for(_EVERY_PATH) > LONGEST_PAUSE:
            return "limit"
        first, last = self._failures()
        return "failing" if last - first >= LONG_FAILURE else None

    def wait_for(self, path: str) -> float:
        """The seconds until a rate limit lets the next request to this path through."""
        return max(0, self._limited_until.get(path, 0) - monotonic())

    def in_long_wait(self) -> bool:
        """Whether some request may have over a minute to wait for a rate limit."""
        return any(self.wait_for(path) > LONGEST_PAUSE for path in self._limited_until)

    async def _starting(self, _: object, __: object, sent: aiohttp.TraceRequestStartParams) -> None:
        """An interaction's answer is never held back, since a person waits for it."""
        path = api_path(sent.url)
        if path == PROBED:
            self.check.ask()
        elif path and self.refused and "Authorization" in sent.headers:
            raise HeldBack

    async def _answered(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        response, with_token = end.response, "Authorization" in end.headers
        if (path := api_path(end.url)) is None:
            return
        self._note_message(end.method, path, failed=response.status >= 500)
        if response.status >= 500:  # perhaps only for one server, so a probe decides
            self.doubtful = True
        elif response.status == 429 and "Via" not in response.headers:
            self._refuse("ban", _seconds(response, "Retry-After"))
        elif response.status == 401 and with_token:
            self._refuse("token", 0)
        elif with_token or self.refused != "token":
            self.refused, self.doubtful, self._pause = None, False, 0
            self.check.confirm()
            await self._note_limit(path, response)

    async def _failed(
        self, _: object, __: object, failure: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if (path := api_path(failure.url)) is not None:
            self.doubtful = True
            self._note_message(failure.method, path, failed=True)

    def _failures(self) -> tuple[float, float]:
        if self._failing and self._now() - self._failing[1] < _NO_LONGER_TRIED:
            return self._failing
        return self._now(), self._now()

    def _note_message(self, method: str, path: str, failed: bool) -> None:
        if method == "POST" and path.endswith("/messages"):
            self._failing = (self._failures()[0], self._now()) if failed else None

    def _refuse(self, why: Refused, told_to_wait: float) -> None:
        self.check.fail()
        if self.refused != why:
            what = "has banned this address for now" if why == "ban" else "refuses the token"
            log.warning("Discord %s. Clocks are paused until that ends", what)
        if not self.backing_off:
            self._pause = min(LONGEST_PAUSE, max(FIRST_PAUSE, 2 * self._pause))
            self._paused_until = monotonic() + min(LONGEST_PAUSE, told_to_wait or self._pause)
        self.refused = why

    async def _note_limit(self, path: str, response: aiohttp.ClientResponse) -> None:
        wait = 0.0
        if response.status == 429:
            with suppress(aiohttp.ClientError, ValueError, KeyError):
                told = await response.json()
                wait, path = told["retry_after"], _EVERY_PATH if told.get("global") else path
        elif response.headers.get("X-RateLimit-Remaining") == "0":
            wait = _seconds(response, "X-RateLimit-Reset-After")
        if wait:
            kept = {each: at for each, at in self._limited_until.items() if at > monotonic()}
            self._limited_until = kept | {path: monotonic() + wait}


def _seconds(response: aiohttp.ClientResponse, header: str) -> float:
    with suppress(KeyError, ValueError):
        return float(response.headers[header])
    return 0
