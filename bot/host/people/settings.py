"""Changing a person's settings, and a server's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, get_args

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.study import daily_puzzle
from bot.host.timing import zones
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.locales import LANGUAGES
from bot.store.rows.people import THEMES, Person, Pings, Server

MOST_CHANNELS = 50

_PERSONAL = {"pings", "reminders", "confirm", "language", "locale"}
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
async def set_personal(host: Host, actor: Actor, /, **changes: Any) -> Person:
    if others := changes.keys() - _PERSONAL:  # away days, for one, have rules of their own
        raise TypeError(f"not a setting: {', '.join(others)}")
    _check(changes)
    async with host.change(actor) as change:
        person = replace(await change.people.get(actor.user_id), **changes)
        wanted = person.pings == "digest"
        person.digest_at = (person.digest_at or change.now + DAY) if wanted else None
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
