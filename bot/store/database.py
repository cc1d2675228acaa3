"""The open database: one connection that writes, one transaction at a time, and one that reads."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.store import files
from bot.store.link import Link, StorageError, TransactionLink, connect
from bot.store.repositories.access import Access
from bot.store.repositories.audiences import Audiences
from bot.store.repositories.blocks import Blocks
from bot.store.repositories.calls import Calls
from bot.store.repositories.departures import Departures
from bot.store.repositories.housekeeping import Housekeeping
from bot.store.repositories.ladders import Ladders
from bot.store.repositories.leagues import Leagues
from bot.store.repositories.learning import Learning
from bot.store.repositories.matches import Matches
from bot.store.repositories.moderation import Moderation
from bot.store.repositories.outbox import Outbox
from bot.store.repositories.people import People
from bot.store.repositories.plans import Plans
from bot.store.repositories.posts import Posts
from bot.store.repositories.ratings import Ratings
from bot.store.repositories.recounts import Recounts
from bot.store.repositories.restrictions import Restrictions
from bot.store.repositories.reviews import Reviews
from bot.store.repositories.series import SeriesStore
from bot.store.repositories.showcases import Showcases
from bot.store.repositories.standing_seeks import StandingSeeks
from bot.store.repositories.tournaments import Tournaments
from bot.store.repositories.uploads import Uploads
from bot.store.repositories.views import Views

SCRUB_AGAIN = 60  # seconds


class Store:
    """Every repository, over one connection."""

    def __init__(self, link: Link) -> None:
        self.matches = Matches(link)
        self.views = Views(link)
        self.posts = Posts(link)
        self.plans = Plans(link)
        self.calls = Calls(link)
        self.standing_seeks = StandingSeeks(link)
        self.blocks = Blocks(link)
        self.restrictions = Restrictions(link)
        self.audiences = Audiences(link)
        self.access = Access(link)
        self.people = People(link)
        self.ratings = Ratings(link)
        self.outbox = Outbox(link)
        self.tournaments = Tournaments(link)
        self.ladders = Ladders(link)
        self.leagues = Leagues(link)
        self.moderation = Moderation(link)
        self.recounts = Recounts(link)
        self.series = SeriesStore(link)
        self.showcases = Showcases(link)
        self.learning = Learning(link)
        self.reviews = Reviews(link)
        self.uploads = Uploads(link)
        self.departures = Departures(link)
        self.housekeeping = Housekeeping(link)


class _Batch:
    """Transactions that share a commit. Each has a savepoint, so that it can fail alone."""

    def __init__(self, writer: Link) -> None:
        self._writer = writer
        self.afterwards: list[Callable[[], None]] = []
        self._begun = self._abandoned = False
        self._failure: Exception | None = None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[TransactionLink]:
        await self._run()
        link = self._writer.for_one_transaction()
        try:
            yield link
            await link.flush()
        except BaseException as error:
            self._abandoned = link.started  # for the next to undo, as this task may be cancelled
            if isinstance(error, StorageError):  # SQLite may have rolled everything back
                self._failure = error
            raise

    async def commit(self) -> None:
        try:
            await self._run("COMMIT")
        except BaseException:
            await self._writer.roll_back()
            raise
        for callback in self.afterwards:  # by the loop, so that one that raises harms no other
            asyncio.get_running_loop().call_soon(callback)

    async def _run(self, sql: str | None = None) -> None:
        """Bring the batch into order, and then run a statement of its own."""
        if self._failure:
            raise self._failure
        try:
            if not self._begun:
                self._begun = True
                await self._writer.query("BEGIN IMMEDIATE")
            if self._abandoned:
                await self._writer.query("ROLLBACK TO turn")
                self._abandoned = False
            if sql:
                await self._writer.query(sql)
        except Exception as error:
            self._failure = error
            raise


class Database:
    """Transactions take turns, and those that queued together share one commit.

    Turns, because on a shared connection one task's commit would save another's unfinished work.
    Sharing, because each commit waits for the disk, so that a shown move survives a power cut.
    """

    def __init__(self, writer: Link, reader: Link) -> None:
        self.read = Store(reader)  # sees only what is committed, and never waits for a writer
        self._writer = writer
        self._turn = asyncio.Lock()
        self._scrub_at: float | None = None
        self._open: tuple[_Batch, asyncio.Task[None]] | None = None

    @asynccontextmanager
    async def transaction(
        self, then: Callable[[], None] = lambda: None
    ) -> AsyncIterator[TransactionLink]:
        """Ends once its work is on disk. If it raises, none of its work is.

        Its errors are its own. Only trouble with the disk or a lock fails all who share a commit.
        `then` is called after the commit, even if the caller has stopped waiting for it.
        """
        async with self._turn:
            batch, committed = self._open = self._open or self._new_batch()
            async with batch.turn() as link:
                yield link
            batch.afterwards.append(then)
        await asyncio.shield(committed)

    def _new_batch(self) -> tuple[_Batch, asyncio.Task[None]]:
        batch = _Batch(self._writer)
        committed = asyncio.create_task(self._commit_after_those_waiting(batch))
        # If every transaction in it has failed already, nobody is left to hear the error.
        committed.add_done_callback(lambda done: done.cancelled() or done.exception())
        return batch, committed

    async def _commit_after_those_waiting(self, batch: _Batch) -> None:
        async with self._turn:
            try:
                await batch.commit()
                if self._scrub_at is not None and self._scrub_at <= time.monotonic():
                    await self._scrub()
            finally:
                self._open = None

    def scrub_after_commit(self) -> None:
        """What a transaction deletes stays in the write-ahead log until that is emptied."""
        self._scrub_at = 0

    async def _scrub(self) -> None:
        self._scrub_at = time.monotonic() + SCRUB_AGAIN  # if another program is reading the log
        with suppress(StorageError):  # the commit stands
            ((busy, _, _),) = await self._writer.query("PRAGMA wal_checkpoint(TRUNCATE)")
            self._scrub_at = self._scrub_at if busy else None

    async def settle(self) -> None:
        if self._open:
            await asyncio.wait([self._open[1]])


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Claim, check, migrate and open a database. Raises `files.Unusable` if it may not be used."""
    with files.claimed(path):
        await asyncio.to_thread(files.prepare, path)
        # No autocommit: a full disk can end a transaction with more of its writes still queued.
        async with connect(path, autocommit=False) as writer, connect(path) as reader:
            await writer.query("PRAGMA synchronous = FULL")
            await writer.query("PRAGMA fullfsync = ON")  # without it, macOS does not wait
            await writer.query("PRAGMA foreign_keys = ON")
            await writer.query("PRAGMA secure_delete = ON")  # so that /forget leaves nothing behind
            await reader.query("PRAGMA query_only = ON")
            database = Database(writer, reader)
            database.scrub_after_commit()  # in case the last run was killed before it could
            try:
                yield database
            finally:
                await database.settle()
