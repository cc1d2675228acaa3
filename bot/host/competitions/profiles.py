"""What people have achieved in a server: the leaderboards, and one person's profile."""

from dataclasses import dataclass, replace

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.features import Competition, Medal
from bot.host.operations import operation
from bot.host.people import away
from bot.host.refusal import Refusal
from bot.store.rows.ladders import Ladder
from bot.store.rows.leagues import Entry, League
from bot.store.rows.matches import POOL
from bot.store.rows.people import Person
from bot.store.rows.ratings import Rating


@dataclass(frozen=True)
class Profile:
    person: Person
    results: list[tuple[str, int, int, int, int]]  # game, with the computer, won, shared, lost
    ratings: dict[str, Rating]
    pool_ratings: dict[str, Rating]
    course: dict[str, list[float]]  # each game's rating, over time
    places: list[tuple[Ladder, int, int]]  # with the place, and the ladder's size
    seasons: list[tuple[League, Entry]]  # the newest first
    medals: list[Medal]  # the best first


@operation
async def leaders(
    host: Host, actor: Actor, game: str, skip: int, limit: int, pool: bool = False
) -> list[Rating]:
    guild_id = guards.member_here(actor).guild_id
    if pool and not (await host.server(guild_id)).pool:
        raise Refusal("pool-off")
    return await host.read.ratings.best(POOL if pool else guild_id, game, skip, limit, guild_id)


@operation
async def head_to_head(
    host: Host, actor: Actor, player_id: int, other_id: int
) -> list[tuple[str, int, int, int]]:
    guild_id = guards.member_here(actor).guild_id
    if await host.read.moderation.banned_among({guild_id}, {player_id, other_id}):
        return []
    return await host.read.matches.head_to_head(guild_id, player_id, other_id)


@operation
async def of(host: Host, actor: Actor, player_id: int) -> Profile:
    """For the actor's whole channel to read, so it names no competition that is hidden from it."""
    store, guild_id = host.read, guards.member_here(actor).guild_id
    if await store.moderation.is_banned(guild_id, player_id):
        return Profile(Person(user_id=player_id), [], {}, {}, {}, [], [], [])
    here = await guards.find_place(host, guild_id, actor.channel_id or 0)
    audiences = await store.audiences.in_guild(guild_id)
    known = {each.channel_id for each in audiences if here and each.covers(here.audience)}
    medals: list[Medal] = []
    for feature in host.features:
        if isinstance(feature, Competition):
            medals += await feature.medals(store, guild_id, player_id)
    medals = [each if each.channel_id in known else replace(each, name=None) for each in medals]
    return Profile(
        await away.with_allowance(store, player_id, host.now()),
        await store.matches.results(guild_id, player_id),
        await store.ratings.of(guild_id, player_id),
        await store.ratings.of(POOL, player_id) if (await host.server(guild_id)).pool else {},
        await store.ratings.course(guild_id, player_id),
        [each for each in await store.ladders.places_of(player_id) if each[0].channel_id in known],
        [e for e in await store.leagues.career(guild_id, player_id) if e[0].channel_id in known],
        sorted(medals, key=lambda medal: medal.place),
    )
