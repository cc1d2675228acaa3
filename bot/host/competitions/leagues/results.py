"""From games to a division's final places: results, unfinished games, and absentees."""

from collections.abc import Collection
from dataclasses import replace

from bot.host.competitions import seating
from bot.host.competitions.leagues import divisions, standings
from bot.host.competitions.leagues.rules import MEDALS
from bot.host.competitions.showcase import champions
from bot.host.competitions.tournaments import pauses
from bot.host.core import Change
from bot.host.matches import progress
from bot.host.timing import clocks
from bot.host.timing.durations import DAY
from bot.store.rows.leagues import Fixture, League
from bot.store.rows.matches import Match
from games.protocol import Outcome

CHANCE = 7 * DAY  # on turn, after which someone has had their chance even with time left


async def record(change: Change, match: Match) -> None:
    """Called as a league's game ends. One that is aborted starts again."""
    fixture = await change.leagues.fixture_of(match.id)
    if fixture is None or fixture.ranks is not None:  # its season has ended
        return
    if match.status == "aborted":
        fixture.match_id = None
    else:
        fixture.ranks = seating.earned_ranks(match.seats)
    await change.leagues.save(fixture)
    change.leagues.wake(fixture.league_id)


async def adjudicate(change: Change, fixture: Fixture) -> None:
    """Those still playing are placed by how little time they have used, away time included.

    The game itself goes on, for no points, unless nobody has moved in it.
    """
    fixture.ranks = [None] * len(fixture.players)
    if match := await change.matches.find(fixture.match_id or 0):
        if match.deadline:  # so that the turn in progress counts
            clocks.stop(match, change.clock_time(match))
            clocks.start(match, change.now)
            change.matches.save(match)
        used = [(not s.active, round(s.clock_used + s.away_used)) for s in match.seats]
        if any(seconds for _, seconds in used) or any(seat.moves for seat in match.seats):
            ranks = Outcome.by([(not out, -seconds) for out, seconds in used], "").ranks
            ranked = [replace(s, rank=rank) for s, rank in zip(match.seats, ranks, strict=True)]
            fixture.ranks, fixture.adjudicated = seating.earned_ranks(ranked), True
    await change.leagues.save(fixture)
    if match and any(seat.moves for seat in match.seats):
        pauses.tell_table(change, match, "adjudicated")
    elif match:
        await progress.abort(change, match, "season-over")


async def forfeit(change: Change, fixtures: list[Fixture], seeds: Collection[int]) -> None:
    """These players score nothing at the tables that have been decided."""
    for fixture in fixtures:
        if fixture.ranks and not set(seeds).isdisjoint(fixture.players):
            placings = zip(fixture.players, fixture.ranks, strict=True)
            fixture.ranks = [None if seed in seeds else rank for seed, rank in placings]
            await change.leagues.save(fixture)


async def _turnout(change: Change, fixtures: list[Fixture]) -> tuple[set[int], set[int]]:
    """Those who have made a move this season, and those who have had the chance to."""
    played = [each for each in fixtures if each.match_id]
    matches = await change.matches.several([each.match_id or 0 for each in played])
    seats = [
        (seed, seat)
        for each in played
        for seed, seat in zip(each.players, matches[each.match_id or 0].seats, strict=True)
    ]
    could = {
        seed
        for seed, seat in seats
        if (seat.rank or 1) > 1 or seat.clock_used + seat.away_used >= CHANCE
    }
    return {seed for seed, seat in seats if seat.moves}, could


async def settle(change: Change, league: League, number: int) -> None:
    """Keep a division's places, and note where its players go next."""
    leagues, season = change.leagues, league.season
    entries = await leagues.entries(league, season, number)
    fixtures = await leagues.fixtures(league.id, season, number)
    moved, could = await _turnout(change, fixtures)
    await forfeit(change, fixtures, {entry.seed for entry in entries} - moved)
    for entry in entries:
        if entry.seed in could - moved and entry.status == "in":
            entry.status = "no-show"
            leagues.remove_player(league.id, entry.user_id)
    sheet = standings.sheet_of(league, entries, fixtures)
    steps = divisions.steps(sheet, number, await leagues.division_sizes(league.id, season))
    last_medal = MEDALS if number == 1 else 1
    for position, row in enumerate(sheet.standings, 1):
        entry = entries[row.seed - 1]
        entry.place, entry.step = row.place, steps.get(row.seed, 0)
        entry.medal = row.place if sheet.medals.get(row.seed, MEDALS + 1) <= last_medal else None
        await leagues.save(entry)
        if entry.status == "in":
            leagues.place(entry, position)
    if number == 1:
        await champions.crown(change, league, [e.user_id for e in entries if e.medal == 1])
