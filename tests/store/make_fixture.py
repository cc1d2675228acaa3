"""Writes a database of the current format, with something of everything in it.

Run it once when a new format is about to be released, and never again for that format:
python -m tests.store.make_fixture
"""

import asyncio
import tempfile
from contextlib import closing
from pathlib import Path

from bot.host.study import exploring, records
from bot.host.workers import Workers
from bot.store import files
from tests.support.abroad import open_paris
from tests.support.club import open_club
from tests.support.event import Event
from tests.support.hosting import member
from tests.support.league import League
from tests.support.learning import choose, puzzle_in
from tests.support.reference import DATA


async def live_a_little(club):
    await club.slash(club.boss, "server", theme="light", clock="2d")
    await club.slash(club.cleo, "settings", pings="dm", language="fr")
    await club.start("tritium", rated=True)
    await club.moves("o a1", "f a1")
    await club.resign(club.ada)
    await club.start("tricouleur", clock="3d+1d")
    await club.moves("o2 o3")
    await club.move(club.ben, "o7 o6")
    await club.slash(club.ada, "plan", line="o7 o6, pass; o3 o4, pass")
    await club.slash(club.ada, "explore")
    club.bot.app.site = "https://example.com"
    await club.slash(club.ada, "open")
    await club.start("trihex", club.ada, club.ben, club.cleo, form="long")
    for turn in range(21):
        player, thread = (club.ada, club.ben, club.cleo)[turn % 3], club.channel.threads[0]
        await club.move(player, (await club.offered(player, channel=thread))[0], thread)
    await club.slash(club.ada, "play", game="tritium")
    event = await Event(club).create("tritium", 5)
    await event.start()
    await event.play_round()
    await event.games()
    await event.manage("pause")
    await club.slash(club.boss, "ladder create", name="Club", game="tritium", season_days=10)
    for player in (club.ada, club.ben, club.cleo):
        await club.slash(player, "ladder join")
    await club.slash(club.cleo, "ladder challenge", player=club.ada)
    await club.slash(club.boss, "server", puzzle_channel=club.channel, timezone="Paris")
    await choose(club, club.ada, await club.slash(club.ada, "learn", game="tritium"), "orange-b3")
    puzzle = await club.slash(club.ben, "puzzle", game="tricouleur")
    await choose(club, club.ben, puzzle, puzzle_in(puzzle).answers[0])
    upload = "game.txt", b"game: tritium\n\ngreen-e1\nflag-e1\n"
    await club.slash(club.cleo, "replay", record=upload)
    uploaded = await records.opened(club.host, member(club.cleo.id, club.guild.id), 1)
    await exploring.note(club.host, member(club.cleo.id, club.guild.id), uploaded, 1, [])
    paris = await open_paris(club)
    for person, channel in (club.ben, None), (club.zoe, paris):
        await club.slash(
            person, "play", channel, game="tritium", size=4, clock="2d", anywhere=True, keep=1
        )
    await club.slash(club.cleo, "block", player=club.boss)
    weekly = await Event(club).create("tritium", 1, name="Weekly", start="every Friday 8pm")
    await club.click(club.ada, weekly.post, "Tell me each time")
    league = await League(club).create("tritium", 3)
    await league.manage("Start the season now")
    await club.click(club.boss, await league.panel(), "Share with outsiders")
    for command, options in ("ban", {"player": club.person("Cheat")}), ("void", {"number": 1}):
        await club.confirm(club.boss, await club.slash(club.boss, f"moderate {command}", **options))


async def main():
    with tempfile.TemporaryDirectory() as folder, closing(Workers()) as workers:
        async with open_club(Path(folder, "games.db"), workers) as club:
            await live_a_little(club)
        files.back_up(club.path, DATA / f"format-{len(files.MIGRATIONS)}.sqlite")


if __name__ == "__main__":
    asyncio.run(main())
