"""What organisers may do. A league needs none of it once it is open."""

from dataclasses import replace

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.competitions.leagues import news, players, rules, seasons
from bot.host.competitions.moderation import bans
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import notices
from bot.host.operations import operation
from bot.host.people.away import AWAY_DAYS
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.store.rows.leagues import LEAGUE, League


def _check(plan: League) -> None:
    """Also puts the name, clock and options in their stored form."""
    clock = Clock.parse(plan.clock)
    plan.clock, plan.name = str(clock), " ".join(plan.name.split())
    plan.options = plan.rules.hosted(plan.options)
    if not 0 < len(plan.name) <= rules.NAME_LENGTH:
        raise Refusal("league-bad-name", limit=rules.NAME_LENGTH)
    if not clock.slow:
        raise Refusal("league-needs-slow-clock")
    for option, value, least, most in (
        ("division", plan.division_size, rules.FEWEST, rules.LARGEST_DIVISION),
        ("season_days", plan.season_days, rules.SHORTEST_SEASON, rules.LONGEST_SEASON),
        ("away_days", plan.away_days, 0, AWAY_DAYS),
    ):
        if not least <= value <= most:
            raise Refusal("out-of-range", option=option, least=least, most=most)


@operation
async def create(host: Host, actor: Actor, plan: League, place: Place) -> None:
    await guards.require_organiser(host, actor, plan.guild_id)
    plan = replace(plan, channel_id=place.channel_id, organiser_id=actor.user_id)
    _check(plan)
    async with host.change(actor) as change:
        await venues.admit(change, plan.guild_id, place, LEAGUE)
        others = [each for each in await change.leagues.in_guild(plan.guild_id) if not each.closed]
        if len(others) >= rules.MOST_LEAGUES:
            raise Refusal("too-many-leagues", limit=rules.MOST_LEAGUES)
        if any(other.name.casefold() == plan.name.casefold() for other in others):
            raise Refusal("league-name-taken")
        await change.leagues.save(plan)
        news.announce(change, plan, "open")


async def _managed(change: Change, actor: Actor, league_id: int) -> League:
    await venues.managed(change.host, actor, LEAGUE, league_id)
    return await players.still_open(change, league_id)


@operation
async def start_now(host: Host, actor: Actor, league_id: int, season: int) -> None:
    async with host.change(actor) as change:
        league = await _managed(change, actor, league_id)
        if (league.phase, league.season + 1) != ("waiting", season):
            raise Refusal("league-moved-on")
        if (count := await change.leagues.size(league.id)) < rules.FEWEST:
            raise Refusal("too-few-entrants", count=count, needed=rules.FEWEST)
        league.starts_at = league.due_at = change.now
        await change.leagues.save(league)


@operation
async def end_now(host: Host, actor: Actor, league_id: int, season: int) -> None:
    async with host.change(actor) as change:
        league = await _managed(change, actor, league_id)
        if (league.phase, league.season) != ("playing", season):
            raise Refusal("league-moved-on")
        league.ends_at = league.due_at = league.blocked_at or change.now
        await change.leagues.save(league)


@operation
async def move(host: Host, actor: Actor, league_id: int, place: Place) -> None:
    """Its news and its new threads come here. The games that have a thread stay in it."""
    async with host.change(actor) as change:
        league = await _managed(change, actor, league_id)
        await venues.admit(change, league.guild_id, place, LEAGUE)
        league.channel_id = place.channel_id
        news.set_blocked(change, league, None)
        await change.leagues.save(league)
        change.outbox.reschedule(notices.thread_lane(LEAGUE, league.id), change.now)
        news.announce(change, league, "open")


@operation
async def remove(host: Host, actor: Actor, league_id: int, user_id: int) -> None:
    async with host.change(actor) as change:
        league = await _managed(change, actor, league_id)
        entry = await change.leagues.entry(league, league.season, user_id)
        in_season = entry and entry.place is None and entry.status != "removed"
        if not (in_season or await change.leagues.player(league.id, user_id)):
            raise Refusal("they-do-not-take-part")
        await players.withdraw(change, league, user_id, "removed")
        await bans.keep_out(change, actor, league, user_id)


@operation
async def close(host: Host, actor: Actor, league_id: int) -> None:
    """For good. A season in play ends now, by the usual rule."""
    async with host.change(actor) as change:
        league = await _managed(change, actor, league_id)
        if league.phase == "waiting":
            seasons.close(change, league)
            news.announce(change, league, "closed")
        else:
            league.closing = True
            league.ends_at = league.due_at = league.blocked_at or change.now
        await change.leagues.save(league)
