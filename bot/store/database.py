"""The open database: one connection that writes, one transaction at a time, and one that reads."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store import files
from bot.store.housekeeping import Housekeeping
from bot.store.link import Link, connect
from bot.store.matches import Matches
from bot.store.outbox import Outbox
from bot.store.people import People
from bot.store.ratings import Ratings
from bot.store.tournaments import Tournaments


class Store:
    """Every repository, over one connection."""

    def __init__(self, link: Link) -> None:
        self.matches = Matches(link)
        self.people = People(link)
        self.ratings = Ratings(link)
        self.outbox = Outbox(link)
        self.tournaments = Tournaments(link)
        self.housekeeping = Housekeeping(link)


class Database:
    """Transactions take turns, and those that queued together share one commit.

    Turns, because on a shared connection one task's commit would save another's unfinished work.
    Sharing, because each commit waits for the disk, so that a shown move survives a power cut.
    """

    def __init__(self, writer: Link, reader: Link) -> None:
        self.read = Store(reader)  # sees only what is committed, and never waits for a writer
        self._writer = writer
        self._turn = asyncio.Lock()
        self._commit: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Link]:
        """Ends once its work is on disk. If it raises, none of its work is."""
        writer = self._writer
        async with self._turn:
            if self._commit is None:
                writer.note("BEGIN IMMEDIATE")
                self._commit = asyncio.create_task(self._commit_when_all_have_had_their_turn())
                self._commit.add_done_callback(lambda done: done.cancelled() or done.exception())
            commit = self._commit
            writer.note("SAVEPOINT turn")
            try:
                yield writer
            except BaseException:
                writer.note("ROLLBACK TO turn")
                raise
            finally:
                writer.note("RELEASE turn")
        await asyncio.shield(commit)

    async def _commit_when_all_have_had_their_turn(self) -> None:
        async with self._turn:
            try:
                await self._writer.query("COMMIT")
            except BaseException:
                await self._writer.roll_back()
                raise
            finally:
                self._commit = None

    async def settle(self) -> None:
        if self._commit:
            await asyncio.wait([self._commit])


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Claim, check, migrate and open a database. Raises `files.Unusable` if it may not be used."""
    with files.claimed(path):
        await asyncio.to_thread(files.prepare, path)
        async with connect(path) as writer, connect(path) as reader:
            await writer.query("PRAGMA synchronous = FULL")
            await writer.query("PRAGMA foreign_keys = ON")
            await writer.query("PRAGMA secure_delete = ON")  # so that /forget leaves nothing behind
            await reader.query("PRAGMA query_only = ON")
            database = Database(writer, reader)
            try:
                yield database
            finally:
                await database.settle()
