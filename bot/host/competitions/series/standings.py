"""A series as one person sees it: its table of points, its editions, and whether they follow it."""

from dataclasses import dataclass

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.database import Store
from bot.store.rows.series import SERIES, Series, Total
from bot.store.rows.tournaments import Tournament

MOST_FOLLOWERS, MOST_LISTED = 500, 24


@dataclass(frozen=True)
class Table:
    series: Series
    editions: list[Tournament]  # the latest few, the newest first
    rows: list[Total]
    more: bool
    following: bool
    partial: bool  # whether it leaves out a finished edition

    @property
    def notes(self) -> list[str]:
        """The keys of what must be said about the rows."""
        return ["series-partial"] if self.partial else [] if self.rows else ["series-no-points"]


@operation
async def load(host: Host, actor: Actor, series_id: int, skip: int, length: int) -> Table:
    await venues.numbered(host, actor, SERIES, series_id)
    return await read(host.read, await host.read.series.get(series_id), actor.user_id, skip, length)


async def read(store: Store, series: Series, viewer: int, skip: int, length: int) -> Table:
    """It leaves out any edition in a channel that is hidden from some who can see the series."""
    audiences = await store.audiences.in_guild(series.guild_id)
    here = [each for each in audiences if each.channel_id == series.channel_id]
    known = {series.channel_id, *(e.channel_id for e in audiences if here and e.covers(here[0]))}
    rows = await store.series.totals(series, known, skip, length + 1)
    latest, *earlier = await store.tournaments.editions(series.id, MOST_LISTED)
    editions = [latest, *(each for each in earlier if each.channel_id in known)]
    following = viewer in (await store.series.followers(series.id)).values()
    partial = not known.issuperset(await store.series.channels_played_in(series.id))
    return Table(series, editions, rows[:length], len(rows) > length, following, partial)


@operation
async def follow(host: Host, actor: Actor, series_id: int, wanted: bool) -> None:
    """Whether someone is pinged as each edition's sign-up opens."""
    await venues.numbered(host, actor, SERIES, series_id)
    async with host.change(actor) as change:
        if not wanted:
            change.series.unfollow(series_id, actor.user_id)
            return
        await guards.require_not_banned(change, guards.member_here(actor))
        change.series.follow(await change.series.get(series_id), actor.user_id)
        if len(await change.series.followers(series_id)) > MOST_FOLLOWERS:
            raise Refusal("too-many-followers", limit=MOST_FOLLOWERS)
