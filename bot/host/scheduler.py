"""The one scheduler. Deadlines are rows, and `tick` serves those whose time has come."""

import logging

from bot.host import lobby, notices, progress
from bot.host.core import Change, Host
from bot.host.tournaments import entries, rounds
from bot.store.link import StorageError
from bot.store.matches import Match
from games import referee

log = logging.getLogger(__name__)

HEARTBEAT = 5  # seconds; a crash gives back at most this much more than was lost
BATCH = 200


class Scheduler:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._down_since: float | None = host.now()  # or since the last heartbeat, if earlier
        self._up_since = self._next_beat = 0.0

    @property
    def interrupted(self) -> bool:
        return self._down_since is not None

    def interrupt(self, unnoticed_for: float = 0) -> None:
        """Note that players cannot move. The next tick gives them the time back."""
        if self._down_since is None:
            self._down_since = max(self._up_since, self._host.now() - unnoticed_for)

    async def tick(self) -> None:
        host = self._host
        try:
            if self.interrupted or host.now() >= self._next_beat:
                await self.beat()
            for match_id in await host.read.matches.overdue(host.now(), BATCH):
                await self._serve(match_id)
            for pairing in await host.read.tournaments.unclaimed(host.now()):
                await entries.expire_claim(host, pairing)
        except StorageError:
            self.interrupt()  # what stops this write stops their moves too
            raise

    async def beat(self) -> None:
        """Record that the bot is up, and give back any time for which it was not."""
        down_since, lost = None, 0.0
        try:
            async with self._host.change() as change:
                # Taken at once, so that two beats cannot both give back one outage.
                down_since, self._down_since = self._down_since, None
                if down_since is not None:
                    self._up_since = change.now
                    lost = await _give_back(change, down_since)
                change.housekeeping.beat(change.now)
        except StorageError:
            self._down_since = down_since or self._down_since
            raise
        if lost > 3 * HEARTBEAT:
            log.info("Gave every running clock %d s back", lost)
        self._next_beat = change.now + HEARTBEAT

    async def _serve(self, match_id: int) -> None:
        try:
            async with self._host.change() as change:
                match = await change.matches.get(match_id)
                if match.deadline and match.deadline <= change.now:
                    await _expire(change, match)
                elif match.remind_at and match.remind_at <= change.now:
                    _remind(change, match)
        except StorageError:
            raise
        except Exception:  # one bad match must not stop every other clock
            log.exception("Could not serve the deadline of game %d", match_id)


async def _give_back(change: Change, down_since: float) -> float:
    """Returns the length of the outage."""
    down_since = min(down_since, await change.housekeeping.last_beat() or down_since)
    if (lost := change.now - down_since) > 0:
        change.matches.extend_deadlines(down_since, change.now)
        change.tournaments.extend_claims(lost)
        await rounds.put_off_starts(change, lost)
    return lost


def _remind(change: Change, match: Match) -> None:
    match.remind_at = None
    change.matches.save(match)
    if match.on_turn and match.on_turn.person.reminders:
        notices.nudge(change, match, match.on_turn, "reminder")


async def _expire(change: Change, match: Match) -> None:
    late = match.on_turn
    if late is None:
        lobby.drop(change, match, "expired")
    elif not match.tournament_id and not all(s.moves for s in match.seats if s.active):
        await progress.abort(change, match, "never-moved")
    else:
        await progress.declare(change, match, referee.departure(referee.TIMEOUT, late.number))
        if match.tournament_id and not late.moves:
            await entries.no_show(change, match, late)
