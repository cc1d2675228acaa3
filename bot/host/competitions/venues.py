"""The channel that a competition is run from."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.refusal import Refusal


async def admit(change: Change, guild_id: int, place: Place, kind: str) -> None:
    """A competition makes a thread for each game, so it needs an ordinary text channel."""
    if place.parent_id != place.channel_id and not place.lacks_to_post:
        raise Refusal(f"{kind}-needs-channel")
    await guards.admit(change, guild_id, place, place.lacks_to_post or place.lacks_for_events)


async def may_see(host: Host, actor: Actor, guild_id: int, channel_id: int) -> bool:
    """Apart from its own players, a competition exists for organisers and its channel's readers."""
    return await guards.is_organiser(host, actor, guild_id) or await guards.can_see(
        host, actor, guild_id, channel_id
    )
