"""Who belongs where. These ask the directory, and refuse whenever they cannot tell.

The one exception is `may_be_member`, since an outage of Discord must not stop a game.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf

from bot.host.actor import SYSTEM, Actor, Membership, System, is_guest
from bot.host.core import Change, Host
from bot.host.directory import Place, Unavailable
from bot.host.operations import operation, outside_transaction
from bot.host.refusal import Refusal
from bot.host.timing.durations import MINUTE
from bot.store.rows.matches import DIRECT, GUEST
from bot.store.rows.people import Member

RECENT = 3 * MINUTE  # how long an answer about a member serves, where it need not be fresh
_REST = MINUTE  # after a look-up has failed, before one that could be done without
_AT_ONCE = 4  # look-ups


def member_here(actor: Actor) -> Member:
    """For what is done only from Discord, in the server or the DM where it is asked."""
    if actor.membership is None:
        raise Refusal("servers-only")
    return actor.membership.member


def require_manager(actor: Actor) -> None:
    if not (actor.membership and actor.membership.rights.manager):
        raise Refusal("managers-only")


def require_moderator(actor: Actor) -> None:
    if not (actor.membership and actor.membership.rights.moderator):
        raise Refusal("moderators-only")


async def require_not_banned(change: Change, member: Member) -> None:
    """Whoever asks on someone else's behalf is not told why."""
    if await change.moderation.is_banned(member.guild_id, member.user_id):
        own = isinstance(change.actor, Actor) and change.actor.user_id == member.user_id
        raise Refusal("banned") if own else Refusal("they-cannot-play")


async def is_organiser(host: Host, actor: Actor, guild_id: int) -> bool:
    """Managers, and those with the organisers' role who are not banned."""
    if actor.membership is None or actor.guild_id != guild_id:
        return False
    rights = actor.membership.rights
    if rights.manager or (await host.server(guild_id)).organiser_role not in rights.roles:
        return rights.manager
    return not await host.read.moderation.is_banned(guild_id, actor.user_id)


async def require_organiser(host: Host, actor: Actor, guild_id: int) -> None:
    if not await is_organiser(host, actor, guild_id):
        raise Refusal("organisers-only")


async def require_member(host: Host, actor: Actor, guild_id: int) -> Member:
    """By a fresh answer, as anything that starts a game or posts an invitation needs."""
    if guild_id in (DIRECT, GUEST):
        return await _stored_member(host, actor, guild_id)
    if (found := await _own(host, actor, guild_id, fresh=True)) is None:
        raise Refusal("not-a-member")
    if found.rights.timed_out:
        raise Refusal("timed-out")
    return found.member


async def _stored_member(host: Host, actor: Actor, guild_id: int) -> Member:
    """Outside any server, there is nobody to ask."""
    if actor.membership and actor.guild_id == guild_id:
        return actor.membership.member
    people = host.read.people
    known = await people.member(guild_id, actor.user_id) or await people.known_as(actor.user_id)
    if known is None:
        raise Refusal("signed-out")
    return replace(known, guild_id=guild_id)


async def require_present(host: Host, actor: Actor, place: Place | None) -> Member:
    """For starting a game in a place. From the page, they must be able to see it."""
    if not actor.on_page:
        return await require_member(host, actor, actor.guild_id)
    member = await require_member(host, actor, place.guild_id if place else DIRECT)
    if place and (place.locked or not await can_see(host, actor, place.guild_id, place.channel_id)):
        raise Refusal("no-place")
    return member


async def require_still_member(host: Host, actor: Actor, guild_id: int) -> None:
    """For going on with what someone began as a member."""
    if actor.guild_id != guild_id and not await may_be_member(host, guild_id, actor.user_id):
        raise Refusal("not-a-member")


async def may_be_member(host: Host, guild_id: int, user_id: int, fresh: bool = False) -> bool:
    """False only if Discord has said that they are not."""
    with suppress(Unavailable):
        return guild_id <= DIRECT or await _membership(host, guild_id, user_id, fresh) is not None
    return True


async def is_member(host: Host, guild_id: int, user_id: int, fresh: bool = True) -> bool:
    """About someone who is to be seated or invited, the answer must be fresh."""
    return guild_id <= DIRECT or await _membership(host, guild_id, user_id, fresh) is not None


async def is_moderator(host: Host, guild_id: int, user_id: int) -> bool:
    found = await _membership(host, guild_id, user_id, fresh=True)
    return found is not None and found.rights.moderator


async def remove_those_gone(
    host: Host, guild_id: int, user_ids: Collection[int], fresh: bool
) -> bool:
    """Ask about these people, which takes any who have gone out of everything. True if any had."""
    room = asyncio.Semaphore(_AT_ONCE)

    async def stays(user_id: int) -> bool:
        async with room:
            return await may_be_member(host, guild_id, user_id, fresh)

    async def any_gone() -> bool:
        return not all(await asyncio.gather(*map(stays, user_ids)))

    return await outside_transaction(host, ("gone", guild_id, *user_ids), any_gone)


async def can_see(host: Host, actor: Actor, guild_id: int, channel_id: int | None) -> bool:
    """Where the channel is gone, or Discord cannot say, this goes by who could see it last."""
    if channel_id is None or guild_id <= DIRECT or not actor.reaches(guild_id):
        return False
    if is_guest(actor.user_id):
        return False
    if channel_id == actor.channel_id:
        return True
    if (membership := await _own(host, actor, guild_id, fresh=False)) is None:
        return False
    ask = partial(_sees, host, membership, channel_id)
    if (
        seen := await outside_transaction(host, ("sees", actor.user_id, channel_id), ask)
    ) is not None:
        return seen
    audience = await host.read.audiences.of(channel_id)
    return audience is not None and audience.includes(membership.rights.roles)


async def _sees(host: Host, membership: Membership, channel_id: int) -> bool | None:
    with suppress(Unavailable):
        return await host.directory.can_see(membership, channel_id)
    return None


async def find_place(host: Host, guild_id: int, channel_id: int) -> Place | None:
    ask = partial(host.directory.place, guild_id, channel_id)
    return await outside_transaction(host, ("place", channel_id), ask)


async def admit(change: Change, guild_id: int, place: Place | None, lacking: str) -> None:
    """Let a game or a competition begin here, if the bot is not `lacking` anything for it.

    A server may list the channels in which they begin. No channel at all is on no such list.
    """
    if lacking:
        raise Refusal("missing-permission", permissions=lacking)
    allowed = (await change.people.server(guild_id)).channels
    if (place and place.guild_id != guild_id) or not is_among(place, allowed):
        raise Refusal("channel-not-allowed", channels=" ".join(map(str, allowed)))
    if place and guild_id != DIRECT:
        await change.audiences.save(place.audience)


def is_among(place: Place | None, allowed: Collection[int]) -> bool:
    """An empty list allows any place."""
    here = {place.channel_id, place.parent_id, *place.within} if place else set()
    return not allowed or not here.isdisjoint(allowed)


async def _own(host: Host, actor: Actor, guild_id: int, fresh: bool) -> Membership | None:
    if actor.membership and actor.guild_id == guild_id:
        return actor.membership
    return await _membership(host, guild_id, actor.user_id, fresh)


async def _membership(host: Host, guild_id: int, user_id: int, fresh: bool) -> Membership | None:
    last = None if fresh else host.directory.last_answer(guild_id, user_id)
    if last and 0 <= host.now() - last[0] < RECENT:
        return last[1]
    if fresh or not 0 <= host.now() - host.directory.failed_at.get(guild_id, -inf) < _REST:
        ask = partial(_look_up, host, SYSTEM, guild_id, user_id)
        found = await outside_transaction(host, ("member", guild_id, user_id), ask)
        if not isinstance(found, Unavailable):
            return found
    if last:
        return last[1]
    raise Unavailable


@operation
async def _look_up(
    host: Host, system: System, guild_id: int, user_id: int
) -> Membership | Unavailable | None:
    """Discord never says that someone has left, so this is where the bot finds out."""
    try:
        ask = partial(host.directory.look_up, guild_id, user_id)
        found = await outside_transaction(host, "answer", ask)
    except Unavailable as error:
        host.directory.failed_at[guild_id] = host.now()  # so that not every move waits for it
        return error
    host.directory.failed_at.pop(guild_id, None)
    if found is None:
        async with host.change(system) as change:
            await leave_everything(change, user_id, guild_id)
    host.directory.remember(guild_id, user_id, found, host.now())
    return found


async def leave_everything(change: Change, user_id: int, guild_id: int | None) -> None:
    """Competitions go first, so that each ends its own games in its own way."""
    await change.load_positions(await change.matches.active_for(user_id))
    for feature in reversed(change.host.features):
        await feature.person_leaves(change, user_id, guild_id)
