"""A stretch of a ladder as one person sees it, now or as a season left it."""

from dataclasses import dataclass
from typing import Literal

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions.ladders import lookup, reach
from bot.host.competitions.ladders.reach import Reach
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.ladders import Ladder, Placing, Rung
from bot.store.rows.people import Member


@dataclass(frozen=True)
class Standing:
    place: int
    user_id: int | None
    member: Member | None
    played: int
    won: int
    mark: Literal["me", "target"] | None = None
    state: Literal["away", "idle"] | None = None
    medal: int | None = None


@dataclass(frozen=True)
class Standings:
    ladder: Ladder
    season: int
    size: int
    first: int
    rows: list[Standing]
    reach: Reach | None = None  # of the viewer, if they are on it now

    @property
    def final(self) -> bool:
        return self.ladder.closed or self.season < self.ladder.season


@operation
async def load(
    host: Host, actor: Actor, ladder_id: int, length: int, first: int = 0, season: int = 0
) -> Standings:
    """`length` places from `first`. By default they are this season's, and around the viewer."""
    ladder = await lookup.numbered(host, actor, ladder_id)
    return await read(host, ladder, actor.user_id, length, first, season)


async def read(
    host: Host, ladder: Ladder, viewer: int, length: int, first: int, season: int
) -> Standings:
    store, now, season = host.read.ladders, host.now(), season or ladder.season
    if not 0 < season <= ladder.season:
        raise Refusal("ladder-no-such-season", last=str(ladder.season))
    if ladder.closed or season < ladder.season:
        size = await store.season_size(ladder.id, season)
        first = _within(first, size)
        kept = await store.placings(ladder, season, first, length)
        return Standings(ladder, season, size, first, [_kept(each, viewer) for each in kept])
    size, me, asked_from = await store.size(ladder.id), await store.rung(ladder, viewer), first
    if me and not first and me.place > length:
        first = min(me.place - 2 * length // 3, size - length + 1)
    first = _within(first, size)
    near = await reach.of(host.read, ladder, me, now) if me else None
    offered = (
        {r.user_id for target in near.targets for r in near.table(target) or ()} if near else set()
    )
    if await guards.remove_those_gone(host, ladder.guild_id, offered - {viewer}, fresh=False):
        return await read(host, ladder, viewer, length, asked_from, season)
    targets = {rung.id for rung in near.targets} if near else set()
    rungs = await store.rungs(ladder, first, length)
    rows = [_held(rung, viewer, rung.id in targets, now) for rung in rungs]
    return Standings(ladder, season, size, first, rows, near)


def _within(place: int, size: int) -> int:
    return max(1, min(place, size))


def _kept(each: Placing, viewer: int) -> Standing:
    facts = each.place, each.user_id, each.member, each.played, each.won
    return Standing(*facts, mark="me" if each.user_id == viewer else None, medal=each.medal)


def _held(rung: Rung, viewer: int, target: bool, now: float) -> Standing:
    return Standing(
        *(rung.place, rung.user_id, rung.member, rung.played, rung.won),
        mark="me" if rung.user_id == viewer else "target" if target else None,
        state="away" if rung.person.away_until > now else "idle" if rung.idle else None,
    )
