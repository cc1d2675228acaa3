"""Finding matches. Each comes as it is in the actor's server, and only if they may see it."""

from dataclasses import dataclass, replace
from itertools import count

from bot.host.actor import Actor, Player, System, Viewer, Watcher
from bot.host.core import Host
from bot.host.matches import offers, visibility
from bot.host.operations import operation
from bot.store.rows.matches import LogEntry, Match

_HISTORY_BATCH = 50


@dataclass(frozen=True)
class Snapshot:
    """What all who follow a match share. A front end shows it only to those who may see it."""

    match: Match
    log: list[LogEntry]
    at_stake: list[LogEntry]  # what the open offer would erase
    watch_keys: list[str]
    watching: bool


def as_seen_by(viewer: Viewer, match: Match) -> Match:
    if isinstance(viewer, Watcher):
        return match
    seat = match.seat_of(viewer.user_id)
    return match.in_server(seat.guild_id if seat else viewer.guild_id)


@operation
async def numbered(host: Host, viewer: Viewer, number: int) -> Match:
    if (match := await host.read.matches.find(number)) is None:
        raise visibility.not_found(viewer, number)
    await visibility.require(host, viewer, match)
    return as_seen_by(viewer, match)


@operation
async def watched(host: Host, watcher: Watcher) -> Match:
    number = await host.read.access.watched(watcher.key)
    return await numbered(host, watcher, number or visibility.number_within(watcher.key))


@operation
async def live_here(host: Host, actor: Actor) -> Match | None:
    """The game in the channel where someone is acting."""
    match = await host.read.matches.live_in(actor.channel_id or 0)
    return match and match.in_server(actor.guild_id)


@operation
async def last_here(host: Host, actor: Actor) -> Match | None:
    match = await host.read.matches.last_in(actor.channel_id or 0)
    return match and match.in_server(actor.guild_id)


@operation
async def rematch_of(host: Host, actor: Player, old: Match) -> Match | None:
    """The last that someone has asked for, or been asked for. It may have been dropped."""
    match = await host.read.matches.last_rematch_of(old.id)
    return as_seen_by(actor, match) if match and match.seat_of(actor.user_id) else None


@operation
async def ended(host: Host, actor: Player, limit: int) -> list[Match]:
    """One's own finished games, the latest first."""
    found = [
        as_seen_by(actor, m) for m in await host.read.matches.ended_for(actor.user_id, 0, limit)
    ]
    return [match for match in found if actor.reaches(match.guild_id)]


@operation
async def own(host: Host, actor: Player) -> list[Match]:
    """One's challenges and unfinished games."""
    found = [
        as_seen_by(actor, match) for match in await host.read.matches.active_for(actor.user_id)
    ]
    return [match for match in found if actor.reaches(match.guild_id)]


@operation
async def history(
    host: Host, actor: Actor, player_id: int, game: str | None, skip: int, limit: int
) -> list[Match]:
    """Someone's games in the actor's server, the newest first. Hidden ones are left out."""
    shown: list[Match] = []
    if await host.read.moderation.is_banned(actor.guild_id, player_id):
        return []
    for start in count(0, _HISTORY_BATCH):
        batch = await host.read.matches.history(
            actor.guild_id, player_id, game, start, _HISTORY_BATCH
        )
        for match in batch:
            if len(shown) < skip + limit and await visibility.may_see(host, actor, match):
                shown.append(match.in_server(actor.guild_id))
        if len(shown) == skip + limit or len(batch) < _HISTORY_BATCH:
            break
    voided = await host.read.moderation.voided([match.id for match in shown[skip:]])
    return [replace(match, voided=match.id in voided) for match in shown[skip:]]


@operation
async def snapshot(host: Host, system: System, number: int) -> Snapshot:
    match = await host.read.matches.get(number)
    return Snapshot(
        match,
        await host.read.matches.entries(match),
        await offers.at_stake(host.read, match),
        await visibility.working_keys(host, match),
        await visibility.is_watching_on(host, match),
    )
