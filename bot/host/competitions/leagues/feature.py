"""Leagues as a competition: what they do on a result, as time passes, and when someone goes."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from bot.host.actor import SYSTEM
from bot.host.competitions.leagues import news, players, results, seasons
from bot.host.competitions.leagues.rules import CROWD
from bot.host.core import Change, Host
from bot.host.features import Competition, Jobs, Medal
from bot.host.timing.outages import Span, length_of
from bot.store.database import Store
from bot.store.rows.leagues import LEAGUE
from bot.store.rows.matches import Match
from bot.store.rows.people import Server
from games.protocol import Value


class Leagues(Competition):
    kind, keeps_games_housed, hurried = LEAGUE, True, False

    async def record(self, change: Change, match: Match) -> None:
        await results.record(change, match)

    async def thread_parent(self, store: Store, match: Match) -> int:
        return (await store.leagues.get(match.competition_id)).channel_id

    async def thread_name(self, store: Store, match: Match) -> Mapping[str, Value]:
        fixture = await store.leagues.fixture_of(match.id)
        return {"season": fixture.season, "division": fixture.division} if fixture else {}

    async def is_crowded(self, store: Store, match: Match) -> bool:
        league = await store.leagues.get(match.competition_id)
        return await store.leagues.season_games(league) > CROWD

    async def threads_blocked(self, change: Change, match: Match, missing: str | None) -> None:
        league = await change.leagues.get(match.competition_id)
        if bool(league.blocked_at) != (missing is not None):
            news.set_blocked(change, league, missing)
            await change.leagues.save(league)

    async def medals(self, store: Store, guild_id: int, user_id: int) -> list[Medal]:
        return [
            Medal(entry.medal, league.channel_id, league.name, entry.season, entry.division)
            for league, entry in await store.leagues.career(guild_id, user_id)
            if entry.medal
        ]

    async def jobs(self, host: Host) -> Jobs:
        return {
            ("league", number): partial(seasons.advance, host, SYSTEM, number)
            for number, guild_id in await host.read.leagues.due(host.now())
            if not host.outages.holds_up(guild_id)
        }

    async def timed_servers(self, store: Store) -> Collection[int]:
        return await store.leagues.playing_servers()

    def give_time_back(
        self, change: Change, guild_ids: Collection[int], spans: Sequence[Span]
    ) -> None:
        change.leagues.extend_seasons(length_of(spans), guild_ids)

    async def server_changed(self, change: Change, old: Server, new: Server) -> None:
        """A league's opening post is its sign-up, so it is posted again in the new language."""
        for league in await change.leagues.in_guild(new.guild_id):
            if old.language != new.language and not league.closed:
                news.announce(change, league, "open")

    async def person_banned(self, change: Change, user_id: int, guild_id: int) -> None:
        for league in await change.leagues.in_guild(guild_id):
            await players.withdraw(change, league, user_id, "removed")

    async def person_leaves(self, change: Change, user_id: int, guild_id: int | None) -> None:
        change.leagues.drop_organiser(user_id, guild_id)
        for league in await change.leagues.joined_by(user_id):
            if guild_id in (None, league.guild_id):
                await players.withdraw(change, league, user_id, "left")


FEATURE = Leagues()
