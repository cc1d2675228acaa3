"""What organisers do: open a ladder, move it to another channel, and close it."""

from bot.host import guards
from bot.host.competitions.ladders import news, seasons
from bot.host.competitions.ladders.rules import IDLE, LONGEST_SEASON, MOST_LADDERS, NAME_LENGTH
from bot.host.core import Change, Host, Place, Refusal
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.store.rows.ladders import Ladder
from bot.store.rows.people import Member


async def create(host: Host, organiser: Member, plan: Ladder, place: Place | None = None) -> None:
    """`place` says more of the plan's channel: the category that it is in."""
    await guards.require_organiser(host.read, organiser, plan)
    await guards.require_allowed(host.read, plan.guild_id, place or Place(plan.channel_id, None))
    clock = Clock.parse(plan.clock)
    plan.clock, plan.name = str(clock), " ".join(plan.name.split())
    plan.options = plan.rules.hosted(plan.options)
    if not 0 < len(plan.name) <= NAME_LENGTH:
        raise Refusal("ladder-bad-name", limit=NAME_LENGTH)
    if clock.base is None:
        raise Refusal("ladder-needs-clock")
    if plan.season_days is not None and not 0 < plan.season_days <= LONGEST_SEASON:
        raise Refusal("ladder-bad-season", most=LONGEST_SEASON)
    async with host.change() as change:
        others = [each for each in await change.ladders.in_guild(plan.guild_id) if not each.closed]
        if len(others) >= MOST_LADDERS:
            raise Refusal("too-many-ladders", limit=MOST_LADDERS)
        if any(other.name.casefold() == plan.name.casefold() for other in others):
            raise Refusal("ladder-name-taken")
        plan.season_ends_at = change.now + plan.season_days * DAY if plan.season_days else None
        await change.ladders.save(plan)
        news.announce(change, plan, "open")


async def move(host: Host, ladder_id: int, organiser: Member, place: Place) -> None:
    """Its news and its new games come here. The games in hand stay where they are."""
    async with host.change() as change:
        ladder = await _managed(change, ladder_id, organiser)
        await guards.require_allowed(change, ladder.guild_id, place)
        if ladder.channel_id != place.channel_id:  # its warnings may not have been seen
            change.ladders.withdraw_warnings(ladder.id, change.now + IDLE)
        ladder.channel_id = place.channel_id
        await change.ladders.save(ladder)
        news.announce(change, ladder, "open")


async def close(host: Host, ladder_id: int, organiser: Member) -> None:
    """Its last season ends now. The games in hand go on, for no places."""
    async with host.change() as change:
        await seasons.finish(change, await _managed(change, ladder_id, organiser), closing=True)


async def _managed(change: Change, ladder_id: int, organiser: Member) -> Ladder:
    ladder = await guards.open_ladder(change, ladder_id, organiser)
    await guards.require_organiser(change, organiser, ladder)
    return ladder
