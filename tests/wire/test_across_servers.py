"""Whole games between servers, on a real process that is killed in the middle of them."""

import asyncio
import json
from collections import defaultdict
from math import inf
from random import Random

from games import referee
from games.catalog import GAMES
from games.protocol import PASS
from games.record import Record
from tests.support.loopback import user
from tests.support.process import Table, hosted, until

LANGUAGES = ("en", "fr", "en")  # of the three servers
WORDS = {  # whose turn it is, the first button in play, and the first button at the end
    "en": ("your move", "Move", "Rematch"),
    "fr": ("à vous de jouer", "Jouer", "Revanche"),
}


def record_all_that_is_sent(messages):
    """By channel, since an edit takes the earlier text out of the stand-in."""
    sent = defaultdict(list)

    def recording(write):
        def recorded(*arguments):
            message = write(*arguments)
            sent[int(message.data["channel_id"])].append(json.dumps(message.data))
            return message

        return recorded

    messages.create, messages.edit = recording(messages.create), recording(messages.edit)
    return sent


class Game:
    """Seat n is played from a channel of its own in server n."""

    def __init__(self, bot, name, resign_after=inf, **options):
        self.bot, self.rules, self.options = bot, GAMES[name], options
        guilds = bot.discord.guilds[: self.rules.seats]
        self.tables = [Table(bot.discord, 1, guild_id=guild_id) for guild_id in guilds]
        self.random, self.turns, self.id = Random(1), [], None
        self.resign_after = resign_after

    async def start(self):
        terms = {"game": self.rules.name, "anywhere": True, "rated": True, **self.options}
        for table, first in zip(self.tables, ("me", "random", "opponent"), strict=False):
            await table.ask(0, "play", first=first, **terms)
        ((self.id,),) = self.bot.query("SELECT id FROM matches WHERE game = ?", self.rules.name)

    @property
    def version(self):
        return self.bot.query("SELECT version FROM matches WHERE id = ?", self.id)[0][0]

    @property
    def lines(self):
        sql = "SELECT text FROM lines WHERE match_id = ? ORDER BY seq"
        return [text for (text,) in self.bot.query(sql, self.id)]

    def boards(self, table, version):
        name = f"{self.rules.name}-{self.id}-{version}.png"
        return [board for board in table.boards if name in board.files]

    async def see_the_board(self):
        """Every channel gets it, in its own language. Returns the position."""
        state, version = Record(self.rules, self.options, self.lines).replay(), self.version
        await until(lambda: all(self.boards(table, version) for table in self.tables))
        for seat, (table, language) in enumerate(zip(self.tables, LANGUAGES, strict=False)):
            (board,), (turn, move, rematch) = self.boards(table, version), WORDS[language]
            if state.outcome:
                assert board.button(rematch), board.data
                continue
            assert board.button(move) and (turn in board.text) == (seat == state.turn), board.data
            if self.turns and self.turns[-1][0] != state.turn and seat in state.playing:
                assert board.pings == set(table.players if seat == state.turn else ()), board.text
        return state

    async def take_turn(self, state):
        table, version = self.tables[state.turn], self.version
        if len(self.turns) < self.resign_after:
            move = self.random.choice([move for move in state.legal_moves() if move != PASS])
            self.turns.append((state.turn, state.apply(move)[0]))
            await table.slash(0, "move", move=move)
        else:
            self.turns.append((state.turn, referee.departure(referee.RESIGN, state.turn)))
            question = await table.ask(0, "resign")
            await self.bot.discord.click(table.players[0], question, question.buttons[0]["label"])
        await until(lambda: self.version > version)

    async def play(self, turns=inf):
        while not (state := await self.see_the_board()).outcome and len(self.turns) < turns:
            await self.take_turn(state)
        return state


async def test_games_across_two_and_three_servers_outlive_a_kill_and_keep_them_apart(
    tmp_path, forks
):
    async with hosted(tmp_path, forks=forks, keep_files=False, guilds=3) as bot:
        discord, sent = bot.discord, record_all_that_is_sent(bot.discord.messages)
        games = (
            Game(bot, "tritium", size=4, form="short"),
            # Chance can make it last 100 turns, which is more than people may send at this speed.
            Game(bot, "trihex", resign_after=12, form="short"),
        )
        await bot.start()
        for table, language in zip(games[1].tables, LANGUAGES, strict=True):
            await table.ask(0, "server", pool=True, language=language)
        for game in games:
            await game.start()
        states = await asyncio.gather(*(game.play(turns=6) for game in games))
        # Killed as soon as the moves are saved, with some of their boards still to be sent.
        discord.latency.upload = 0.5
        await asyncio.gather(*map(Game.take_turn, games, states))
        await bot.stop()
        assert bot.query("SELECT 1 FROM outbox")
        discord.latency.upload = 0
        await bot.start()
        ends = await asyncio.gather(*(game.play() for game in games))
        await until(lambda: not bot.query("SELECT 1 FROM outbox"))

    for game, end in zip(games, ends, strict=True):
        chosen = [line for line in game.lines if not line.startswith("!") and line != PASS]
        assert chosen == [line for _, line in game.turns]
        result = "SELECT status, reason FROM matches WHERE id = ?"
        assert bot.query(result, game.id) == [("over", end.outcome.reason)]
        seats = (
            "SELECT user_id, rank FROM seats WHERE match_id = ? AND rating_after ORDER BY number"
        )
        players = [table.players[0] for table in game.tables]
        assert bot.query(seats, game.id) == list(zip(players, end.outcome.ranks, strict=True))
        for table in game.tables:
            shown = [len(game.boards(table, n)) for n in range(1, game.version + 1)]
            assert shown == [1] * (1 + len(game.turns))
            pinged = set().union(*(message.pings for message in discord.public(table.channel_id)))
            assert pinged == set(table.players)
            said = "".join(sent[table.channel_id])
            for other in (each for each in game.tables if each is not table):
                assert user(other.players[0])["username"] in said
                for number in (
                    *other.players,
                    other.channel_id,
                    discord.guild_of(other.channel_id),
                ):
                    assert str(number) not in said
    assert set(sent) == {table.channel_id for game in games for table in game.tables}
