"""The truth about when the people of each server could answer. Times are `perf_counter`'s."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from tests.support.loopback import Loopback

# These keep people from answering for as long as they last. What the gateway's faults and a
# restart cost is read from the stand-in's connections instead, as it depends on the bot.
BLOCKING = {"REST 503", "database lock", "freeze", "unavailable server", "kill", "exit", "ban"}
# These hinder only the bot. No time is owed for them, and they excuse no error.
PRESSURES = {"global 429", "empty bucket", "stalled visitors"}
HARMLESS = {"clock jump", "slow uploads", *PRESSURES}


@dataclass
class Span:
    kind: str
    guilds: Sequence[int]
    start: float
    end: float = inf


class Timeline:
    def __init__(self, discord: Loopback) -> None:
        self._discord = discord
        self.spans: list[Span] = []
        self.waits: list[tuple[float, float]] = []  # in which a rate limit let the bot ask nothing

    def able(self, guild_id: int, start: float, end: float) -> float:
        """The seconds between two moments in which nothing kept that server from answering."""
        seconds, reached = 0.0, start
        for since, until in sorted(self._blocked(guild_id, start, end)):
            seconds += max(0, since - reached)
            reached = max(reached, until)
        return seconds + max(0, end - reached)

    def clear(self, guild_id: int, start: float, end: float) -> bool:
        return not any(self._blocked(guild_id, start, end))

    def faults(self, guild_id: int, start: float, end: float) -> list[str]:
        """The kinds of those that touched a server between two moments."""
        offline = self._offline(guild_id)

        def over_at(span: Span) -> float:
            if span.kind in HARMLESS:
                return span.end
            return next((up for down, up in offline if down <= span.end < up), span.end)

        return [
            span.kind
            for span in self.spans
            if guild_id in span.guilds and span.start <= end and over_at(span) >= start
        ]

    def _offline(self, guild_id: int) -> list[tuple[float, float]]:
        changes = [*self._discord.gateway.shard_of(guild_id).history, (inf, True)]
        return [(since, until) for (since, up), (until, _) in pairwise(changes) if not up]

    def _blocked(self, guild_id: int, start: float, end: float) -> Iterator[tuple[float, float]]:
        spans = [
            (s.start, s.end) for s in self.spans if s.kind in BLOCKING and guild_id in s.guilds
        ]
        return ((a, b) for a, b in spans + self._offline(guild_id) if a <= end and b >= start)
