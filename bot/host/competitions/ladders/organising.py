"""What organisers do: open a ladder, move it, remove a player, and close it."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.competitions.ladders import lookup, news, players, seasons
from bot.host.competitions.ladders.rules import IDLE, LONGEST_SEASON, MOST_LADDERS, NAME_LENGTH
from bot.host.competitions.moderation import bans
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.store.rows.ladders import LADDER, Ladder


@operation
async def create(host: Host, actor: Actor, plan: Ladder, place: Place) -> None:
    await guards.require_organiser(host, actor, plan.guild_id)
    plan.channel_id, plan.organiser_id = place.channel_id, actor.user_id
    clock = Clock.parse(plan.clock)
    plan.clock, plan.name = str(clock), " ".join(plan.name.split())
    plan.options = plan.rules.hosted(plan.options)
    if not 0 < len(plan.name) <= NAME_LENGTH:
        raise Refusal("ladder-bad-name", limit=NAME_LENGTH)
    if clock.base is None:
        raise Refusal("ladder-needs-clock")
    if plan.season_days is not None and not 0 < plan.season_days <= LONGEST_SEASON:
        raise Refusal("ladder-bad-season", most=LONGEST_SEASON)
    async with host.change(actor) as change:
        await venues.admit(change, plan.guild_id, place, LADDER)
        others = [each for each in await change.ladders.in_guild(plan.guild_id) if not each.closed]
        if len(others) >= MOST_LADDERS:
            raise Refusal("too-many-ladders", limit=MOST_LADDERS)
        if any(other.name.casefold() == plan.name.casefold() for other in others):
            raise Refusal("ladder-name-taken")
        plan.season_ends_at = change.now + plan.season_days * DAY if plan.season_days else None
        await change.ladders.save(plan)
        news.announce(change, plan, news.News(topic="open"))


@operation
async def move(host: Host, actor: Actor, ladder_id: int, place: Place) -> None:
    """Its news and its new games come here. The games in hand stay where they are."""
    async with host.change(actor) as change:
        ladder = await _managed(change, actor, ladder_id)
        await venues.admit(change, ladder.guild_id, place, LADDER)
        if ladder.channel_id != place.channel_id:  # its warnings may not have been seen
            change.ladders.withdraw_warnings(ladder.id, change.now + IDLE)
        ladder.channel_id = place.channel_id
        await change.ladders.save(ladder)
        news.announce(change, ladder, news.News(topic="open"))


@operation
async def close(host: Host, actor: Actor, ladder_id: int) -> None:
    """Its last season ends now. The games in hand go on, for no places."""
    async with host.change(actor) as change:
        await seasons.finish(change, await _managed(change, actor, ladder_id), closing=True)


@operation
async def remove(host: Host, actor: Actor, ladder_id: int, user_id: int) -> None:
    async with host.change(actor) as change:
        ladder = await _managed(change, actor, ladder_id)
        if await change.ladders.rung(ladder, user_id) is None:
            raise Refusal("they-do-not-take-part")
        await players.step_off(change, ladder, user_id)
        await bans.keep_out(change, actor, ladder, user_id)


@operation
async def managed(host: Host, actor: Actor, ladder_id: int) -> Ladder:
    """An open ladder that someone may run."""
    ladder = await lookup.still_open(host, actor, ladder_id)
    await guards.require_organiser(host, actor, ladder.guild_id)
    return ladder


async def _managed(change: Change, actor: Actor, ladder_id: int) -> Ladder:
    await managed(change.host, actor, ladder_id)
    if (ladder := await change.ladders.get(ladder_id)).closed:  # just now
        raise Refusal("ladder-closed")
    return ladder
