"""Working a server's ratings out again, from its first rated game to its last.

It goes a few games at a time, so that no move waits for it. Games that end meanwhile are rated as
usual, and again when the recount reaches them. After a crash it starts afresh.
"""

import logging
from collections import defaultdict
from dataclasses import replace
from itertools import count, permutations

from bot.host.actor import System
from bot.host.competitions import ratings
from bot.host.core import Host
from bot.host.operations import operation
from bot.store.repositories.recounts import Result
from bot.store.rows.matches import Seat
from bot.store.rows.ratings import Rating

log = logging.getLogger(__name__)

BATCH = 10  # games that are rated without a pause
BATCHES_A_COMMIT = 10


class Replay:
    """The ratings so far, and the meetings that `Ratings.meetings` would find."""

    def __init__(self, guild_id: int, game: str) -> None:
        self.where, self.last = (guild_id, game), (0.0, 0)
        self.ratings: dict[int, Rating] = {}
        self._met: defaultdict[tuple[int | None, int], list[int]] = defaultdict(list)
        self._met_forgotten: defaultdict[int | None, list[tuple[float, int]]] = defaultdict(list)

    def take(self, results: list[Result]) -> list[Result]:
        """Returns those that come out differently."""
        changed = []
        for result in results:
            self.last = result.ended_at, result.match_id
            seats = [replace(s, rating_before=None, rating_after=None) for s in result.seats]
            ended_by = None if ratings.is_rateable(seats) else result.ended_by
            if result.counts and ratings.is_rateable(seats):
                ended_by = self._rate(seats, result.ended_at)
                if not all(seat.user_id for seat in seats):
                    self._keep_gains(seats, result.seats)
            if (again := result._replace(seats=seats, ended_by=ended_by)) != result:
                changed.append(again)
        return changed

    def _keep_gains(self, seats: list[Seat], stored: list[Seat]) -> None:
        """A forgotten player's rating is lost, so opponents gain what they did at the time."""
        for seat, then in zip(seats, stored, strict=True):
            if (
                seat.rating_before
                and seat.rating_after
                and then.rating_before
                and then.rating_after
            ):
                gained = then.rating_after - then.rating_before
                more = seat.rating_before + gained - seat.rating_after
                seat.rating_after += more
                self.ratings[seat.user_id or 0].mu += more / ratings.POINTS_PER_UNIT

    def _rate(self, seats: list[Seat], now: float) -> int | None:
        guild_id, game = self.where
        before = [
            self.ratings.get(user_id) or ratings.newcomer(guild_id, user_id, game)
            for user_id in (seat.user_id or 0 for seat in seats)
        ]
        repeated = [
            pair
            for pair in ratings.brief_meetings(seats)
            if ratings.too_often(self._meetings(*pair, now - ratings.FORGOTTEN_FOR))
        ]
        self.ratings |= {each.user_id: each for each in ratings.rate(seats, before, repeated)}
        for own, other in permutations(seats, 2):
            if other.user_id:
                self._met[own.user_id, other.user_id].append(min(own.moves, other.moves))
            else:
                self._met_forgotten[own.user_id].append((now, min(own.moves, other.moves)))
        return ratings.cut_short_by(repeated)

    def _meetings(self, own: Seat, other: Seat, since: float) -> list[int]:
        recent = [moves for at, moves in self._met_forgotten[own.user_id] if at > since]
        return self._met.get((own.user_id, other.user_id or 0), []) + recent


@operation
async def run(host: Host, system: System, number: int) -> None:
    """It stops if it has been ordered again, since what it has read may no longer hold."""
    if (where := await host.read.recounts.find(number)) is None:
        return
    replay, changed = Replay(*where), []
    for batch in count(1):
        results = await host.read.recounts.results(*where, replay.last, BATCH)
        changed += replay.take(results)
        if results and batch % BATCHES_A_COMMIT:
            continue
        async with host.change(system) as change:
            if await change.recounts.find(number) is None:
                return
            change.recounts.correct(changed)
            changed = []
            if not await change.recounts.results(*where, replay.last, 1):
                change.recounts.finish(*where, list(replay.ratings.values()))
                log.info("Server %d: the ratings at %s have been worked out again", *where)
                return
