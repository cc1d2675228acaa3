"""Erasing a server's data some time after it has removed the bot."""

import logging
from collections.abc import Collection

from bot.host.actor import System
from bot.host.core import Host
from bot.host.matches import progress
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.timing.durations import DAY

log = logging.getLogger(__name__)

NOTICE_DAYS = 7  # between the owner's warning and the erasure
_BATCH = 100  # matches or people in one transaction, since every move waits for it


@operation
async def removed(host: Host, system: System, guild_id: int) -> None:
    async with host.change(system) as change:
        change.departures.add(guild_id, change.now)


@operation
async def returned(host: Host, system: System, guild_id: int) -> None:
    async with host.change(system) as change:
        change.departures.remove(guild_id)


@operation
async def compare(host: Host, system: System, present: Collection[int]) -> None:
    """Catch up with the servers that came or went without the bot being told."""
    absent = await host.read.departures.servers_with_data() - set(present)
    if absent != (noted := (await host.read.departures.all()).keys()):
        async with host.change(system) as change:
            for guild_id in absent - noted:
                change.departures.add(guild_id, change.now)
            for guild_id in noted - absent:
                change.departures.remove(guild_id)


def notice_days(days: int) -> int:
    return min(NOTICE_DAYS, days)


@operation
async def due(host: Host, system: System, days: int | None) -> tuple[list[int], list[int]]:
    """The servers about which to warn the owner, and those to erase.

    However long the bot was down, a warning comes the full notice before an erasure.
    """
    to_warn, to_erase, spared, now = [], [], [], host.now()
    for guild_id, (removed_at, warned_at) in (await host.read.departures.all()).items():
        if days is None or now < removed_at + (days - notice_days(days)) * DAY:
            spared += [guild_id] * (warned_at is not None)
        elif warned_at is None:
            to_warn.append(guild_id)
        elif now >= max(removed_at + days * DAY, warned_at + notice_days(days) * DAY):
            to_erase.append(guild_id)
    if spared:  # the term has been made longer, so they get a new warning near its end
        async with host.change(system) as change:
            change.departures.warned(spared, None)
    return to_warn, to_erase


@operation
async def warned(host: Host, system: System, guild_ids: Collection[int]) -> None:
    async with host.change(system) as change:
        change.departures.warned(guild_ids, change.now)


@operation
async def erase(host: Host, system: System, guild_id: int) -> None:
    """In steps, each of which leaves the database whole. After a crash the rest is still due."""
    stored = host.read.departures
    for seen in await host.read.matches.played_from(guild_id):
        async with host.change(system) as change:
            match = await change.matches.get(seen.id)
            playing = any(seat.active for seat in match.people_in(guild_id))
            if match.pooled and playing:  # it stays for the other servers' players
                await progress.abort(change, match, "no-channel")
    matches = await stored.own_matches(guild_id)
    people = await stored.known_only_in(guild_id, host.now())
    async with host.change(system) as change:
        change.departures.erase_competitions(guild_id)
    for start in range(0, len(matches), _BATCH):
        async with host.change(system) as change:
            change.departures.erase_matches(matches[start : start + _BATCH])
    for start in range(0, len(people), _BATCH):
        async with host.change(system) as change:
            for user_id in people[start : start + _BATCH]:
                change.outbox.clear_lane(user_lane(user_id))
                change.people.erase(user_id)
    async with host.change(system, erasing=True) as change:
        if guild_id in await change.departures.all():  # or it is back, and may have new games
            change.departures.erase_rest(guild_id)
    log.info("Erased the data of server %d, which had removed the bot", guild_id)
