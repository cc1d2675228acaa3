"""What can go wrong between the bot and Discord, sorted by what to do about it."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

DISCORD_TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)

INVALID_FORM = 50035
_LOCKED = 160005
_CLOSED = {50007, 50278, 50083, _LOCKED}  # closed DMs; an archived or locked thread
_TRY_LATER = {40003, 30046, 160006}  # too many DMs, edits or active threads


class Gone(Exception):
    """The channel, message or person no longer exists."""


class Barred(Exception):
    """The bot may not post there. Asking again would count towards a ban."""

    @property
    def locked(self) -> bool:
        """Whether it is a locked thread, where the players cannot act either."""
        return getattr(self.__cause__, "code", None) == _LOCKED


class Later(Exception):
    """Worth another try: after `seconds`, or else after a delay that grows."""

    def __init__(self, why: object, seconds: float | None = None) -> None:
        super().__init__(why)
        self.seconds = seconds


@contextmanager
def sorted_failures() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.status in (401, 429) or error.status >= 500 or error.code in _TRY_LATER:
            raise Later(error) from error
        if error.status == 404:
            raise Gone(error) from error
        if error.status == 403 or error.code in _CLOSED:
            raise Barred(error) from error
        raise
    except (aiohttp.ClientError, OSError) as error:
        raise Later(repr(error)) from error


def describe(error: BaseException) -> str:
    """A network error's own text may hold a URL, and an interaction's URL holds its token."""
    return str(error) if isinstance(error, discord.DiscordException) else type(error).__name__
