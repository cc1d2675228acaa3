"""What a competition's live page shows, to a member or to the holder of its link."""

import asyncio
from dataclasses import dataclass
from operator import attrgetter

from bot.host import guards
from bot.host.actor import Actor, Watcher
from bot.host.competitions import venues
from bot.host.competitions.ladders import lookup as ladder_lookup
from bot.host.competitions.ladders import standings as ladders
from bot.host.competitions.leagues import standings as leagues
from bot.host.competitions.series import standings as series
from bot.host.competitions.showcase import sharing
from bot.host.competitions.tournaments import sheet
from bot.host.core import Host
from bot.host.matches import visibility
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.ladders import LADDER, Ladder
from bot.store.rows.leagues import League
from bot.store.rows.matches import Match
from bot.store.rows.series import Series
from bot.store.rows.showcases import Contest
from bot.store.rows.tournaments import TOURNAMENT, Pairing, Tournament

LENGTH = 30  # places on one page of a ladder or a series


@dataclass(frozen=True)
class Wanted:
    """Zero is whichever suits the viewer best: this season, this round, their own division."""

    season: int = 0
    division: int = 0
    edition: int = 0  # by its tournament's number. With none, a series shows its table of points
    round: int = 0
    first: int = 0  # place


@dataclass(frozen=True)
class Page:
    body: sheet.Sheet | series.Table | leagues.Division | ladders.Standings
    games: dict[int, Match]  # those that the viewer may watch
    round: int = 0
    table: series.Table | None = None  # of the series, also for one of its editions


@operation
async def look(host: Host, viewer: Actor | Watcher, kind: str, number: int, wanted: Wanted) -> Page:
    """A watcher's key says which competition it is."""
    contest: Contest
    if isinstance(viewer, Watcher):
        contest, me = await sharing.shared_with(host, viewer), 0
    elif kind == LADDER:
        contest, me = await ladder_lookup.numbered(host, viewer, number), viewer.user_id
    else:
        contest, me = await venues.numbered(host, viewer, kind, number), viewer.user_id
    match contest:
        case Ladder():
            places = await ladders.read(host, contest, me, LENGTH, wanted.first, wanted.season)
            live = await host.read.matches.live_in_competition(LADDER, contest.id, LENGTH)
            return Page(places, await _watchable(host, viewer, [] if places.final else live))
        case League():
            division = await leagues.read(host.read, contest, me, wanted.season, wanted.division)
            return Page(division, await _games(host, viewer, division.sheet.tables))
        case Series():
            table = await series.read(host.read, contest, me, max(0, wanted.first - 1), LENGTH)
            if not wanted.edition:
                return Page(table, {}, table=table)
            edition = await _edition(host, viewer, contest, wanted.edition)
            return await _tournament(host, viewer, edition, wanted.round, table)
        case Tournament():
            return await _tournament(host, viewer, contest, wanted.round, None)


async def _edition(host: Host, viewer: Actor | Watcher, of: Series, number: int) -> Tournament:
    """It may have been played in another channel than the one that its series has now."""
    edition = await host.read.tournaments.find(number)
    if edition is None or edition.series_id != of.id:
        raise Refusal("no-such-competition")
    if isinstance(viewer, Actor):
        await venues.numbered(host, viewer, TOURNAMENT, number)
    elif not await sharing.is_public(host, edition):
        raise Refusal("not-shared")
    return edition


async def _tournament(
    host: Host, viewer: Actor | Watcher, event: Tournament, round_: int, of: series.Table | None
) -> Page:
    found = await sheet.read(host.read, event.id)
    await asyncio.to_thread(attrgetter("standings"), found)
    round_ = min(round_ or (1 if event.at_once else event.round), event.round)
    return Page(found, await _games(host, viewer, found.round(round_)), round_, of)


async def _games(host: Host, viewer: Actor | Watcher, tables: list[Pairing]) -> dict[int, Match]:
    found = await host.read.matches.several([table.match_id for table in tables if table.match_id])
    return await _watchable(host, viewer, list(found.values()))


async def _watchable(host: Host, viewer: Actor | Watcher, found: list[Match]) -> dict[int, Match]:
    """A competition's games share a few channels, and each channel is asked about once."""
    open_to: dict[int | None, bool] = {}
    for match in found:
        if match.audience_id not in open_to:
            open_to[match.audience_id] = await visibility.is_watching_on(host, match) and (
                await visibility.is_public(host, match)
                if isinstance(viewer, Watcher)
                else await guards.can_see(host, viewer, match.guild_id, match.audience_id)
            )
    me = viewer.user_id if isinstance(viewer, Actor) else 0
    return {m.id: m for m in found if open_to[m.audience_id] or m.seat_of(me)}
