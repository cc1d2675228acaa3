"""Playing again: the same terms in the same channel, with the seats rotated."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.directory import Place
from bot.host.matches import actions, challenges, seeks, visibility
from bot.host.matches.notices import Update
from bot.host.matches.terms import Terms, new_match
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.audiences import Audience
from bot.store.rows.matches import DIRECT, Match, Seat


@operation
async def ask(
    host: Host, actor: Actor, seen: Match, *, replying: bool = False, accepting: bool = False
) -> Update | Match:
    """If it has been asked for already, this accepts. With `accepting`, it must have been."""
    await visibility.require(host, actor, seen)
    async with host.change(actor, replying=replying) as change:
        old = await change.matches.get(seen.id)
        seat = actions.seat_for(old, actor.user_id, "rematch")
        member = seat.member
        if seat.guild_id != DIRECT:
            member = await guards.require_member(host, actor, seat.guild_id)
        assert member is not None
        place = await _place(host, actor, old)
        if not await seeks.all_present(host, old, actor):
            raise Refusal("rematch-gone")
        await guards.admit(change, old.guild_id, place, place.lacks_to_post if place else "")
        await change.remember(member)
        if asked := await change.matches.rematch_of(old.id):
            challenges.refresh_post(change, asked)
            return await challenges.take_seat(change, asked, member)
        if accepting:
            raise Refusal("rematch-withdrawn")
        seats = [
            Seat(user_id=each.user_id, computer=each.computer, accepted=bool(each.computer))
            for each in (*old.seats[1:], old.seats[0])
        ]
        options = old.rules.hosted(old.options)
        terms = Terms(old.game, options, old.clock, old.rated, old.rules_version)
        match = new_match(old.guild_id, terms, seats, change.now)
        match.rematch_of = old.id
        return await challenges.post(change, match, place, member)


async def _place(host: Host, actor: Actor, old: Match) -> Place | None:
    """Where the game ended, provided that the actor could press Rematch there."""
    guild_id, channel_id = old.guild_id, old.channel_id
    if channel_id is None and old.audience_id is None:  # it never had one
        return None
    if channel_id and guild_id == DIRECT:
        audience = Audience(channel_id=channel_id, guild_id=DIRECT)
        return Place(guild_id=DIRECT, channel_id=channel_id, parent_id=None, audience=audience)
    place = await guards.find_place(host, guild_id, channel_id) if channel_id else None
    if place is None or place.locked or not await guards.can_see(host, actor, guild_id, channel_id):
        raise Refusal("rematch-no-channel")
    return place
