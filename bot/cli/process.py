"""What the commands that run a client share: logs and signals."""

import asyncio
import logging
import re
import signal
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.config import TOKEN_STEPS
from bot.host.refusal import Refusal
from bot.runtime.rate_limits import Allowance, RateLimits

REJECTED = (
    "Discord rejected DISCORD_TOKEN. It is mistyped, or has been reset; an application's client"
    f" secret and public key are not its token.\n{TOKEN_STEPS}"
)

_OTHER_TOKENS = re.compile(
    r"(/(?:webhooks|interactions)/\d+/|/watch/|sign-in=|hexhost-session=)[\w.-]+"
)
_LINES = Allowance("log lines", burst=30, seconds=60)


class Discreet(logging.Formatter):
    """Keeps tokens out of every line, whoever logs it, and out of tracebacks."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)-7s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _OTHER_TOKENS.sub(r"\1[token]", super().format(record))
        return line.replace(self._token, "[token]") if self._token else line


class Repeats(logging.Filter):
    """Limits the lines that come from one place in the code, and says how many it left out."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._limits = RateLimits(now)
        self._left_out: Counter[tuple[str, int]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        place = record.pathname, record.lineno
        try:
            self._limits.spend(place, _LINES)
        except Refusal:
            self._left_out[place] += 1
            return False
        if count := self._left_out.pop(place, 0):
            record.msg = f"(after {count} more like it) {record.msg}"
        return True


def _calm_reconnections(record: logging.LogRecord) -> bool:
    """discord.py logs each failed attempt to connect as an error, with a traceback."""
    if str(record.msg).startswith(("Attempting a reconnect", "Failed to connect")):
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True


def start_logging(token: str = "", level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    handler.addFilter(Repeats())
    logging.basicConfig(level=level, handlers=[handler])
    logging.getLogger("discord.shard").addFilter(_calm_reconnections)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice


async def told_to_stop() -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the main task instead
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await stop.wait()
