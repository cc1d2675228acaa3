"""Who may act where. Every front end meets these, since the operations call them."""

from bot.host.core import Place, Refusal
from bot.store.database import Store
from bot.store.matches import Match
from bot.store.people import Member
from bot.store.tournaments import Tournament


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


async def require_organiser(store: Store, member: Member, tournament: Tournament) -> None:
    """Managers, and those with the organisers' role.

    A member with no `rights` comes from a script, not from a front end. It may create a
    tournament, and run only its own.
    """
    if tournament.guild_id != member.guild_id:
        raise Refusal("no-such-tournament")
    if rights := member.rights:
        role = (await store.people.server(member.guild_id)).organiser_role
        allowed = rights.manager or role in rights.roles
    else:
        allowed = tournament.organiser_id == member.user_id
    if not allowed:
        raise Refusal("organisers-only")
