"""One division of one season. It is a round robin, so it has a tournament's sheet."""

from dataclasses import dataclass

from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.competitions.leagues import divisions
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.database import Store
from bot.store.rows.leagues import LEAGUE, Entry, Fixture, League
from bot.store.rows.matches import Match
from bot.store.rows.people import Member
from bot.store.rows.tournaments import Entrant, Pairing, Tournament

MOST_NAMED = 40  # of those who wait for the first season


@dataclass(frozen=True)
class Division:
    league: League
    season: int  # 0 before the first
    number: int
    count: int  # of that season's divisions
    sheet: Sheet
    steps: dict[int, int]  # by seed
    games: dict[int, Match]  # the unfinished ones
    own: Entry | None  # the viewer's in that season, whichever division it is in
    joined: bool
    players: int  # in the league now
    waiting: list[Member]

    @property
    def final(self) -> bool:
        return self.season < self.league.season or self.league.phase in ("waiting", "closed")


def sheet_of(league: League, entries: list[Entry], fixtures: list[Fixture]) -> Sheet:
    event = Tournament(
        **{key: getattr(league, key) for key in _SHARED},
        format="round-robin",
        capacity=len(entries),
        round=1,
    )
    entrants = [
        Entrant(tournament_id=0, user_id=e.user_id, status=e.status, seed=e.seed, member=e.member)
        for e in entries
    ]
    tables = [
        Pairing(
            round=1,
            number=number,
            players=each.players,
            ranks=each.ranks,
            match_id=each.match_id,
            overridden=each.adjudicated,
        )
        for number, each in enumerate(fixtures, 1)
    ]
    return Sheet(event, entrants, tables)


_SHARED = (
    *("guild_id", "channel_id", "organiser_id", "name", "language"),
    *("game", "options", "rules_version", "clock", "rated"),
)


@operation
async def in_server(host: Host, actor: Actor) -> list[League]:
    """The open ones first, and the newest first."""
    found = await host.read.leagues.in_guild(actor.guild_id)
    return [e for e in found if await venues.may_see(host, actor, e.guild_id, e.channel_id)]


@operation
async def load(
    host: Host, actor: Actor, league_id: int, season: int = 0, number: int = 0
) -> Division:
    league = await venues.numbered(host, actor, LEAGUE, league_id)
    assert isinstance(league, League)
    return await read(host.read, league, actor.user_id, season, number)


async def read(store: Store, league: League, viewer: int, season: int, number: int) -> Division:
    """By default, the viewer's own division in the latest season."""
    leagues, season = store.leagues, season or league.season
    if season > league.season:
        raise Refusal("league-no-such-season", last=league.season)
    every_size = await leagues.division_sizes(league.id, season)
    own = await leagues.entry(league, season, viewer)
    if number > max(1, len(every_size)):
        raise Refusal("league-no-such-division", last=max(1, len(every_size)))
    number = number or (own.division if own else 1)
    entries = await leagues.entries(league, season, number)
    fixtures = await leagues.fixtures(league.id, season, number)
    sheet = sheet_of(league, entries, fixtures)
    if any(entry.place for entry in entries):
        steps = {entry.seed: entry.step for entry in entries if entry.step}
    else:
        begun = any(table.ranks and not table.is_bye for table in sheet.tables)
        steps = divisions.steps(sheet, number, every_size) if begun else {}
    unfinished = [each.match_id for each in fixtures if each.match_id and each.ranks is None]
    return Division(
        *(league, season, number, len(every_size), sheet, steps),
        games=await store.matches.several(unfinished),
        own=own,
        joined=await leagues.player(league.id, viewer) is not None,
        players=await leagues.size(league.id),
        waiting=[] if season else await leagues.members(league, MOST_NAMED),
    )
