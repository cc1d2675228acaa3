"""The one scheduler. Deadlines are rows, and `tick` serves those whose time has come."""

import logging
from math import inf

from bot.host.core import Host
from bot.host.matches import views
from bot.host.timing.compensation import Compensation
from bot.host.timing.durations import MINUTE
from bot.store.link import StorageError

log = logging.getLogger(__name__)

HEARTBEAT = 5  # seconds, or each tick while time is short. A crash gives back at most this extra
LAST_MINUTES = 5 * MINUTE  # before a deadline, in which an outage is timed to the second
_STAYS_URGENT = 5  # seconds; between a move and its board, no clock runs


class Scheduler:
    def __init__(self, host: Host) -> None:
        self._host, self._compensation = host, Compensation(host)
        self._restart = host.outages.health_check("restart")
        self._first_beat = True
        self._last_beat = self._urgent_until = 0.0

    @property
    def urgent(self) -> bool:
        """Whether something runs out so soon that an outage must be timed to the second."""
        return self._host.now() < self._urgent_until

    async def tick(self) -> None:
        host = self._host
        for feature in host.features:
            if await feature.runs_out_by(host.read, host.now() + LAST_MINUTES):
                self._urgent_until = host.now() + _STAYS_URGENT
        # One server can be unavailable for days, which is no reason to write every second.
        settling = any(o.scope is None or o.until < inf for o in host.outages.unsettled())
        if settling or self.urgent or host.now() >= self._last_beat + HEARTBEAT:
            await self.beat()
        await views.save_late(host)
        if host.outages.ongoing(None):
            return
        for feature in host.features:
            try:
                await feature.tick(host)
            except StorageError:
                raise
            except Exception:  # one feature's fault must not stop the others
                log.exception("Unexpected error in the tick of %s", type(feature).__name__)

    async def beat(self) -> None:
        """Record that the bot is up, and give back any time for which people could not play."""
        host = self._host
        if self._first_beat:
            self._first_beat = False
            if stopped_at := await host.read.housekeeping.last_beat():
                # If the wall clock went back meanwhile, carry on from where it had been.
                host.outages.set_back(-max(0, stopped_at - host.now()))
                host.now.pass_by(stopped_at)
                self._restart.fail(since=stopped_at)
        if "restart" in host.outages.ongoing(None):
            self._restart.confirm()
        lost = await self._compensation.settle()
        if lost > 3 * HEARTBEAT:
            log.info("Gave running clocks %d s back", lost)
        self._last_beat = host.now()
        self._urgent_until = min(self._urgent_until, host.now() + _STAYS_URGENT)
