"""Follows the bot's database from outside, and notes when each turn begins and ends."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import takewhile
from pathlib import Path
from time import perf_counter
from typing import Any

from benchmarks.chaos.games import Game, Line, Turn
from benchmarks.chaos.waiting import GLANCE


class Watcher:
    def __init__(self, database: Path) -> None:
        self._address = f"{database.as_uri()}?mode=ro"
        self.games: dict[int, Game] = {}

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        # No waiting for a lock: that would hold the stand-in up, and spoil its timestamps.
        with closing(sqlite3.connect(self._address, uri=True, timeout=0)) as database:
            database.execute("BEGIN")
            yield database

    async def ask(self, sql: str, *values: object) -> list[Any]:
        while True:
            with _unless_busy(), self._reading() as database:
                return database.execute(sql, values).fetchall()
            await asyncio.sleep(GLANCE)

    async def follow(self) -> None:
        while True:
            with _unless_busy(), self._reading() as database:
                self._look(database)
            await asyncio.sleep(GLANCE)

    def _look(self, database: sqlite3.Connection) -> None:
        going = ",".join(str(game.id) for game in self.games.values() if not game.ended)
        # Every format of the database has a game's tournament in `pairings`.
        rows = database.execute(
            "SELECT id, game, clock,"
            " (SELECT tournament_id FROM pairings WHERE match_id = matches.id),"
            " turn, status, reason, channel_id, seq, version"
            f" FROM matches WHERE id > ? OR id IN ({going}) ORDER BY id",
            [max(self.games, default=0)],
        )
        for *basics, seat, status, reason, channel_id, seq, version in rows.fetchall():
            game = self.games.get(basics[0]) or Game(*basics)
            if (status, channel_id, version) != (game.status, game.channel_id, game.version):
                _read_log(database, game)
                _note_turn(game, seat if status == "live" else None, seq, version)
                game.status, game.reason, game.channel_id = status, reason, channel_id
                game.seq, game.version = seq, version
                self.games[game.id] = game


@contextmanager
def _unless_busy() -> Iterator[None]:
    """A bot that is starting has the file to itself for a moment."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # a column has gone
            raise


def _read_log(database: sqlite3.Connection, game: Game) -> None:
    sql = "SELECT text, seat, bank FROM lines WHERE match_id = ? ORDER BY seq"
    lines = [Line(*row) for row in database.execute(sql, [game.id])]
    sql = (
        "SELECT user_id, bank, seats.guild_id,"
        " iif(seats.guild_id = matches.guild_id, matches.channel_id, seats.channel_id)"
        " FROM seats JOIN matches ON id = match_id WHERE id = ? ORDER BY number"
    )
    seats = database.execute(sql, [game.id]).fetchall()
    same = (old.text == new.text for old, new in zip(game.lines, lines, strict=False))
    kept = sum(takewhile(bool, same))
    game.taken_back += game.lines[kept:]
    game.lines = lines
    game.users, game.banks, game.guilds, game.channels = map(list, zip(*seats, strict=True))


def _note_turn(game: Game, seat: int | None, seq: int, version: int) -> None:
    now = perf_counter()
    if game.turns and not (last := game.turns[-1]).over:
        if (last.seat, last.seq) == (seat, seq) and version - game.version <= 1:
            last.versions.append(version)
            return
        last.ended = now
    if seat is not None:
        game.turns.append(Turn(seq, seat, game.banks[seat], [version], now))
