"""A role that a competition's champion holds until the next one does."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.host.actor import Actor, System
from bot.host.competitions import venues
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.outbox import Notice
from bot.store.rows.showcases import Contest, label_of

_LOST = "lost"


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
            for user_id in await change.showcases.holders(old):
                _take(change, contest.guild_id, old, user_id)


async def _fault(host: Host, guild_id: int, role: int, chooser: Actor | None) -> str | None:
    if role == (await host.server(guild_id)).organiser_role:
        return "role-has-powers"
    return host.directory.role_fault(guild_id, role, chooser.membership if chooser else None)


@operation
async def fault_now(host: Host, system: System, notice: RoleChange) -> str | None:
    """A role can gain powers after it has been chosen, so it is looked at again each time."""
    return await _fault(host, notice.guild_id or 0, notice.role, None)


async def crown(
    change: Change, contest: Contest, winners: Iterable[int | None], again: bool = False
) -> None:
    """With no winner, the last champion keeps the role.

    An event that finishes `again`, after a ruling, does not take it from a later one's champion.
    """
    guild_id, role = contest.guild_id, (await change.showcases.of(contest)).role
    if role is None:
        return
    user_ids, holders = set(filter(None, winners)), await change.showcases.holders(role)
    user_ids -= {who for _, who in await change.moderation.banned_among([guild_id], user_ids)}
    if not user_ids or (again and set(holders.values()) - {label_of(contest), _LOST}):
        return
    for user_id in holders.keys() - user_ids:
        _take(change, guild_id, role, user_id)
    for user_id in user_ids:
        change.showcases.add_holder(guild_id, role, user_id, label_of(contest))
        _owe(
            change, guild_id, user_id, RoleChange(role=role, give=True, channel=contest.channel_id)
        )


async def dethrone(change: Change, user_id: int, only_in: int | None) -> None:
    for guild_id, role in await change.showcases.held_by(user_id):
        if only_in in (None, guild_id):
            _take(change, guild_id, role, user_id)


@operation
async def not_taken(host: Host, system: System, notice: RoleChange) -> None:
    """It is tried again with the next champion, unless its holder has been forgotten."""
    guild_id, user_id = notice.guild_id or 0, notice.subject
    async with host.change(system) as change:
        known = await change.people.member(guild_id, user_id)
        if known and user_id not in await change.showcases.holders(notice.role):
            change.showcases.add_holder(guild_id, notice.role, user_id, _LOST)


def _take(change: Change, guild_id: int, role: int, user_id: int) -> None:
    change.showcases.remove_holder(role, user_id)
    _owe(change, guild_id, user_id, RoleChange(role=role, give=False))


def _owe(change: Change, guild_id: int, user_id: int, notice: RoleChange) -> None:
    notice.lane, notice.subject, notice.guild_id = f"roles:{guild_id}", user_id, guild_id
    change.outbox.add(notice)
