"""Setting up a standing seek, stopping it, and taking it up again after a pause."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import seating
from bot.host.matches.terms import Terms
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.store.rows.matches import DIRECT, First
from bot.store.rows.seeks import StandingSeek

MOST_KEPT = 10  # games


@operation
async def keep(
    host: Host,
    actor: Actor,
    place: Place,
    terms: Terms,
    games: int,
    *,
    first: First = "random",
    anywhere: bool = False,
) -> StandingSeek:
    """In place of any earlier one for that game in that server."""
    member, terms = await guards.require_present(host, actor, place), terms.hosted()
    if member.guild_id == DIRECT:
        raise Refusal("servers-only")
    if not 0 < games <= MOST_KEPT:
        raise Refusal("bad-keep", most=MOST_KEPT)
    if not Clock.stored(terms.clock).slow:  # its games start while their player is elsewhere
        raise Refusal("keep-needs-slow-clock")
    lobby = await guards.find_place(host, place.guild_id, place.lobby_id) or place
    async with host.change(actor) as change:
        await guards.require_not_banned(change, member)
        await guards.admit(change, member.guild_id, lobby, lobby.lacks_to_post)
        if anywhere and not (await change.people.server(member.guild_id)).pool:
            raise Refusal("pool-off")
        await change.remember(member, actor.language)
        await _end(change, member.user_id, member.guild_id, terms.game)
        seek = StandingSeek(
            user_id=member.user_id,
            guild_id=member.guild_id,
            channel_id=lobby.channel_id,
            game=terms.game,
            options=dict(terms.options),
            clock=terms.clock,
            rated=terms.rated,
            first=first,
            anywhere=anywhere,
            games=games,
            due_at=change.now,
        )
        await change.standing_seeks.add(seek)
        return seek


@operation
async def of(host: Host, actor: Actor) -> list[StandingSeek]:
    found = await host.read.standing_seeks.of(actor.user_id)
    return [seek for seek in found if actor.reaches(seek.guild_id)]


@operation
async def switch(host: Host, actor: Actor, number: int, on: bool) -> None:
    """End one, or end its pause."""
    async with host.change(actor) as change:
        seek = await change.standing_seeks.find(number)
        if not (seek and seek.user_id == actor.user_id and actor.reaches(seek.guild_id)):
            raise Refusal("standing-gone")
        if on:
            seek.paused, seek.due_at = None, change.now
            change.standing_seeks.save(seek)
        else:
            await _end(change, seek.user_id, seek.guild_id, seek.game)


async def _end(change: Change, user_id: int, guild_id: int, game: str) -> None:
    change.standing_seeks.remove(user_id, guild_id, game)
    await withdraw(change, user_id, guild_id, game)


async def withdraw(change: Change, user_id: int, guild_id: int, game: str) -> None:
    """Leave the challenge in which a standing seek has put someone."""
    for match in await change.matches.active_for(user_id):
        seat = match.seat_of(user_id)
        waiting = (match.status, match.game) == ("open", game)
        if waiting and seat and seat.standing and seat.guild_id == guild_id:
            await seating.leave(change, match, seat)
