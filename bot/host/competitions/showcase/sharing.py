"""A competition's link for outsiders. It works on the terms on which a game can be watched."""

import secrets
from dataclasses import dataclass

from bot.host import guards
from bot.host.actor import Actor, Watcher
from bot.host.competitions import venues
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.showcases import Contest, Showcase


@dataclass(frozen=True)
class Shown:
    contest: Contest
    public: bool  # everyone in the server can see its channel
    showcase: Showcase | None  # only for an organiser


async def is_public(host: Host, contest: Contest) -> bool:
    audience = await host.read.audiences.of(contest.channel_id)
    return audience is not None and audience.is_everyone


@operation
async def of(host: Host, actor: Actor, kind: str, number: int) -> Shown:
    contest = await venues.numbered(host, actor, kind, number)
    organiser = await guards.is_organiser(host, actor, contest.guild_id)
    showcase = await host.read.showcases.of(contest) if organiser else None
    return Shown(contest, await is_public(host, contest), showcase)


@operation
async def share(host: Host, actor: Actor, kind: str, number: int, wanted: bool) -> None:
    """Sharing again, after it has been stopped, makes a new link."""
    contest = await venues.managed(host, actor, kind, number)
    if wanted and not (await host.server(contest.guild_id)).watching:
        raise Refusal("share-unwatched")
    if wanted and not await is_public(host, contest):
        raise Refusal("competition-private")
    async with host.change(actor) as change:
        showcase = await change.showcases.of(contest)
        showcase.share_key = (showcase.share_key or secrets.token_urlsafe(16)) if wanted else None
        await change.showcases.save(showcase)


async def shared_with(host: Host, watcher: Watcher) -> Contest:
    showcase = await host.read.showcases.shared_as(watcher.key)
    found = showcase and await host.read.showcases.contest(
        showcase.competition, showcase.competition_id
    )
    if not (
        found and await is_public(host, found) and (await host.server(found.guild_id)).watching
    ):
        raise Refusal("not-shared")
    return found
