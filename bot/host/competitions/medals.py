"""The medals that someone has won in a server."""

import asyncio
from dataclasses import dataclass
from operator import attrgetter

from bot.host.competitions.tournaments import sheet
from bot.host.core import Host


@dataclass(frozen=True)
class Medal:
    place: int
    name: str  # of the ladder or the tournament
    season: int | None = None


async def won_by(host: Host, guild_id: int, user_id: int) -> list[Medal]:
    """The best first; then a ladder's before a tournament's, and the newest first."""
    medals = [Medal(*row) for row in await host.read.ladders.medals_of(guild_id, user_id)]
    for tournament in sorted(await host.read.tournaments.entered_by(user_id), key=lambda t: -t.id):
        if tournament.guild_id == guild_id and tournament.status == "finished":
            event = await sheet.load(host, tournament.id)
            for seed, place in (await asyncio.to_thread(attrgetter("medals"), event)).items():
                if event.by_seed[seed].user_id == user_id:
                    medals.append(Medal(place, tournament.name))
    return sorted(medals, key=lambda medal: medal.place)
