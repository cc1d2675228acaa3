"""Empties one lane of the outbox, in order. No failure holds up any other lane."""

import logging
from collections.abc import Awaitable, Callable
from inspect import signature
from typing import Any, TypeVar

from bot.host import outbox
from bot.host.actor import SYSTEM
from bot.store.link import StorageError
from bot.store.rows.matches import DIRECT
from bot.store.rows.outbox import Notice
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later

log = logging.getLogger(__name__)

FIRST_DELAY, LONGEST_DELAY = 5, 600

_Delivery = TypeVar("_Delivery", bound=Callable[[App, Any], Awaitable[None]])
_DELIVERIES: dict[type[Notice], Callable[[App, Any], Awaitable[None]]] = {}


def delivers(function: _Delivery) -> _Delivery:
    """Make a function the delivery of the kind of notice that its second parameter takes."""
    _DELIVERIES[list(signature(function).parameters.values())[1].annotation] = function
    return function


class Courier:
    def __init__(self, app: App) -> None:
        self._app, self._host = app, app.host
        self._unsaved: dict[str, tuple[Notice, float | None]] = {}

    async def empty_lane(self, lane: str) -> None:
        await self._save_outcome(lane)
        while True:
            async with self._app.lane(lane):
                first = await outbox.waiting_in(self._host, SYSTEM, lane, limit=1)
                if not first or first[0].due_at > self._host.now():
                    return
                self._unsaved[lane] = first[0], await _attempt(self._app, first[0])
            await self._save_outcome(lane)

    async def _save_outcome(self, lane: str) -> None:
        """Until this works the lane sends nothing, or a full disk would repeat its last notice."""
        if lane in self._unsaved:
            await outbox.settle(self._host, SYSTEM, *self._unsaved[lane])
            del self._unsaved[lane]


async def _attempt(app: App, notice: Notice) -> float | None:
    """Returns the seconds until the next attempt, if there is to be one."""
    try:
        _require_server(app, notice)
        await _DELIVERIES[type(notice)](app, notice)
    except (Later, StorageError) as error:
        if isinstance(error, Later) and error.seconds is not None:
            return error.seconds
        backoff: int = min(LONGEST_DELAY, FIRST_DELAY << min(notice.attempts, 10))
        log.warning("A %s for %s waits %d s: %s", notice.kind, notice.lane, backoff, error)
        return backoff
    except (Gone, Barred) as error:
        log.info("Dropped a %s for %s: %s", notice.kind, notice.lane, error)
    except Exception:
        log.exception("Dropped a %s for %s that could not be sent", notice.kind, notice.lane)
    return None


def _require_server(app: App, notice: Notice) -> None:
    """Shards start seconds apart. A server's notices wait for its own, and for no other."""
    if not app.client.is_ready():
        if notice.guild_id is None or notice.guild_id <= DIRECT:
            raise Later("its servers have not come yet", seconds=0.5)
        guild = app.client.get_guild(notice.guild_id)
        if guild is None or guild.unavailable:
            raise Later("its server has not come yet", seconds=0.5)
