"""What every operation is handed: the database, the directory, the time and the dice."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom

from bot.host import features
from bot.host.actor import Actor, System
from bot.host.directory import Directory
from bot.host.features import Competition, Feature
from bot.host.operations import outside_transaction
from bot.host.policy import Policy
from bot.host.positions import Position, PositionCache, position_after
from bot.host.refusal import Refusal
from bot.host.timing.monotonic_clock import MonotonicClock
from bot.host.timing.outages import Outages
from bot.host.workers import Workers
from bot.store.database import Database, Store
from bot.store.link import StorageError, TransactionLink
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Member, Person, Server
from bot.store.rows.views import View
from games.record import Record

log = logging.getLogger(__name__)

_CACHED_SETTINGS = 5000
_FRIENDLY = Competition()


@dataclass(frozen=True)
class Commit:
    """What a transaction changed. A match keeps its version if only its offer or clock changed."""

    matches: list[Match]
    tables: set[str]
    task: asyncio.Task[object] | None  # that made it


Listener = Callable[[Commit], None]  # it must not block


@dataclass(frozen=True, eq=False)
class ViewReport:
    """A view, as a front end reported it at some moment."""

    view: View
    settles: Notice | None
    may_post: bool
    at: float


class Change(Store):
    """One transaction. Everything in it happens at `now`, or not at all."""

    def __init__(
        self,
        link: TransactionLink,
        host: "Host",
        actor: Actor | System,
        replying: bool,
        at: float | None,
    ) -> None:
        super().__init__(link)
        self.host, self.actor, self.now, self.tables = host, actor, host.now(), link.written
        self.replying = replying  # the caller will itself show what is owed, in its answer
        self.at = self.now if at is None else at  # when it was asked for, which clocks go by
        self.task = asyncio.current_task()
        self.positions: dict[int, tuple[int, Position]] = {}

    def clock_time(self, match: Match) -> float:
        """The time that counts against a match's deadline: no wait of ours, and no outage."""
        since = self.at if match.running_since is None else match.running_since
        return self.host.outages.fair_time(match.clock_server, since, self.at)

    async def current(self, seen: Match) -> Match:
        """The match as it is now, provided that nothing has happened since it was seen."""
        match = await self.matches.get(seen.id)
        if (match.version, match.status) != (seen.version, seen.status):
            raise Refusal("stale")
        return match

    async def position(self, match: Match) -> Position:
        if match.id in self.positions:
            return self.positions[match.id][1]
        return self.host.positions.get(match) or await self.replay(match)

    async def replay(self, match: Match) -> Position:
        record = Record(match.rules, match.options, await self.matches.log(match))
        if not record.lines:
            return position_after(record)
        work = partial(asyncio.to_thread, position_after, record)
        return await outside_transaction(self.host, (match.id, *record.lines), work)

    async def load_positions(self, matches: Sequence[Match]) -> None:
        """For a change to many matches, which would otherwise start again for each replay."""
        if cold := [each for each in matches if each.seq and not self.host.positions.get(each)]:

            async def load() -> None:
                for match in cold:
                    await self.host.position(match)

            await outside_transaction(self.host, ("positions", matches[0].id), load)

    async def remember(self, member: Member, language: str | None = None) -> None:
        """Note what someone is called, and the language that their Discord is in."""
        if member != await self.people.member(member.guild_id, member.user_id):
            self.people.save(member)
            self.moderation.recognise(member.user_id)
        person = await self.people.get(member.user_id)
        if language and language != person.locale:
            person.locale = language
            self.people.save(person)


class Host:
    def __init__(
        self,
        database: Database,
        workers: Workers,
        now: Callable[[], float] = time.time,
        random: Random | None = None,
    ) -> None:
        self.read, self.workers, self.now = database.read, workers, MonotonicClock(now)
        self.random = random or SystemRandom()
        self.directory = Directory()  # until a front end that can answer puts its own here
        self.positions = PositionCache()
        self.outages = Outages(self.now)
        self.storage = self.outages.health_check("storage")
        self.storage_error: StorageError | None = None  # the latest
        self.policy = Policy()
        self.view_reports: list[ViewReport] = []  # not saved yet
        self.saving_view_reports = asyncio.Lock()
        self.features: list[Feature] = []
        self._competitions: dict[str | None, Competition] = {None: _FRIENDLY}
        for feature in features.registered():
            self.register(feature)
        self._database = database
        self._listeners: list[Listener] = []
        self._settings: dict[tuple[int, int], tuple[Person, Server]] = {}
        self._names: dict[tuple[int, int], Member | None] = {}
        self._presses: list[tuple[int, float]] = []
        self._requests: dict[Actor, bool] = {}  # whether each one's person has been forgotten since
        self._writing: asyncio.Task[object] | None = None

    def register(self, feature: Feature) -> None:
        """Competitions come last, since they stand on the other features."""
        self.features.append(feature)
        self.features.sort(key=lambda each: isinstance(each, Competition))
        if isinstance(feature, Competition):
            self._competitions[feature.kind] = feature

    def competition_of(self, match: Match) -> Competition:
        return self._competitions[match.competition]

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Hear of every commit. Returns the way to unsubscribe."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    @asynccontextmanager
    async def change(
        self,
        actor: Actor | System,
        *,
        replying: bool = False,
        at: float | None = None,
        erasing: bool = False,
    ) -> AsyncIterator[Change]:
        try:
            async with self._database.transaction(then=lambda: self._publish(change)) as link:
                if isinstance(actor, Actor) and self._requests.get(actor):
                    raise Refusal("forgotten-meanwhile")
                change = Change(link, self, actor, replying, at)
                self._writing = asyncio.current_task()
                try:
                    yield change
                finally:
                    self._writing = None
                if erasing:
                    self._database.scrub_after_commit()
        except StorageError as error:  # what stops this change stops every move
            self.storage_error = error
            self.storage.fail(since=self.storage.heard_at)
            raise

    @property
    def in_transaction(self) -> bool:
        return self._writing is asyncio.current_task()

    def _publish(self, change: Change) -> None:
        for match_id, (version, position) in change.positions.items():
            self.positions.put(match_id, version, position)
        if change.tables & {"people", "servers"}:
            self._settings = {}
        if "members" in change.tables:
            self._names = {}
        if change.matches.saved:
            self.storage.confirm()
        commit = Commit(list(change.matches.saved.values()), change.tables, change.task)
        for listener in tuple(self._listeners):
            try:
                listener(commit)
            except Exception:  # the change is saved, and the other listeners must hear of it
                log.exception("A listener failed")

    @contextmanager
    def serving(self, actor: Actor) -> Iterator[None]:
        """A front end serves each request inside this, so that /forget can reach it."""
        if membership := actor.membership:
            self.directory.remember(actor.guild_id, actor.user_id, membership, self.now())
        self._requests[actor] = False
        try:
            yield
        finally:
            del self._requests[actor]

    def stop_serving(self, user_id: int) -> None:
        """Someone is being forgotten. What they asked for earlier must not store their id again."""
        self._requests |= {actor: True for actor in self._requests if actor.user_id == user_id}
        self.directory.forget(user_id)

    @contextmanager
    def hearing(self, user_id: int, at: float) -> Iterator[None]:
        """Someone's press is being served. If it came in time, their flag waits for it."""
        self._presses.append((user_id, at))
        try:
            yield
        finally:
            self._presses.remove((user_id, at))

    def is_hearing(self, user_id: int | None, by: float) -> bool:
        return any(who == user_id and at <= by for who, at in self._presses)

    async def position(self, match: Match) -> Position:
        if (position := self.positions.get(match)) is None:
            record = Record(match.rules, match.options, await self.read.matches.log(match))
            position = await asyncio.to_thread(position_after, record)
        self.positions.put(match.id, match.version, position)
        return position

    async def settings(self, user_id: int, guild_id: int) -> tuple[Person, Server]:
        """Cached, since every press needs them. They are shared, so do not change them."""
        if len(self._settings) > _CACHED_SETTINGS:
            self._settings = {}
        known = self._settings  # a commit replaces it, so what was read before one is not kept
        if (user_id, guild_id) not in known:
            known[user_id, guild_id] = await self.read.people.settings(user_id, guild_id)
        return known[user_id, guild_id]

    async def server(self, guild_id: int) -> Server:
        return (await self.settings(0, guild_id))[1]

    async def stored_name(self, user_id: int, guild_id: int) -> Member | None:
        """Cached as the settings are."""
        if len(self._names) > _CACHED_SETTINGS:
            self._names = {}
        known = self._names
        if (user_id, guild_id) not in known:
            known[user_id, guild_id] = await self.read.people.member(guild_id, user_id)
        return known[user_id, guild_id]
