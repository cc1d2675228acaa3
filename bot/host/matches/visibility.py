"""Who may see a match: its players, those who can see its channel, and the holders of a link."""

from bot.host import guards
from bot.host.actor import Actor, Viewer, Watcher
from bot.host.core import Host
from bot.host.refusal import Refusal
from bot.store.rows.matches import DIRECT, Match


async def may_see(host: Host, actor: Actor, match: Match) -> bool:
    if seat := match.seat_of(actor.user_id):
        return actor.reaches(seat.guild_id)
    if actor.guild_id == DIRECT and not actor.on_page:  # a DM reaches only one's own games
        return False
    for local in match.in_each_server():
        if local.guild_id == actor.guild_id and local.channel_id == actor.channel_id is not None:
            return True
        if await guards.can_see(host, actor, local.guild_id, local.audience_id):
            return True
    return False


def in_or_outside(match: Match, guild_id: int) -> Match:
    """As one server has it, even a server that has no seat in it and so must not be led to it."""
    local = match.in_server(guild_id)
    return local if local.guild_id == guild_id else match.from_outside(guild_id)


async def require(host: Host, viewer: Viewer, match: Match) -> None:
    """A match that someone may not see is refused just as one that does not exist."""
    if isinstance(viewer, Watcher):
        if viewer.key not in await working_keys(host, match):
            raise not_found(viewer, match.id)
    elif not await may_see(host, viewer, match):
        raise not_found(viewer, match.id)
    if isinstance(viewer, Watcher) or (viewer.on_page and not match.seat_of(viewer.user_id)):
        await require_watching_on(host, match)


def not_found(viewer: Viewer, number: int) -> Refusal:
    if isinstance(viewer, Watcher) or viewer.on_page:
        return Refusal("not-your-game")
    if viewer.guild_id == DIRECT:
        return Refusal("not-yours-in-dm", number=str(number))
    return Refusal("no-such-game", number=str(number))


async def is_watching_on(host: Host, match: Match) -> bool:
    servers = [await host.server(local.guild_id) for local in match.in_each_server()]
    return all(server.watching for server in servers)


async def require_watching_on(host: Host, match: Match) -> None:
    if not await is_watching_on(host, match):
        raise Refusal("watching-off")


async def is_public(host: Host, match: Match) -> bool:
    """Whether everyone in each of its servers can see it."""
    audiences = [await host.read.audiences.of(m.audience_id) for m in match.in_each_server()]
    return all(audience and audience.is_everyone for audience in audiences)


async def working_keys(host: Host, match: Match) -> list[str]:
    """A bystander's link stops working if the channel is made private. A player's does not."""
    keys = [*(await host.read.access.watch_keys(match.id)).items()]
    if shared := await host.read.showcases.share_key(match.competition, match.competition_id):
        keys.append((False, key_within(shared, match.id)))
    return [key for by_player, key in keys if by_player or await is_public(host, match)]


def key_within(shared: str, number: int) -> str:
    """For watching a game from a competition's shared page, for as long as that is shared."""
    return f"{shared}-{number}"


def number_within(key: str) -> int:
    number = key.rpartition("-")[2]
    return int(number) if number.isdecimal() and len(number) < 16 else 0
