"""A role that a competition's champion holds until the next one does."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.host.actor import Actor, System
from bot.host.competitions import venues
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.outbox import Notice
from bot.store.rows.showcases import Contest


@dataclass(kw_only=True)
class RoleChange(Notice, kind="role"):
    """Its subject is a person."""

    role: int
    give: bool
    channel: int = 0  # where to say that it could not be given


@operation
async def choose(host: Host, actor: Actor, kind: str, number: int, role: int | None) -> None:
    """With None, there is no role any more."""
    contest = await venues.managed(host, actor, kind, number)
    if role and (fault := await _fault(host, contest.guild_id, role, actor)):
        raise Refusal(fault)
    async with host.change(actor) as change:
        showcase = await change.showcases.of(contest)
        old, showcase.role = showcase.role, role
        await change.showcases.save(showcase)
        if old and not await change.showcases.is_awarded(old):
            await _pass_on(change, contest.guild_id, old, [])


async def _fault(host: Host, guild_id: int, role: int, chooser: Actor | None) -> str | None:
    if role == (await host.server(guild_id)).organiser_role:
        return "role-has-powers"
    return host.directory.role_fault(guild_id, role, chooser.membership if chooser else None)


@operation
async def fault_now(host: Host, system: System, notice: RoleChange) -> str | None:
    """A role can gain powers after it has been chosen, so it is looked at again each time."""
    return await _fault(host, notice.guild_id or 0, notice.role, None)


async def crown(change: Change, contest: Contest, winners: Iterable[int | None]) -> None:
    """With no winner, the last champion keeps the role."""
    role = (await change.showcases.of(contest)).role
    user_ids = set(filter(None, winners)) if role else set()
    banned = await change.moderation.banned_among([contest.guild_id], user_ids) if role else set()
    if role and (user_ids := user_ids - {user_id for _, user_id in banned}):
        await _pass_on(change, contest.guild_id, role, user_ids, contest.channel_id)


async def dethrone(change: Change, user_id: int, only_in: int | None) -> None:
    for guild_id, role in await change.showcases.held_by(user_id):
        if only_in in (None, guild_id):
            others = set(await change.showcases.holders(role)) - {user_id}
            change.showcases.set_holders(guild_id, role, others)
            _owe(change, guild_id, user_id, RoleChange(role=role, give=False))


async def _pass_on(
    change: Change, guild_id: int, role: int, user_ids: Collection[int], channel_id: int = 0
) -> None:
    for user_id in await change.showcases.holders(role):
        if user_id not in user_ids:
            _owe(change, guild_id, user_id, RoleChange(role=role, give=False))
    for user_id in user_ids:
        _owe(change, guild_id, user_id, RoleChange(role=role, give=True, channel=channel_id))
    change.showcases.set_holders(guild_id, role, user_ids)


def _owe(change: Change, guild_id: int, user_id: int, notice: RoleChange) -> None:
    notice.lane, notice.subject, notice.guild_id = f"roles:{guild_id}", user_id, guild_id
    change.outbox.add(notice)
