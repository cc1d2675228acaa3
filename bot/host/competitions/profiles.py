"""What people have achieved in a server: the leaderboards, and one person's profile."""

from dataclasses import dataclass

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.features import Competition, Medal
from bot.host.operations import operation
from bot.host.people import away
from bot.store.rows.ladders import Ladder
from bot.store.rows.people import Person
from bot.store.rows.ratings import Rating


@dataclass(frozen=True)
class Profile:
    person: Person
    results: list[tuple[str, int, int, int]]  # game, wins, shared firsts, losses
    ratings: dict[str, Rating]
    course: dict[str, list[float]]  # each game's rating, over time
    places: list[tuple[Ladder, int, int]]  # with the place, and the ladder's size
    medals: list[Medal]  # the best first


@operation
async def leaders(host: Host, actor: Actor, game: str, skip: int, limit: int) -> list[Rating]:
    return await host.read.ratings.best(guards.member_here(actor).guild_id, game, skip, limit)


@operation
async def of(host: Host, actor: Actor, player_id: int) -> Profile:
    store, guild_id = host.read, guards.member_here(actor).guild_id
    medals: list[Medal] = []
    for feature in host.features:
        if isinstance(feature, Competition):
            medals += await feature.medals(store, guild_id, player_id)
    return Profile(
        await away.with_allowance(store, player_id, host.now()),
        await store.matches.results(guild_id, player_id),
        await store.ratings.of(guild_id, player_id),
        await store.ratings.course(guild_id, player_id),
        [each for each in await store.ladders.places_of(player_id) if each[0].guild_id == guild_id],
        sorted(medals, key=lambda medal: medal.place),
    )
