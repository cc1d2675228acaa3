"""Empties one lane of the outbox, in order. No failure holds up any other lane."""

import logging
from collections.abc import Awaitable, Callable

from bot.store.database import Store
from bot.store.link import StorageError
from bot.store.rows.outbox import Notice
from bot.ui.delivery import ladders, matches, personal, puzzles, threads, tournaments
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later

log = logging.getLogger(__name__)

FIRST_DELAY, LONGEST_DELAY = 5, 600

_DELIVERIES: dict[str, Callable[[App, Notice], Awaitable[None]]] = {
    "board": matches.board,
    "nudge": personal.nudge,
    "dm": personal.direct_message,
    "digest": personal.digest,
    "retire": personal.retire,
    "call": matches.call,
    "offer": matches.offer,
    "invitation": matches.invitation,
    "challenge": matches.challenge,
    "thread": threads.make,
    "bulletin": tournaments.bulletin,
    "signup": tournaments.signup,
    "blocked": tournaments.blocked,
    "ladder": ladders.news,
    "ladder-dm": ladders.direct_message,
    "puzzle": puzzles.daily,
}
_ABOUT_TOURNAMENTS = ("bulletin", "signup", "blocked")
_ABOUT_LADDERS = ("ladder", "ladder-dm")


class Courier:
    def __init__(self, app: App) -> None:
        self._app, self._host = app, app.host
        self._unsaved: dict[str, tuple[Notice, float | None]] = {}

    async def empty_lane(self, lane: str) -> None:
        await self._save_outcome(lane)
        while True:
            async with self._app.lane(lane):
                first = await self._host.read.outbox.lane(lane, limit=1)
                if not first or first[0].due_at > self._host.now():
                    return
                self._unsaved[lane] = first[0], await _attempt(self._app, first[0])
            await self._save_outcome(lane)

    async def _save_outcome(self, lane: str) -> None:
        """Until this works the lane sends nothing, or a full disk would repeat its last notice."""
        if lane in self._unsaved:
            notice, retry_in = self._unsaved[lane]
            async with self._host.change() as change:
                if retry_in is None:
                    change.outbox.clear(notice)
                else:
                    change.outbox.retry(notice, change.now + retry_in)
            del self._unsaved[lane]


async def _attempt(app: App, notice: Notice) -> float | None:
    """Returns the seconds until the next attempt, if there is to be one."""
    try:
        await _require_server(app, notice)
        await _DELIVERIES[notice.kind](app, notice)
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


async def _require_server(app: App, notice: Notice) -> None:
    """Shards start seconds apart. A server's notices wait for its own, and for no other."""
    if not app.client.is_ready():
        if notice.kind == "digest":
            raise Later("its servers have not come yet", seconds=0.5)
        guild = app.client.get_guild(await _server_of(app.host.read, notice))
        if guild is None or guild.unavailable:
            raise Later("its server has not come yet", seconds=0.5)


async def _server_of(store: Store, notice: Notice) -> int:
    if notice.kind == "puzzle":
        return notice.subject
    if notice.kind in _ABOUT_LADDERS:
        return (await store.ladders.get(notice.subject)).guild_id
    table = store.tournaments if notice.kind in _ABOUT_TOURNAMENTS else store.matches
    return (await table.get(notice.subject)).guild_id
