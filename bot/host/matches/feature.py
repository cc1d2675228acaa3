"""What matches do when time passes or is lost, when a channel goes, and when a person does."""

import logging
from collections.abc import Collection, Sequence
from functools import partial

from bot.host.actor import SYSTEM
from bot.host.core import Change, Host
from bot.host.features import Feature, Jobs
from bot.host.matches import agenda, deadlines, notices, placement, progress, seating, seeks
from bot.host.matches.notices import Nudge
from bot.host.timing import clocks
from bot.host.timing.outages import Span
from bot.store.database import Store
from bot.store.link import StorageError
from bot.store.rows.matches import GUEST
from bot.store.rows.people import Server

log = logging.getLogger(__name__)

BATCH = 200
_SEEKS_AT_ONCE = 4


class Matches(Feature):
    async def tick(self, host: Host) -> None:
        for match_id in await host.read.matches.overdue(host.now(), BATCH):
            try:
                await deadlines.serve(host, SYSTEM, match_id)
            except StorageError:
                raise
            except Exception:  # one bad match must not stop every other clock
                log.exception("Could not serve the deadline of game %d", match_id)
        await agenda.owe_digests(host)
        await placement.give_up_stranded(host, SYSTEM)

    async def jobs(self, host: Host) -> Jobs:
        due = await host.read.matches.seeks_to_retry(host.now(), _SEEKS_AT_ONCE)
        return {("retry", number): partial(seeks.retry, host, SYSTEM, number) for number in due}

    async def runs_out_by(self, store: Store, moment: float) -> bool:
        return await store.matches.runs_out_by(moment)

    async def timed_servers(self, store: Store) -> Collection[int]:
        return await store.matches.timed_servers()

    def give_time_back(
        self, change: Change, guild_ids: Collection[int], spans: Sequence[Span]
    ) -> None:
        for start, end in spans:
            change.matches.extend_deadlines(start, end, guild_ids)

    async def channel_lost(self, change: Change, guild_id: int, channel_id: int) -> None:
        for match in await change.matches.under(guild_id, channel_id):
            placement.evict(change, match, guild_id)
        for match in await change.matches.challenges_in(guild_id):
            local = match.in_server(guild_id)
            if channel_id in (local.channel_id, local.parent_id):
                await seating.withdraw_server(change, match, guild_id, "cancelled")

    async def server_changed(self, change: Change, old: Server, new: Server) -> None:
        """What a server has turned off starts no more games. Those in play are finished."""
        if old.pool <= new.pool and old.admits_guests <= new.admits_guests:
            return
        for match in await change.matches.challenges_in(new.guild_id):
            guests = any(seat.guild_id == GUEST for seat in match.seats)
            closed = match.pooled and not new.pool
            if (guests and not new.admits_guests) or (closed and match.in_each_server()[1:]):
                await seating.withdraw_server(change, match, new.guild_id, "by-manager")
            elif closed:
                match.pooled = False
                change.matches.save(match)
                seating.refresh_posts(change, match)

    async def away_changed(self, change: Change, user_id: int, seconds: float, new: bool) -> None:
        for match in await change.matches.active_for(user_id):
            seat = match.seat_of(user_id)
            if seat and match.status == "live" and clocks.Clock.stored(match.clock).slow:
                if seat is match.on_turn and not clocks.has_run_out(change, match):
                    clocks.stop(match, change.clock_time(match))
                    clocks.start(match, change.now)
                    change.views.correct_at(match.id, change.now)
                change.matches.save(match)  # even unchanged, so that its open pages hear of it
                nudge = Nudge(topic="away", seat=seat.number, version=match.version, new=new)
                notices.tell_table(change, match, nudge)

    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        if guild_id:
            change.calls.remove_all(guild_id, user_id)
        for match in await change.matches.active_for(user_id):
            if (seat := match.seat_of(user_id)) and guild_id in (None, seat.guild_id):
                if match.status == "open":
                    await seating.leave(change, match, seat)
                else:
                    await progress.resign(change, match, seat)

    async def person_forgotten(self, change: Change, user_id: int) -> None:
        change.matches.anonymise(user_id)


FEATURE = Matches()
