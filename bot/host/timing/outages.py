"""When people could not have answered, and in which servers.

Each link between a player and the database has a health check. A check that fails, or is slow to
answer, opens an outage. Clocks are read net of outages at once, and the scheduler then repays them.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import inf
from typing import Literal

PATIENCE = 1.25  # seconds that a check has to answer
_BLIND_SPOT = 0.4  # for how long a link had been down, on average, when it was asked
_MEMORY = 120  # seconds for which a repaid outage is kept, in case another is found to overlap it

Cause = Literal["restart", "stall", "storage", "gateway", "discord", "server"]
Scope = Callable[[int], bool] | None  # which servers, by id; None is all of them
Span = tuple[float, float]


@dataclass
class Outage:
    cause: Cause
    scope: Scope
    since: float
    repaid: float  # clocks have been given the time up to here
    until: float = inf

    def touches(self, guild_id: int | None) -> bool:
        return self.scope is None or (guild_id is not None and self.scope(guild_id))


class HealthCheck:
    """`ask` it, and `confirm` its answer. If it is `required`, timeouts wait for its word."""

    def __init__(self, outages: "Outages", cause: Cause, scope: Scope) -> None:
        self._outages, self.cause, self.scope = outages, cause, scope
        self.heard_at = outages.now()
        self.asked_at: float | None = None
        self.required = False
        self._outage: Outage | None = None

    def ask(self) -> None:
        self.required = True
        if self.asked_at is None:
            self.asked_at = self._outages.now()

    def confirm(self) -> None:
        self.notice_silence()
        self.heard_at, self.asked_at = self._outages.now(), None
        if self._outage:
            self._outage.until, self._outage = self.heard_at, None

    def fail(self, since: float | None = None) -> None:
        if self._outage is None:
            if since is None:
                asked = self.asked_at
                since = max(self.heard_at, asked - _BLIND_SPOT) if asked else self._outages.now()
            self._outage = Outage(self.cause, self.scope, since, repaid=since)
            self._outages.known.append(self._outage)

    def notice_silence(self) -> None:
        if self.asked_at is not None and self._outages.now() - self.asked_at > PATIENCE:
            self.fail()


class Outages:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.known: list[Outage] = []
        self._checks: list[HealthCheck] = []

    def health_check(self, cause: Cause, scope: Scope = None) -> HealthCheck:
        self._checks.append(HealthCheck(self, cause, scope))
        return self._checks[-1]

    def unsettled(self) -> list[Outage]:
        """Those that go on, or have not been repaid yet."""
        for check in self._checks:
            if check.asked_at is not None:
                check.notice_silence()
        return [outage for outage in self.known if outage.repaid < outage.until]

    def holds_up(self, guild_id: int) -> bool:
        return any(outage.touches(guild_id) for outage in self.unsettled())

    def ongoing(self, guild_id: int | None, lasted: float = 0) -> list[Cause]:
        """What keeps a server's players from answering now; with no server, what keeps everyone."""
        return [
            outage.cause
            for outage in self.unsettled()
            if outage.until == inf and outage.touches(guild_id)
            if self.now() - outage.since >= lasted
        ]

    def could_answer_at(self, guild_id: int, moment: float) -> bool:
        """Whether there is evidence that a press at that moment would have been heard."""
        concerned = (each for each in self._checks if each.scope is None or each.scope(guild_id))
        heard = all(check.heard_at >= moment for check in concerned if check.required)
        return heard and not self.holds_up(guild_id)

    def spans(self, guild_id: int, since: float, now: float) -> tuple[list[Span], list[Span]]:
        """All of a server's lost time that is owed, and what is repaid of that lost since then.

        Overlaps count once.
        """
        since = min([since, *(outage.repaid for outage in self.unsettled())])
        here = [
            outage for outage in self.known if outage.until > since and outage.touches(guild_id)
        ]
        edges = sorted({min(at, now) for o in here for at in (o.since, o.repaid, o.until)})
        owed, repaid = [], []
        for start, end in pairwise(edges):
            if any(outage.since <= start < outage.repaid for outage in here):
                repaid.append((start, end))
            elif any(outage.since <= start < outage.until for outage in here):
                owed.append((start, end))
        return owed, repaid

    def fair_time(self, guild_id: int, running_since: float, at: float) -> float:
        """The moment `at`, as it compares with the stored deadline of a clock."""
        at = min(at, now := self.now())
        if not self.unsettled() and all(outage.until <= at for outage in self.known):
            return at
        owed, repaid = self.spans(guild_id, at, now)
        return (
            at - _overlap(owed, running_since, at) + _overlap(repaid, max(at, running_since), now)
        )

    def forget_old(self) -> None:
        self.known = [o for o in self.known if o.repaid < o.until or o.until > self.now() - _MEMORY]

    def set_back(self, seconds: float) -> None:
        for outage in self.known:
            outage.since -= seconds
            outage.repaid -= seconds
            outage.until -= seconds
        for check in self._checks:
            check.heard_at -= seconds
            check.asked_at = check.asked_at and check.asked_at - seconds


def _overlap(spans: Iterable[Span], since: float, until: float) -> float:
    return sum(max(0, min(end, until) - max(start, since)) for start, end in spans)


def length_of(spans: Iterable[Span]) -> float:
    return sum(end - start for start, end in spans)
