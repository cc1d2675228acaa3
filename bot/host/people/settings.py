"""Changing a person's settings, and a server's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from bot.host import guards
from bot.host.actor import Actor, Player
from bot.host.core import Host
from bot.host.matches import agenda
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.study import daily_puzzle
from bot.host.timing import zones
from bot.host.timing.clocks import Clock
from bot.locales import LANGUAGES
from bot.store.rows.people import THEMES, Person, Pings, Server

MOST_CHANNELS = 50

_PERSONAL = {"pings", "reminders", "confirm", "language", "locale", "timezone"}
_CHOICES: Mapping[str, Sequence[str | None]] = {
    "pings": get_args(Pings),
    "language": (None, *LANGUAGES),
    "locale": (None, *LANGUAGES),
    "theme": THEMES,
}


def _check(changes: Mapping[str, Any]) -> None:
    for name, allowed in _CHOICES.items():
        if name in changes and changes[name] not in allowed:
            raise Refusal("bad-choice", option=name, allowed=", ".join(filter(None, allowed)))


@operation
async def set_personal(host: Host, actor: Player, /, **changes: Any) -> Person:
    if others := changes.keys() - _PERSONAL:  # away days, for one, have rules of their own
        raise TypeError(f"not a setting: {', '.join(others)}")
    _check(changes)
    if changes.get("timezone"):
        changes["timezone"] = zones.named(changes["timezone"])
    async with host.change(actor) as change:
        if actor.membership and changes.get("pings") == "digest":  # whose zone it may go by
            await change.remember(actor.membership.member)
        person = replace(await change.people.get(actor.user_id), **changes)
        if person.pings != "digest":
            person.digest_at = person.digest_from = None
        elif person.digest_at is None or "timezone" in changes:
            person.digest_from = person.digest_from or change.now
            zone = await agenda.zone_of(change, person)
            person.digest_at = agenda.digest_after(person, zone, change.now)
        change.people.save(person)
        return person


@operation
async def set_server(
    host: Host,
    actor: Actor,
    /,
    *,
    allow: int | None = None,
    disallow: int | None = None,
    **changes: Any,
) -> Server:
    """`allow` and `disallow` add a channel to those where games may start, or take one off."""
    guards.require_manager(actor)
    _check(changes)
    if "clock" in changes:
        changes["clock"] = str(Clock.parse(changes["clock"]))
    if "timezone" in changes:
        changes["timezone"] = zones.named(changes["timezone"])
    async with host.change(actor) as change:
        current = await change.people.server(actor.guild_id)
        server = replace(current, guild_id=actor.guild_id, **changes)
        server.channels = _channels(server.channels, allow, disallow)
        server.puzzle_at = daily_puzzle.next_due(server, change.now)
        change.people.save(server)
        for feature in host.features:
            await feature.server_changed(change, current, server)
        return server


def _channels(channels: list[int], allow: int | None, disallow: int | None) -> list[int]:
    if allow and allow not in channels:
        if len(channels) >= MOST_CHANNELS:
            raise Refusal("too-many-channels", limit=MOST_CHANNELS)
        channels = [*channels, allow]
    # An empty list allows every channel, which is the opposite of what was asked.
    if disallow and channels in ([], [disallow]):
        raise Refusal("last-channel")
    return [channel for channel in channels if channel != disallow]
