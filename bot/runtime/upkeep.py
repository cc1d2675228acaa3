"""What a host would otherwise do by hand: back up, erase old servers' data, and notice trouble."""

import asyncio
import logging
from collections.abc import Collection, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Literal, Protocol

from bot.host import alerts, retention
from bot.host.actor import SYSTEM
from bot.host.core import Host
from bot.host.timing.durations import DAY, HOUR, MINUTE
from bot.host.timing.monotonic_clock import MonotonicClock
from bot.runtime.progress import STUCK
from bot.runtime.timekeeping import TICK, Timekeeper
from bot.store import backups, files
from bot.store.link import StorageError

log = logging.getLogger(__name__)

FIRST_CHORES = 5 * MINUTE  # after a start, when there is enough else to do; then every hour
LONG = 5 * MINUTE  # for a ban or a lock, before the owner hears of it
NEW_AGAIN = 2 * DAY  # without a trouble, after which it is news if it comes back
RETRY = 5  # seconds
_MOST_LISTED = 50  # servers in one warning; the rest are in the next hour's


class Owner(Protocol):
    """The front end's way to whoever owns the bot, and what only it knows."""

    @property
    def banned(self) -> bool: ...

    def servers(self) -> Collection[int] | None:
        """Those that the bot is in. None while it cannot be sure of them all."""

    async def tell(self, key: str, **values: Hashable) -> Literal["told", "refused", "later"]:
        """Send the sentence with this key."""


class Upkeep:
    def __init__(
        self, host: Host, keeper: Timekeeper, owner: Owner, database: Path, alerting: bool
    ) -> None:
        self._host, self._keeper, self._owner = host, keeper, owner
        self._database, self._alerting = database, alerting
        self._now = MonotonicClock(host.now)
        self._chores_at, self._compared = self._now() + FIRST_CHORES, False
        # In memory, since a full disk is one of the troubles.
        self._unsent: dict[str, dict[str, Hashable]] = {}
        self._told_until: dict[str, float] = {}
        self._unsaved: set[str] = set()
        self._next_try = 0.0
        self._last_error: StorageError | None = None

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            try:
                await self.step()
            except Exception:
                log.exception("Unexpected error in the upkeep")

    async def step(self) -> None:
        self._look_for_trouble()
        if chores := self._now() >= self._chores_at:
            self._chores_at = self._now() + HOUR
            await self._back_up()
        await self._send_alerts()
        if (chores or not self._compared) and (present := self._owner.servers()) is not None:
            self._compared = True
            with suppress(StorageError):
                await retention.compare(self._host, SYSTEM, present)
                if chores:
                    await self._erase_old_servers()

    def _look_for_trouble(self) -> None:
        host = self._host
        lasting = host.outages.ongoing(None, LONG)
        if error := host.storage_error:
            brief = error.trouble == "locked" and "storage" not in lasting
            if not brief and (error is not self._last_error or "storage" in lasting):
                self._last_error = error
                self._note("storage", trouble=error.trouble, path=str(self._database.resolve()))
        if self._owner.banned and "discord" in lasting:
            self._note("ban")
        if self._keeper.jobs.progress.slow(2 * STUCK + MINUTE):
            self._note("stuck")

    def _note(self, kind: str, **values: Hashable) -> None:
        # One that has been told is noted only now and then, to keep it from becoming news.
        if self._alerting and self._told_until.get(kind, 0) < self._now() + NEW_AGAIN - HOUR:
            self._unsent[kind] = values

    async def _send_alerts(self) -> None:
        if not (self._unsent or self._unsaved) or self._now() < self._next_try:
            return
        host, self._next_try = self._host, self._now() + RETRY
        for kind, values in tuple(self._unsent.items()):
            told = self._told_until.get(kind, 0) > self._now()
            told = told or await alerts.were_told(host, SYSTEM, kind)
            if told or await self._owner.tell(f"alert-{kind}", **values) != "later":
                del self._unsent[kind]
                self._told_until[kind] = self._now() + NEW_AGAIN
                self._unsaved.add(kind)
        with suppress(StorageError):
            for kind in tuple(self._unsaved):
                await alerts.told(host, SYSTEM, kind, host.now() + NEW_AGAIN)
                self._unsaved.remove(kind)

    async def _back_up(self) -> None:
        try:
            if made := await asyncio.to_thread(backups.keep_up, self._database, self._host.now()):
                log.info("Backed up to %s", made)
        except (files.Unusable, OSError) as problem:
            log.warning("The daily backup failed: %s", problem)
            self._note("backup", reason=str(problem))

    async def _erase_old_servers(self) -> None:
        host, days = self._host, self._host.policy.erase_after_days
        to_warn, to_erase = await retention.due(host, SYSTEM, days)
        if to_warn and days:
            await self._warn(to_warn[:_MOST_LISTED], retention.notice_days(days))
        for guild_id in to_erase:
            if (present := self._owner.servers()) is not None and guild_id not in present:
                await retention.erase(host, SYSTEM, guild_id)

    async def _warn(self, guild_ids: list[int], days: int) -> None:
        listed = ", ".join(map(str, guild_ids))
        outcome = await self._owner.tell(
            "alert-erasure", count=len(guild_ids), servers=listed, days=days
        )
        if outcome == "told":
            log.info("In %d days, these former servers' data is erased: %s", days, listed)
            await retention.warned(self._host, SYSTEM, guild_ids)
