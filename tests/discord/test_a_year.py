"""A year in a small server with nobody watching: nothing grows but what is meant to be kept."""

import logging
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.runtime.upkeep import Upkeep
from bot.store import backups
from bot.ui.delivery.owner import DiscordOwner
from tests.support.club import DAY
from tests.support.event import Event

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
MONTHS = 13  # of four weeks


def sizes(club):
    with closing(sqlite3.connect(club.path)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        count = "SELECT count(*) FROM {}".format
        return {
            t: database.execute(count(t)).fetchone()[0] for (t,) in tables if t != "sqlite_sequence"
        }


def documented_as_kept():
    section = MANUAL.read_text().partition("### What grows")[2].partition("\n#")[0]
    return set(re.findall(r"`(\w+)`", section))


class Year:
    def __init__(self, club):
        self.club = club

    def start_upkeep(self):
        bot = self.club.bot
        self.upkeep = Upkeep(bot.host, bot.timekeeper, DiscordOwner(bot.app), self.club.path, True)

    async def days_pass(self, count):
        for _ in range(count):
            await self.club.wait(DAY)
            with self.club.env._bot_scope():
                await self.upkeep.step()

    async def friendly_games(self):
        """One is resigned, after an offer and some study. One is lost on time; one never begins."""
        club = self.club
        await club.start("tritium")
        await club.moves("o a1", "o a2")
        await club.slash(club.ben, "plan", line="o a3; o a4")
        await club.slash(club.ada, "explore")
        await club.slash(club.ada, "open")
        await club.slash(club.ada, "undo")
        for days in (1, 0):
            await club.slash(club.ben, "away", days=days)
        await club.resign(club.ada)
        (record,) = (await club.slash(club.ada, "export")).files.values()
        await club.slash(club.ada, "replay", record=("game.txt", record))
        await club.start("tritium")
        await club.moves("o a1", "o a2")
        await club.slash(club.cleo, "play", game="tricouleur")
        await club.slash(club.cleo, "puzzle", game="tritium")

    async def ladder_game(self):
        """It is lost on time, unless the two have met too lately."""
        club = self.club
        (ladder,) = await club.host.read.ladders.in_guild(club.guild.id)
        people = {each.id: each for each in (club.ada, club.ben)}
        top, second = (people[rung.user_id] for rung in await club.host.read.ladders.rungs(ladder))
        await club.slash(second, "ladder challenge", player=top)
        await club.wait(1)
        match = (await club.host.read.matches.in_guild(club.guild.id, "live"))[0]
        seated = [people[seat.user_id] for seat in match.seats]
        await club.moves("o a1", "o a2", players=seated, channel=club.where(match.channel_id))

    async def tournament(self, name):
        club = self.club
        event = await Event(club).create("tritium", name=name, format="knockout")
        for player in (club.ada, club.ben, club.cleo):
            await event.join(player)
        await event.start()
        await event.play_out()

    async def passer_by(self):
        club, person = self.club, self.club.person("Guest")
        await club.slash(person, "away", days=1)
        await club.slash(person, "learn", game="tritium")
        await club.click(person, await club.slash(person, "forget"), "Forget me")


async def test_a_year(club, caplog):
    caplog.set_level(logging.INFO, "bot")
    year, counted = Year(club), []
    club.bot.app.site = "https://example.com"
    await club.slash(club.boss, "server", puzzle_channel=club.channel)
    await club.slash(club.boss, "ladder create", name="Club", game="tritium", season_days=30)
    await club.slash(club.cleo, "settings", pings="digest")
    await club.slash(club.ada, "settings", pings="dm")
    await club.slash(club.ben, "calls", game="tricouleur")
    for player in (club.ada, club.ben):
        await club.slash(player, "ladder join")
    year.start_upkeep()
    for month in range(MONTHS):
        await year.ladder_game()
        if month % 2 == 0:
            await year.tournament(f"Cup {month}")
            await year.passer_by()
            await club.restart(down_for=3600)
            club.bot.app.site = "https://example.com"
            year.start_upkeep()
        await year.friendly_games()
        await year.days_pass(28)
        counted.append(sizes(club))

    half, end = counted[MONTHS // 2], counted[-1]
    grown = {table for table in end if end[table] > half[table]}
    assert end["tournaments"] == 7 and end["matches"] > 60 and end["placings"] > 20
    assert {"matches", "lines"} <= grown <= documented_as_kept()
    assert len(list(club.path.parent.glob("backups/*"))) == backups.DAILY + backups.WEEKLY
    assert club.path.with_name(f"{club.path.name}-wal").stat().st_size < 8 << 20
    ours = [record for record in caplog.records if record.name.startswith("bot")]
    assert len(ours) < 2 * 365 and max(record.levelno for record in ours) == logging.INFO
