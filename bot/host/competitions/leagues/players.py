"""Who is in a league: joining, and the one way out."""

from typing import Literal

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.competitions.leagues import results
from bot.host.competitions.leagues.rules import MOST_PLAYERS
from bot.host.competitions.moderation import bans
from bot.host.core import Change, Host
from bot.host.matches import progress
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.leagues import LEAGUE, League, LeaguePlayer


async def still_open(change: Change, league_id: int) -> League:
    league = await change.leagues.get(league_id)
    if league.closed or league.closing:
        raise Refusal("league-closed")
    return league


@operation
async def join(host: Host, actor: Actor, league_id: int) -> None:
    """For the next season that starts, and each one after it."""
    found = await venues.numbered(host, actor, LEAGUE, league_id)
    member = await guards.require_member(host, actor, found.guild_id)
    if not await guards.can_see(host, actor, found.guild_id, found.channel_id):
        raise Refusal("league-channel-hidden")
    async with host.change(actor) as change:
        league = await still_open(change, league_id)
        await bans.require_welcome(change, member, league)
        if await change.leagues.player(league.id, actor.user_id):
            raise Refusal("league-joined")
        if await change.leagues.size(league.id) >= MOST_PLAYERS:
            raise Refusal("league-full", limit=MOST_PLAYERS)
        await change.remember(member, actor.language)
        await change.leagues.save(LeaguePlayer(league_id=league.id, user_id=actor.user_id))
        change.leagues.wake(league.id)


@operation
async def leave(host: Host, actor: Actor, league_id: int) -> None:
    await venues.numbered(host, actor, LEAGUE, league_id)
    async with host.change(actor) as change:
        league = await still_open(change, league_id)
        if await change.leagues.player(league.id, actor.user_id) is None:
            raise Refusal("league-you-are-not-in")
        await withdraw(change, league, actor.user_id, "left")


async def withdraw(
    change: Change, league: League, user_id: int, why: Literal["left", "removed"]
) -> None:
    """Unfinished games are resigned. Someone who is removed forfeits their finished ones too."""
    change.leagues.remove_player(league.id, user_id)
    change.leagues.wake(league.id)
    entry = await change.leagues.entry(league, league.season, user_id)
    if entry is None or entry.place is not None:
        return
    entry.status = "removed" if entry.status == "removed" else why
    await change.leagues.save(entry)
    for match in await change.matches.active_for(user_id):
        own = (match.competition, match.competition_id) == (LEAGUE, league.id)
        if own and (seat := match.seat_of(user_id)):
            await progress.resign(change, match, seat)
    if why == "removed":
        fixtures = await change.leagues.fixtures(league.id, entry.season, entry.division)
        await results.forfeit(change, fixtures, [entry.seed])
