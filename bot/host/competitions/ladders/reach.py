"""Whom someone may challenge. The standings show, and a challenge meets, this one answer."""

from dataclasses import dataclass
from math import ceil

from bot.host.competitions.ladders.rules import MOST_IN, MOST_OUT, REACH, REST
from bot.host.refusal import Refusal
from bot.host.timing.durations import HOUR
from bot.store.database import Store
from bot.store.rows.ladders import Ladder, Rung, Sitting


@dataclass(frozen=True)
class Reach:
    """One player's surroundings, at one moment."""

    ladder: Ladder
    me: Rung
    above: list[Rung]  # the highest first
    below: list[Rung]  # who could only fill a table
    sittings: list[Sitting]
    blocks: set[tuple[int, int]]
    now: float

    @property
    def held_back(self) -> Refusal | None:
        """Why they may challenge nobody at all, if that is so."""
        if self.me.person.away_until > self.now:
            return Refusal("ladder-you-are-away")
        if sum(each.challenging for each in self.in_hand(self.me)) >= MOST_OUT:
            return Refusal("ladder-too-many-out", limit=MOST_OUT)
        return None

    @property
    def targets(self) -> list[Rung]:
        return [rung for rung in self.above if not self.obstacle(rung)]

    def obstacle(self, target: Rung) -> Refusal | None:
        if target.id == self.me.id:
            return Refusal("ladder-yourself")
        if target.place > self.me.place:
            return Refusal("ladder-below")
        if held_back := self.held_back:
            return held_back
        if target.person.away_until > self.now:
            return Refusal("ladder-away")
        if all(rung.id != target.id for rung in self.above):
            return Refusal("ladder-too-far", reach=REACH)
        if busy := self._busy(target):
            return busy
        return None if self.table(target) else Refusal("ladder-no-third")

    def table(self, target: Rung) -> list[Rung] | None:
        """The challenger, the target, and for any other seat the nearest player who is free.

        Nobody is drafted across a block. But a target who has blocked everyone who could be would
        never be challenged, so their blocks give way last.
        """
        middle, wanted = (self.me.place + target.place) / 2, self.ladder.rules.seats - 2
        free = [r for r in (*self.above, *self.below) if r.id != target.id and not self._busy(r)]
        barred = {other for pair in self.blocks if self.me.user_id in pair for other in pair}
        barred |= {blocker for blocker, blocked in self.blocks if blocked == target.user_id}
        free = [rung for rung in free if rung.user_id not in barred]
        free.sort(key=lambda rung: (bool(rung.idle), abs(rung.place - middle), -rung.place))
        free.sort(key=lambda rung: (target.user_id, rung.user_id) in self.blocks)
        return [self.me, target, *free[:wanted]] if len(free) >= wanted else None

    def in_hand(self, rung: Rung) -> list[Sitting]:
        return [each for each in self.sittings if each.user_id == rung.user_id and each.active]

    def _busy(self, other: Rung) -> Refusal | None:
        mine = {each.match_id for each in self.sittings if each.user_id == self.me.user_id}
        met = [
            s.ended_at for s in self.sittings if s.user_id == other.user_id and s.match_id in mine
        ]
        if None in met:
            return Refusal("ladder-playing")
        if met:
            hours = ceil((max(ended or 0 for ended in met) + REST - self.now) / HOUR)
            return Refusal("ladder-too-soon", hours=max(1, hours))
        # A game that has lost its channel may wait for ever, and must not be a place to hide.
        if sum(not (s.challenging or s.stranded) for s in self.in_hand(other)) >= MOST_IN:
            return Refusal("ladder-too-many-in", limit=MOST_IN)
        return None


async def of(store: Store, ladder: Ladder, me: Rung, now: float) -> Reach:
    """Idle players can be challenged, and also reached past, so that they wall nobody in."""
    near = store.ladders.neighbours
    found = await near(ladder, me.place, now, REACH, above=True)
    if any(rung.idle for rung in found):
        found += await near(ladder, me.place, now, REACH, above=True, idle=False)
    above = sorted({rung.id: rung for rung in found}.values(), key=lambda rung: rung.place)
    below = await near(ladder, me.place, now, REACH, above=False) if ladder.rules.seats > 2 else []
    people = [rung.user_id for rung in (me, *above, *below)]
    sittings = await store.ladders.sittings(people, now - REST)
    sittings = [each for each in sittings if each.ladder_id == ladder.id]
    blocks = await store.blocks.between(people) if ladder.rules.seats > 2 else set()
    return Reach(ladder, me, above, below, sittings, blocks, now)
