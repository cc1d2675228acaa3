"""Keeping someone out of a server's games, or out of one ladder or league."""

import logging
from math import ceil

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY
from bot.store.rows.ladders import Ladder
from bot.store.rows.leagues import League
from bot.store.rows.moderation import Decision, Kind
from bot.store.rows.people import Member
from bot.store.rows.showcases import label_of

log = logging.getLogger(__name__)

REMOVAL_DAYS = 30  # before someone whom an organiser has removed can join again


async def record(change: Change, decision: Decision) -> None:
    await change.moderation.save(decision)
    log.info("Server %d: a moderator's %s", decision.guild_id, decision.kind)


def decision_of(change: Change, actor: Actor, kind: Kind, target_id: int | None) -> Decision:
    return Decision(
        guild_id=actor.guild_id,
        at=change.now,
        user_id=actor.user_id,
        kind=kind,
        target_id=target_id,
    )


@operation
async def check(host: Host, actor: Actor, user_id: int, banning: bool) -> None:
    """Refuse what `ban` or `unban` would, so that nobody is asked to confirm it."""
    guards.require_moderator(actor)
    bans = await host.read.moderation.bans_of(actor.guild_id, user_id)
    if not (banning or bans):
        raise Refusal("not-banned")
    if banning and await host.read.moderation.is_banned(actor.guild_id, user_id):
        raise Refusal("banned-already")
    if banning and await guards.is_moderator(host, actor.guild_id, user_id):
        raise Refusal("ban-moderator")


@operation
async def ban(host: Host, actor: Actor, user_id: int) -> None:
    """They resign their games here, and leave every competition. They need not be a member."""
    await check(host, actor, user_id, banning=True)
    async with host.change(actor) as change:
        change.moderation.ban(actor.guild_id, user_id)
        for feature in host.features:
            await feature.person_banned(change, user_id, actor.guild_id)
        await guards.leave_everything(change, user_id, actor.guild_id)
        await record(change, decision_of(change, actor, "ban", user_id))


@operation
async def unban(host: Host, actor: Actor, user_id: int) -> None:
    """It also ends any wait after their removal from a ladder or a league."""
    await check(host, actor, user_id, banning=False)
    async with host.change(actor) as change:
        change.moderation.unban(actor.guild_id, user_id)
        await record(change, decision_of(change, actor, "unban", user_id))


@operation
async def decisions(host: Host, actor: Actor, skip: int, limit: int) -> list[Decision]:
    guards.require_moderator(actor)
    return await host.read.moderation.log(actor.guild_id, skip, limit)


async def keep_out(change: Change, actor: Actor, contest: Ladder | League, user_id: int) -> None:
    until = change.now + REMOVAL_DAYS * DAY
    change.moderation.ban(contest.guild_id, user_id, label_of(contest), until)
    kind: Kind = "remove-ladder" if isinstance(contest, Ladder) else "remove-league"
    await record(change, decision_of(change, actor, kind, user_id))


async def require_welcome(change: Change, member: Member, contest: Ladder | League) -> None:
    await guards.require_not_banned(change, member)
    bans = await change.moderation.bans_of(member.guild_id, member.user_id)
    if (until := bans.get(label_of(contest)) or 0) > change.now:
        raise Refusal("removed-lately", days=ceil((until - change.now) / DAY))
