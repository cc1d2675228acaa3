"""Who may act where. Every front end meets these, since the operations call them."""

from bot.host.core import Place, Refusal
from bot.store.database import Store
from bot.store.rows.ladders import Ladder
from bot.store.rows.matches import Match
from bot.store.rows.people import Member
from bot.store.rows.tournaments import Tournament


def require_same_server(match: Match, guild_id: int | None) -> None:
    """The games of other servers do not exist."""
    if guild_id not in (None, match.guild_id):
        raise Refusal("no-such-game", number=str(match.id))


async def require_allowed(store: Store, guild_id: int, place: Place) -> None:
    """A server may list the channels in which games start."""
    allowed = (await store.people.server(guild_id)).channels
    if (
        allowed
        and not place.vetted
        and {place.channel_id, place.parent_id, *place.within}.isdisjoint(allowed)
    ):
        raise Refusal("channel-not-allowed", channels=" ".join(map(str, allowed)))


def require_manager(member: Member) -> None:
    if not (member.rights and member.rights.manager):
        raise Refusal("managers-only")


async def require_organiser(store: Store, member: Member, tournament: Tournament | Ladder) -> None:
    """Managers, and those with the organisers' role.

    A member with no `rights` comes from a script, not from a front end. It may create a
    tournament or a ladder, and run only its own.
    """
    if tournament.guild_id != member.guild_id:
        raise Refusal("no-such-ladder" if isinstance(tournament, Ladder) else "no-such-tournament")
    if rights := member.rights:
        role = (await store.people.server(member.guild_id)).organiser_role
        allowed = rights.manager or role in rights.roles
    else:
        allowed = tournament.organiser_id == member.user_id
    if not allowed:
        raise Refusal("organisers-only")


async def open_ladder(store: Store, ladder_id: int, member: Member) -> Ladder:
    """A ladder on which someone may act. Those of other servers do not exist."""
    ladder = await store.ladders.find(ladder_id)
    if ladder is None or ladder.guild_id != member.guild_id:
        raise Refusal("no-such-ladder")
    if ladder.closed:
        raise Refusal("ladder-closed")
    return ladder


async def own_ladder(store: Store, ladder_id: int, user_id: int) -> Ladder:
    """For a front end that cannot tell who is in a server: one that they are or were placed on."""
    ladder = await store.ladders.find(ladder_id)
    if ladder and (
        await store.ladders.rung(ladder, user_id)
        or await store.ladders.was_placed(ladder.id, user_id)
    ):
        return ladder
    raise Refusal("not-your-ladder")
