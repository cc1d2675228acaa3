"""Finding an opponent: the seeks that someone could join, in their server and in the pool."""

from contextlib import suppress
from functools import partial
from math import log

from bot.host import guards
from bot.host.actor import Actor, System
from bot.host.core import Change, Host
from bot.host.directory import Place, Unavailable
from bot.host.matches import places, seating, visibility
from bot.host.matches.notices import Update
from bot.host.matches.terms import differences, is_unhurried
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.clocks import LONGEST, Clock
from bot.host.timing.durations import MINUTE
from bot.store.database import Store
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Member

MOST_NEAR, MOST_LISTED = 4, 20
RETRY = 5 * MINUTE
_CONSIDERED = seating.MOST_GAMES + 10  # so that one blocked person's seeks cannot hide the rest
_WANTED = {"me": 0, "opponent": -1}  # a seat, by whom its player asked to move first


async def _welcoming(store: Store, guild_id: int, user_id: int, found: list[Match]) -> list[Match]:
    """Those from which no block or ban keeps someone."""
    found = await seating.without_bans(store, guild_id, user_id, found)
    blocks = await store.blocks.between([user_id, *(s.user_id for m in found for s in m.people)])
    avoided = set().union(*(pair for pair in blocks if user_id in pair))
    return [match for match in found if avoided.isdisjoint(s.user_id for s in match.people)]


async def _is_offered(host: Host, actor: Actor, match: Match, guild_id: int) -> bool:
    """In a server that has a seat in it, only to those who can see its channel there."""
    if match.people_in(guild_id):
        local = match.in_server(guild_id)
        here = local.channel_id == actor.channel_id is not None
        return here or await guards.can_see(host, actor, guild_id, local.audience_id)
    return match.pooled and (await host.server(guild_id)).pool


async def meet(
    change: Change, actor: Actor, member: Member, own: Match, place: Place | None
) -> Update | Match | None:
    """Join the fullest seek with the same terms as one's `own`, which ends if it was stored."""
    (mine,), guild_id = own.people, member.guild_id
    pool = own.pooled and place is not None
    found = await change.matches.equal_seeks(guild_id, actor.user_id, pool, _CONSIDERED, own)
    found = await _welcoming(change, guild_id, actor.user_id, found)
    for match in sorted(found, key=lambda match: -len(match.people)):
        if _leaves_the_server(match) and not own.pooled:
            continue
        if not await _is_offered(change.host, actor, match, guild_id):
            continue
        if not await _can_start(change, actor, match):  # as in an outage of its server
            own.remind_at = change.now + RETRY
        elif seat := _seat_for(match, mine.came):
            seat.came, seat.standing = mine.came, mine.standing
            if own.id:
                await seating.drop(change, own, "met")
            seating.refresh_posts(change, match)
            return await seating.sit(change, match, seat, member, place)
    if own.id and own.remind_at:
        change.matches.save(own)
    return None


@operation
async def retry(host: Host, system: System, number: int) -> None:
    """For a seek whose equal could not start when they last met."""
    async with host.change(system) as change:
        own = await change.matches.get(number)
        if own.status != "open":
            return
        alone = len(own.people) == 1 and own.channel_id
        own.remind_at = change.now + RETRY if alone else None
        change.matches.save(own)
    if alone:
        with suppress(Refusal), host.serving(actor := Actor(own.people[0].user_id or 0)):
            await meet_again(host, actor, own)


async def meet_again(host: Host, actor: Actor, seen: Match, anywhere: bool = False) -> None:
    """Look for the equal of one's waiting seek, after putting it in the pool if `anywhere`."""
    if (place := await guards.find_place(host, seen.guild_id, seen.channel_id or 0)) is None:
        raise Refusal("no-place")
    member = await guards.require_present(host, actor, place)
    async with host.change(actor) as change:
        own = await change.matches.get(seen.id)
        if own.status == "open" and [seat.user_id for seat in own.people] == [actor.user_id]:
            if anywhere and not own.pooled:
                seating.refresh_posts(change, own)
            own.pooled, own.remind_at = own.pooled or anywhere, None
            change.matches.save(own)
            await meet(change, actor, member, own, place)


def _leaves_the_server(match: Match) -> bool:
    """Whether joining it from its own server could show someone's name in another."""
    return match.pooled and (
        len(match.in_each_server()) > 1 or len(match.people) + 1 < len(match.seats)
    )


def may_enter_pool(match: Match) -> bool:
    """Anyone else who has a seat was offered it in a game that was to stay in the server."""
    return len(match.people) == 1 and any(seat.open for seat in match.seats) and not match.pooled


async def _can_start(change: Change, actor: Actor, match: Match) -> bool:
    if change.clock_time(match) >= (match.deadline or 0):
        return False
    if not await _has_room(change.host, change, match):
        return False
    with suppress(Unavailable):  # another server's outage is no reason to refuse this one's seek
        return await seating.all_present(change.host, match, actor)
    return False


async def _has_room(host: Host, store: Store, match: Match) -> bool:
    """Whether each of its servers could show the game now."""
    for local in match.in_each_server():
        if "server" in host.outages.ongoing(local.guild_id):
            return False
        if not local.parent_id and await store.matches.live_in(local.channel_id or 0):
            return False
    return True


def _seat_for(match: Match, first: str | None) -> Seat | None:
    """Someone who does not mind where they sit makes way for someone who does."""
    vacant = next((seat for seat in match.seats if seat.open), None)
    if vacant is None or first not in _WANTED:
        return vacant
    wanted = match.seats[_WANTED[first]]
    if wanted.open:
        return wanted
    if wanted.came not in ("random", "accept"):
        return None
    if match.challenger == wanted.number:
        match.challenger = vacant.number
    wanted.number, vacant.number = vacant.number, wanted.number
    match.seats.sort(key=lambda seat: seat.number)
    return vacant


async def open_seat(change: Change, match: Match, member: Member) -> Seat | None:
    """For someone who has chosen this challenge. There is none beside a blocked person."""
    blocks = await change.blocks.between([member.user_id, *(s.user_id for s in match.people)])
    if any(blocker == member.user_id for blocker, _ in blocks):
        raise Refusal("you-blocked")
    if any(member.user_id in pair for pair in blocks) or not (seat := _seat_for(match, None)):
        return None
    seat.came = "accept"
    return seat


@operation
async def near(host: Host, actor: Actor, own: Match) -> list[Match]:
    """The waiting seeks of the same game that are most like one's own."""
    if not (own.status == "open" and own.seat_of(actor.user_id)):
        return []
    found = await _offered(host, actor, own.guild_id, own)
    return sorted(found, key=lambda match: _distance(own, match))[:MOST_NEAR]


def _distance(own: Match, other: Match) -> tuple[float, ...]:
    ours, theirs = (Clock.stored(match.clock).base or LONGEST for match in (own, other))
    pace = is_unhurried(own) != is_unhurried(other)
    return pace, len(differences(own, other)), -len(other.people), abs(log(ours / theirs))


@operation
async def joinable(host: Host, actor: Actor) -> list[Match]:
    """The newest seeks that someone could take, their own server's first.

    On the page that is in all of their servers. Each comes as it is in the one that offers it.
    """
    found: dict[int, Match] = {}
    for guild_id, may_bring in await places.servers_of(host, actor):
        for match in await _offered(host, actor, guild_id, pool=may_bring):
            if match.channel_id or match.id not in found:
                found[match.id] = match
    return sorted(found.values(), key=lambda match: (not match.channel_id, -match.id))[:MOST_LISTED]


async def _offered(
    host: Host, actor: Actor, guild_id: int, like: Match | None = None, pool: bool = True
) -> list[Match]:
    pool = pool and (await host.server(guild_id)).pool
    seeks = partial(host.read.matches.seeks, guild_id, actor.user_id)
    found = await seeks(pool, _CONSIDERED, like)
    if pool and not like:  # a busy pool must not crowd out the server's own
        found += await seeks(False, _CONSIDERED)
    return [
        visibility.in_or_outside(match, guild_id)
        for match in await _welcoming(host.read, guild_id, actor.user_id, found)
        if await _is_offered(host, actor, match, guild_id)
        if await _has_room(host, host.read, match)
    ]


@operation
async def take(
    host: Host, actor: Actor, number: int, guild_id: int, place: Place | None, instead_of: int = 0
) -> Update | Match:
    """Take a listed seek, from one of one's servers. A seek of one's own may end `instead_of` it.

    The `place` is used only for a seek that has no channel in that server yet.
    """
    if not actor.reaches(guild_id) or guild_id <= 0:
        raise Refusal("servers-only")
    member = await guards.require_member(host, actor, guild_id)
    async with host.change(actor) as change:
        match = await change.matches.find(number)
        if not (
            match and match.status == "open" and await _is_offered(host, actor, match, guild_id)
        ):
            raise Refusal("seek-gone")
        if match.seat_of(actor.user_id):
            raise Refusal("already-accepted", title=f"#{match.id}")
        if not match.people_in(guild_id):
            if any(not seat.accepted for seat in match.people):  # who have not agreed to the pool
                raise Refusal("seek-gone")
            if place is None or (await guards.require_present(host, actor, place)) != member:
                raise Refusal("no-place")
        seat = await _can_start(change, actor, match) and await open_seat(change, match, member)
        if not seat:
            raise Refusal("seek-gone")
        own = await change.matches.find(instead_of)
        if own and own.status == "open" and (mine := own.seat_of(actor.user_id)):
            await seating.leave(change, own, mine, reason="met")
        await change.remember(member, actor.language)
        seating.refresh_posts(change, match)
        return await seating.sit(change, match, seat, member, place)
