"""Striking games from the ratings and from people's records, and putting them back."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions.moderation import bans
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.database import Store
from bot.store.rows.moderation import Decision


async def _count(store: Store, guild_id: int, number: int | None, user_id: int | None) -> int:
    if number is not None:
        match = await store.matches.find(number)
        if match is None or match.in_server(guild_id).guild_id != guild_id:
            raise Refusal("no-such-game", number=str(number))
        if match.pooled:
            raise Refusal("void-across-servers", number=str(number))
        if match.status != "over":
            raise Refusal("void-no-result", number=str(number))
    if count := await store.moderation.voidable(guild_id, number, user_id):
        return count
    raise (
        Refusal("void-no-games") if number is None else Refusal("void-already", number=str(number))
    )


@operation
async def count(host: Host, actor: Actor, number: int | None, user_id: int | None) -> int:
    """How many games `void` would strike."""
    guards.require_moderator(actor)
    return await _count(host.read, actor.guild_id, number, user_id)


@operation
async def void(host: Host, actor: Actor, number: int | None, user_id: int | None) -> Decision:
    """One game by its number, or else all of one person's that have ended."""
    games = await count(host, actor, number, user_id)
    async with host.change(actor) as change:
        decision = bans.decision_of(change, actor, "void", user_id)
        decision.match_id, decision.games, decision.stands = number, games, True
        await bans.record(change, decision)
        change.moderation.void(decision)
        change.recounts.order(decision.id)
        return decision


async def _standing(store: Store, actor: Actor, decision_id: int) -> Decision:
    guards.require_moderator(actor)
    decision = await store.moderation.find(actor.guild_id, decision_id)
    if decision is None or not decision.stands:
        raise Refusal("void-gone")
    return decision


@operation
async def standing(host: Host, actor: Actor, decision_id: int) -> Decision:
    """A void that can be taken back."""
    return await _standing(host.read, actor, decision_id)


@operation
async def restore(host: Host, actor: Actor, decision_id: int) -> None:
    async with host.change(actor) as change:
        voided = await _standing(change, actor, decision_id)
        voided.stands = False
        await change.moderation.save(voided)
        change.recounts.order(voided.id)
        change.moderation.restore(voided.id)
        decision = bans.decision_of(change, actor, "restore", voided.target_id)
        decision.match_id, decision.games = voided.match_id, voided.games
        await bans.record(change, decision)
