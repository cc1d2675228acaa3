"""Starts the games and the tournament, and seats players at every board that appears."""

import asyncio
from collections.abc import Callable
from random import Random
from time import perf_counter

from benchmarks.chaos.games import Game
from benchmarks.chaos.plan import MOST_AT_ONCE, Event, Plan, Script, event, scripts
from benchmarks.chaos.players import Cues, Players, answer_to
from benchmarks.chaos.timeline import Timeline
from benchmarks.chaos.waiting import GLANCE, within
from benchmarks.chaos.watcher import Watcher
from tests.support.loopback import Loopback, Message
from tests.support.process import Table


def _tables_for(script: Script, discord: Loopback, random: Random) -> list[Table]:
    """One for everybody, or one for each person, in servers of their own."""
    if script.across:
        return [Table(discord, 1, guild_id=g) for g in random.sample(discord.guilds, script.people)]
    return [Table(discord, script.people, guild_id=random.choice(discord.guilds))]


class Crowd:
    """Make it before the bot starts, so that the bot is told of its channels."""

    def __init__(self, discord: Loopback, plan: Plan, timeline: Timeline, watcher: Watcher) -> None:
        self._discord, self._plan, self._timeline, self._watcher = discord, plan, timeline, watcher
        random, self.event = plan.random("servers"), event(plan)
        self._tables = [(_tables_for(script, discord, random), script) for script in scripts(plan)]
        self._scripts = {
            table.players[0]: script for tables, script in self._tables for table in tables
        }
        self._managers = [Table(discord, 1, guild_id=guild_id) for guild_id in discord.guilds]
        self._hall = Table(discord, self.event.entrants if self.event else 0)
        self.absent = set(self._hall.players[-1:] if self.event and self.event.absent else ())
        self._room = asyncio.Semaphore(MOST_AT_ONCE)
        self.tournament_id: int | None = None
        self.cues = Cues(stay=plan.brisk)

    async def open_pool(self) -> None:
        await asyncio.gather(*(table.ask(0, "server", pool=True) for table in self._managers))

    async def host(self) -> None:
        """Returns once everything has been played to its end."""
        async with asyncio.TaskGroup() as tasks:
            if self.event:
                tasks.create_task(self._organise(self.event))
            for tables, script in self._tables:
                tasks.create_task(self._host(tables, script))
        await within(lambda: all(game.status != "live" for game in self._watcher.games.values()))

    async def play(self) -> None:
        """A /play that is sent twice can start two games, so this goes by the database."""
        seated = set()
        async with asyncio.TaskGroup() as tasks:
            while True:
                for game in self._watcher.games.values():
                    if game.turns and game.id not in seated:
                        seated.add(game.id)
                        tasks.create_task(self._play(game))
                await asyncio.sleep(GLANCE)

    async def _play(self, game: Game) -> None:
        script = self.event.script if game.tournament_id and self.event else None
        script = script or self._scripts[game.users[0] or 0]
        random = self._plan.random("play", script.number, game.tournament_id and game.id)
        game.options = script.options
        slowest = 0.8 if script.played_out else 1.5 if self._plan.brisk else 2.5
        await Players(
            self._discord, self._timeline, game, script, random, self.absent, slowest, self.cues
        ).play()
        if game.tournament_id:
            await self._claim(game)

    def _with_button(self, channel_id: int | None, label: str) -> Message | None:
        return next((m for m in self._discord.public(channel_id) if m.button(label)), None)

    async def _ask(self, table: Table, seat: int, command: str, **values: object) -> None:
        """Not during a fault, or an outage would end in a heap of challenges and tournaments."""
        guild_id = self._discord.guild_of(table.channel_id)
        while not self._timeline.clear(guild_id, now := perf_counter(), now):  # noqa: ASYNC110
            await asyncio.sleep(0.25)
        await answer_to(await table.slash(seat, command, **values), lambda: False)

    async def _host(self, tables: list[Table], script: Script) -> None:
        table = tables[0]

        def started() -> list[Game]:
            games = self._watcher.games.values()
            return [g for g in games if table.channel_id in g.channels and g.status != "open"]

        def challenge() -> Message | None:
            return self._with_button(table.channel_id, "Accept")

        terms: dict[str, object] = {"game": script.game, "clock": script.clock, **script.options}
        terms |= dict(zip(("opponent", "opponent2"), table.players[1:], strict=False))
        terms |= {"computer": script.computer} if script.computer else {"rated": True}
        await asyncio.sleep(self._plan.seconds * script.number / len(self._tables))
        async with self._room:
            while not (games := started()):
                if script.across:
                    await self._seek(tables, script, terms)
                elif challenge():
                    await self._accept(table, challenge, started)
                else:
                    await self._ask(table, 0, "play", first="me", **terms)
                await within(started, 0.5)
            await within(lambda: games[0].status != "live")

    async def _seek(self, tables: list[Table], script: Script, terms: dict[str, object]) -> None:
        """The next person who has no seat in the table's first seek asks for the same game."""
        seated = await self._watcher.ask(
            "SELECT user_id FROM seats WHERE match_id ="
            " (SELECT min(id) FROM matches WHERE pooled AND game = ? AND clock = ?)",
            *(script.game, script.clock),
        )
        guilds, now = [self._discord.guild_of(each.channel_id) for each in tables], perf_counter()
        missing = [each for each in tables if (each.players[0],) not in seated]
        # A seek cannot meet one whose server is out, so they would only pile up.
        if missing and all(self._timeline.clear(each, now, now) for each in guilds):
            await self._ask(missing[0], 0, "play", anywhere=True, **terms)

    async def _accept(
        self, table: Table, challenge: Callable[[], Message | None], started: Callable[[], object]
    ) -> None:
        for player in table.players[1:]:
            if (message := challenge()) and not started():
                await answer_to(await self._discord.click(player, message, "Accept"), started)

    async def _organise(self, event: Event) -> None:
        hall, ask, script = self._hall, self._watcher.ask, event.script
        terms = {"game": script.game, "clock": script.clock, "rounds": event.rounds, "rated": True}
        while not (found := await ask("SELECT id FROM tournaments ORDER BY id")):
            await self._ask(hall, 0, "tournament create", name="Chaos", **terms)
        self.tournament_id = number = found[0][0]

        async def join(seat: int) -> None:
            while not await ask("SELECT 1 FROM entrants WHERE user_id = ?", hall.players[seat]):
                await self._ask(hall, seat, "tournament join", tournament=f"#{number}")

        await asyncio.gather(*map(join, range(event.entrants)))
        sql = "SELECT status FROM tournaments WHERE id = ?"
        while (status := (await ask(sql, number))[0][0]) != "finished":
            if status == "signup":
                await self._ask(hall, 0, "tournament start", tournament=f"#{number}")
            await asyncio.sleep(0.5)

    async def _claim(self, game: Game) -> None:
        """The winner of a game in which nobody moved must show that they came."""
        sql = (
            "SELECT user_id FROM pairings JOIN seats USING (match_id)"
            " WHERE match_id = ? AND claim_by IS NOT NULL AND rank = 1"
        )
        while winners := await self._watcher.ask(sql, game.id):
            message = self._with_button(game.channel_id, "I am here")
            if message and winners[0][0] not in self.absent:
                sent = await self._discord.click(winners[0][0], message, "I am here")
                await answer_to(sent, lambda: False)
            await asyncio.sleep(1)
