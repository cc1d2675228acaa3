"""Playing again: the same terms in the same channels, with the seats rotated."""

from bot.host import guards
from bot.host.actor import Actor, Player
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import actions, challenges, seating, visibility
from bot.host.matches.notices import Update
from bot.host.matches.terms import Terms, new_match
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.audiences import Audience
from bot.store.rows.matches import DIRECT, Match, Seat


@operation
async def ask(
    host: Host,
    actor: Player,
    seen: Match,
    *,
    replying: bool = False,
    accepting: bool = False,
    harder: bool = False,
) -> Update | Match:
    """If it has been asked for already, this accepts. With `accepting`, it must have been.

    With `harder`, the computer that was beaten plays at its next level.
    """
    await visibility.require(host, actor, seen)
    async with host.change(actor, replying=replying) as change:
        old = await change.matches.get(seen.id)
        seat = actions.seat_for(old, actor.user_id, "next-level" if harder else "rematch")
        member = await guards.require_member(host, actor, seat.guild_id)
        match = _like(old, actions.next_level(old) if harder else None, change.now)
        for local in old.in_each_server():
            await _admit(change, actor, match, local, own=local.guild_id == seat.guild_id)
        if not await seating.all_present(host, old, actor):
            raise Refusal("rematch-gone")
        await change.remember(member)
        if asked := await change.matches.rematch_of(old.id):
            seating.require_open(change, asked)
            seating.refresh_posts(change, asked)
            (own,) = (each for each in asked.people if each.user_id == actor.user_id)
            return await seating.sit(change, asked, own, member)
        if accepting:
            raise Refusal("rematch-withdrawn")
        return await challenges.post(change, match, member)


def _like(old: Match, level: str | None, now: float) -> Match:
    seats = [
        Seat(
            user_id=each.user_id,
            guild_id=each.guild_id,
            computer=each.computer and (level or each.computer),
            accepted=bool(each.computer),
        )
        for each in (*old.seats[1:], old.seats[0])
    ]
    # An old game lacks the options that were added since, and was played by their defaults.
    options = {option.name: option.default for option in old.rules.options} | old.options
    terms = Terms(old.game, options, old.clock, old.rated, old.rules_version)
    match = new_match(old.guild_id, terms, seats, now)
    match.rematch_of, match.pooled = old.id, old.pooled
    return match


async def _admit(change: Change, actor: Actor, match: Match, local: Match, own: bool) -> None:
    """Nothing is said of why another server will not have it."""
    try:
        await challenges.admit(change, match, await _place(change.host, actor, local, own))
    except Refusal as refusal:
        if own or refusal.code == "guests-off":
            raise
        raise Refusal("rematch-elsewhere") from None


async def _place(host: Host, actor: Actor, old: Match, own: bool) -> Place | None:
    """Where the game ended in one server. In their `own`, the actor must be able to see it."""
    guild_id, channel_id = old.guild_id, old.channel_id
    if channel_id is None and old.audience_id is None:  # it never had one
        return None
    if channel_id and guild_id == DIRECT:
        audience = Audience(channel_id=channel_id, guild_id=DIRECT)
        return Place(guild_id=DIRECT, channel_id=channel_id, parent_id=None, audience=audience)
    place = await guards.find_place(host, guild_id, channel_id) if channel_id else None
    if place is None or place.locked:
        raise Refusal("rematch-no-channel")
    if own and not await guards.can_see(host, actor, guild_id, channel_id):
        raise Refusal("rematch-no-channel")
    return place
