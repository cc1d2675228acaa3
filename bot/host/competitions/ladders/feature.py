"""Ladders as a competition: what they do on a result, as time passes, and when someone goes."""

import logging
from collections.abc import Collection, Mapping, Sequence

from bot.host.actor import SYSTEM
from bot.host.competitions.ladders import idleness, players, results, seasons
from bot.host.competitions.ladders.rules import IDLE, REST
from bot.host.core import Change, Host
from bot.host.features import Competition, Medal
from bot.host.timing.outages import Span, length_of
from bot.store.database import Store
from bot.store.link import StorageError
from bot.store.rows.ladders import LADDER
from bot.store.rows.matches import Match
from games.protocol import Value

log = logging.getLogger(__name__)


class Ladders(Competition):
    kind = LADDER

    async def record(self, change: Change, match: Match) -> None:
        await results.record(change, match)

    async def thread_name(self, store: Store, match: Match) -> Mapping[str, Value]:
        return {"name": (await store.ladders.get(match.competition_id or 0)).name}

    async def medals(self, store: Store, guild_id: int, user_id: int) -> list[Medal]:
        return [Medal(*row) for row in await store.ladders.medals_of(guild_id, user_id)]

    async def tick(self, host: Host) -> None:
        for due in await host.read.ladders.due(host.now()):
            if host.outages.holds_up(due.guild_id):  # its time is still to be given back
                continue
            try:
                async with host.change(SYSTEM) as change:
                    ladder = await change.ladders.get(due.id)
                    await idleness.serve(change, ladder)
                    if ladder.season_ends_at and ladder.season_ends_at <= change.now:
                        await seasons.finish(change, ladder)
            except StorageError:
                raise
            except Exception:  # one bad ladder must not stop the others
                log.exception("Could not look after ladder %d", due.id)

    async def timed_servers(self, store: Store) -> Collection[int]:
        return await store.ladders.open_servers()

    def give_time_back(
        self, change: Change, guild_ids: Collection[int], spans: Sequence[Span]
    ) -> None:
        change.ladders.excuse_servers(length_of(spans), guild_ids)

    async def away_changed(self, change: Change, user_id: int, seconds: float, new: bool) -> None:
        change.ladders.excuse_person(user_id, seconds)

    async def channel_lost(self, change: Change, guild_id: int, channel_id: int) -> None:
        for ladder in await change.ladders.in_guild(guild_id):
            if ladder.channel_id == channel_id:
                change.ladders.withdraw_warnings(ladder.id, change.now + IDLE)

    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        for ladder, _, _ in await change.ladders.places_of(user_id):
            if guild_id in (None, ladder.guild_id):
                await players.step_off(change, ladder, user_id)

    async def person_forgotten(self, change: Change, user_id: int) -> None:
        """Their seats will no longer say whom they met, so they sit out the rest between games."""
        for sitting in await change.ladders.sittings([user_id], change.now - REST):
            until = (sitting.ended_at or change.now) + REST
            change.restrictions.keep_off(user_id, sitting.ladder_id, until)


FEATURE = Ladders()
