"""Tournaments as a competition: what they do on a result, as time passes, and when someone goes."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from operator import attrgetter

from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import (
    attendance,
    bulletin,
    entries,
    organising,
    results,
    rounds,
    sheet,
)
from bot.host.core import Change, Host
from bot.host.features import Competition, Jobs, Medal
from bot.host.timing.outages import Span, length_of
from bot.store.database import Store
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Server
from bot.store.rows.tournaments import TOURNAMENT
from games.protocol import Value


class Tournaments(Competition):
    kind, keeps_games_housed = TOURNAMENT, True

    async def record(self, change: Change, match: Match) -> None:
        await results.record(change, match)

    async def no_show(self, change: Change, match: Match, seat: Seat) -> None:
        await entries.no_show(change, match, seat)

    async def is_paused(self, store: Store, match: Match) -> bool:
        return bool((await store.tournaments.get(match.competition_id or 0)).paused_at)

    async def thread_parent(self, store: Store, match: Match) -> int:
        return (await store.tournaments.get(match.competition_id or 0)).channel_id

    async def thread_name(self, store: Store, match: Match) -> Mapping[str, Value]:
        table = await store.tournaments.pairing_of(match.id)
        return {"round": table.round, "table": table.number} if table else {}

    async def organiser(self, store: Store, match: Match) -> int | None:
        return (await store.tournaments.get(match.competition_id or 0)).organiser_id

    async def threads_blocked(self, change: Change, match: Match, missing: str | None) -> None:
        await organising.set_blocked(change, match.competition_id or 0, missing)

    async def medals(self, store: Store, guild_id: int, user_id: int) -> list[Medal]:
        medals = []
        for tournament in sorted(await store.tournaments.entered_by(user_id), key=lambda t: -t.id):
            if tournament.guild_id == guild_id and tournament.status == "finished":
                event = await sheet.read(store, tournament.id)
                for seed, place in (await asyncio.to_thread(attrgetter("medals"), event)).items():
                    if event.by_seed[seed].user_id == user_id:
                        medals.append(Medal(place, tournament.channel_id, tournament.name))
        return medals

    async def tick(self, host: Host) -> None:
        for table in await host.read.tournaments.unclaimed(host.now()):
            await entries.expire_claim(host, table)

    async def jobs(self, host: Host) -> Jobs:
        """Nothing starts while people cannot check in or move."""
        return {
            ("round", number): partial(rounds.advance, host, SYSTEM, number)
            for number, guild_id in await host.read.tournaments.due(host.now())
            if not host.outages.holds_up(guild_id)
        }

    async def runs_out_by(self, store: Store, moment: float) -> bool:
        return await store.tournaments.runs_out_by(moment)

    async def timed_servers(self, store: Store) -> Collection[int]:
        return {tournament.guild_id for tournament in await store.tournaments.ongoing()}

    def give_time_back(
        self, change: Change, guild_ids: Collection[int], spans: Sequence[Span]
    ) -> None:
        change.tournaments.extend_claims(length_of(spans), guild_ids)

    async def outage_over(self, change: Change, seconds_lost: Mapping[int, float]) -> None:
        """A start moves once, when the outage has ended."""
        for tournament in await change.tournaments.starting_by(change.now + rounds.GRACE):
            if delay := seconds_lost.get(tournament.guild_id):
                await rounds.put_off(change, tournament, delay)

    async def clock_set_back(self, change: Change) -> None:
        for tournament in await change.tournaments.ongoing():
            bulletin.refresh_post(change, tournament)

    async def away_changed(self, change: Change, user_id: int, seconds: float, new: bool) -> None:
        await results.reset_claims(change, user_id)
        for match in await change.matches.active_for(user_id):
            if match.competition == TOURNAMENT and (seat := match.seat_of(user_id)):
                await attendance.tell_if_away(change, match, seat)

    async def person_banned(self, change: Change, user_id: int, guild_id: int) -> None:
        for tournament in await change.tournaments.entered_by(user_id):
            if guild_id == tournament.guild_id:
                await entries.withdraw_user(change, tournament, user_id, "removed")

    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        for tournament in await change.tournaments.entered_by(user_id):
            if guild_id in (None, tournament.guild_id):
                await entries.withdraw_user(change, tournament, user_id, "left")
        for tournament in await change.tournaments.ongoing():
            if tournament.organiser_id == user_id and guild_id in (None, tournament.guild_id):
                await organising.hand_over(change, tournament)

    async def channel_lost(self, change: Change, guild_id: int, channel_id: int) -> None:
        for tournament in await change.tournaments.in_guild(guild_id):
            if tournament.listed and tournament.ongoing and tournament.channel_id == channel_id:
                tournament.listed = False
                await change.tournaments.save(tournament)
                bulletin.refresh_post(change, tournament)

    async def server_changed(self, change: Change, old: Server, new: Server) -> None:
        if old.language != new.language:
            for tournament in await change.tournaments.in_guild(new.guild_id):
                if tournament.ongoing:
                    bulletin.refresh_post(change, tournament)

    async def person_forgotten(self, change: Change, user_id: int) -> None:
        """Those who had only signed up have no entry by now, and may sign up again."""
        for tournament in await change.tournaments.entered_by(user_id):
            if tournament.ongoing:
                change.restrictions.bar(user_id, tournament.id)


FEATURE = Tournaments()
