"""Running a season. It goes in small steps, so that a large league holds up no move."""

import asyncio
import logging
from functools import cache, partial

from bot.host import guards
from bot.host.actor import System
from bot.host.competitions import seating
from bot.host.competitions.leagues import divisions, news, results
from bot.host.competitions.leagues.rules import BREAK, FEWEST, GATHERING, WARNING
from bot.host.competitions.tournaments import formats
from bot.host.core import Change, Host
from bot.host.directory import Unavailable
from bot.host.operations import operation, outside_transaction
from bot.host.timing.durations import DAY, HOUR, MINUTE
from bot.store.rows.leagues import Entry, Fixture, League, LeaguePlayer

log = logging.getLogger(__name__)

GAMES_AT_ONCE = 2  # that one transaction opens or decides
TRY_AGAIN = HOUR  # after a season could not start in its channel


@operation
async def advance(host: Host, system: System, league_id: int) -> None:
    """Take the next step that is due. Each is one transaction, so a crash repeats it whole."""
    async with host.change(system) as change:
        league = await change.leagues.find(league_id)
        if league is None or league.due_at is None or league.due_at > change.now:
            return
        step = {"waiting": _wait, "playing": _play, "ending": _end}[league.phase]
        league.due_at = await step(change, league)
        await change.leagues.save(league)


async def _wait(change: Change, league: League) -> float | None:
    """Like each step, it returns when the next is due."""
    enough = await change.leagues.size(league.id) >= FEWEST
    if league.starts_at is None and enough:
        league.starts_at = change.now + GATHERING
        news.announce(change, league, "coming")
    elif league.starts_at is not None and league.starts_at <= change.now:
        if enough:
            return await _begin(change, league)
        league.starts_at = None  # only now, or joining and leaving would fill the channel
        news.announce(change, league, "too-few")
    return league.starts_at


async def _begin(change: Change, league: League) -> float:
    host, players = change.host, await change.leagues.players(league.id)
    try:
        place = await guards.find_place(host, league.guild_id, league.channel_id)
    except Unavailable:
        return change.now + MINUTE
    lacking = place.lacks_for_threads if place else ""
    news.set_blocked(change, league, None if place and not lacking else lacking)
    if league.blocked_at:
        return change.now + TRY_AGAIN
    # Anyone who has left the server is taken out by this, and the step is taken again.
    await guards.remove_those_gone(host, league.guild_id, [p.user_id for p in players], fresh=True)
    work = partial(asyncio.to_thread, divisions.draw_up, players, league.division_size)
    drawn: list[list[LeaguePlayer]] = await outside_transaction(
        host, ("divisions", *(player.id for player in players)), work
    )
    league.season, league.phase, league.warned = league.season + 1, "playing", False
    league.starts_at, league.ends_at = None, change.now + league.season_days * DAY
    change.leagues.add(
        [
            Entry(
                league_id=league.id, season=league.season, division=n, seed=seed, user_id=p.user_id
            )
            for n, division in enumerate(drawn, 1)
            for seed, p in enumerate(division, 1)
        ]
    )
    log.info("League %d begins season %d, with %d players", league.id, league.season, len(players))
    news.announce(change, league, "begun")
    return 0


async def _play(change: Change, league: League) -> float | None:
    leagues, ends_at = change.leagues, league.ends_at or 0
    if division := await leagues.first_unpaired(league):
        await _pair(change, league, division)
    elif ends_at <= (league.blocked_at or change.now) or not await leagues.undecided(league.id, 1):
        league.phase = "ending"
    elif unopened := await leagues.undecided(league.id, GAMES_AT_ONCE, unopened=True):
        for fixture in unopened:
            await _open(change, league, fixture)
    elif league.blocked_at:
        if await leagues.awaits_threads(league.id):
            return None
        news.set_blocked(change, league, None)  # the games that had none are over
    elif league.warned or change.now < ends_at - WARNING:
        return ends_at if league.warned else ends_at - WARNING
    else:
        league.warned = True
        news.announce(change, league, "ending")
    return 0


@cache
def _schedule(seats: int, size: int) -> list[list[int]]:
    tables = formats.named("round-robin").pair(seats, range(1, size + 1), [], 0)
    return [table.players for table in tables]


async def _pair(change: Change, league: League, division: int) -> None:
    seats, size = (
        league.rules.seats,
        len(await change.leagues.entries(league, league.season, division)),
    )
    work = partial(asyncio.to_thread, _schedule, seats, size)
    tables: list[list[int]] = await outside_transaction(change.host, ("schedule", size), work)
    change.leagues.add(
        [
            Fixture(league_id=league.id, season=league.season, division=division, players=players)
            for players in tables
        ]
    )


async def _open(change: Change, league: League, fixture: Fixture) -> None:
    entries = await change.leagues.entries(league, fixture.season, fixture.division)
    present = {entry.seed: entry.user_id for entry in entries if entry.status == "in"}
    user_ids = [present.get(seed) for seed in fixture.players]
    fixture.ranks = seating.walkover(user_ids)
    match = None if fixture.ranks else await seating.new_game(change, league, user_ids)
    fixture.match_id = match.id if match else None
    await change.leagues.save(fixture)
    if match:
        await seating.begin(change, match)


async def _end(change: Change, league: League) -> float | None:
    leagues = change.leagues
    if unfinished := await leagues.undecided(league.id, GAMES_AT_ONCE):
        for fixture in unfinished:
            await results.adjudicate(change, fixture)
    elif division := await leagues.first_unplaced(league):
        await results.settle(change, league, division)
    else:
        log.info("League %d ends season %d", league.id, league.season)
        enough = await leagues.size(league.id) >= FEWEST and not league.closing
        league.phase, league.ends_at, league.blocked_at = "waiting", None, None
        league.starts_at = change.now + BREAK if enough else None
        if league.closing:
            close(change, league)
        news.announce(change, league, "over")
        return league.starts_at
    return 0


def close(change: Change, league: League) -> None:
    league.phase, league.starts_at, league.due_at = "closed", None, None
    change.leagues.empty(league.id)
