"""What every operation is handed: the database, the time, the dice and a cache of positions."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from random import Random, SystemRandom

from bot.host.timing.monotonic_clock import MonotonicClock
from bot.host.timing.outages import Outages
from bot.host.workers import Workers
from bot.store.database import Database, Store
from bot.store.link import Link, StorageError
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Member, Person, Server
from bot.store.rows.views import View
from games.protocol import Event, State, Value
from games.record import Record

log = logging.getLogger(__name__)

CACHED_POSITIONS = 500
_CACHED_SETTINGS = 5000


class Refusal(Exception):
    """Something a person may not do. `code` and `facts` select and fill the sentence for them."""

    def __init__(self, code: str, **facts: Value) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts


@dataclass(frozen=True)
class Place:
    """Where a command was given, and the channel that threads can be made in, if there is one."""

    channel_id: int
    parent_id: int | None
    within: frozenset[int] = frozenset()  # the channel and category that hold it
    guild_id: int | None = None
    vetted: bool = False  # the game that this one follows was allowed here


@dataclass(frozen=True)
class Position:
    """A game as its latest board shows it: `events` tells what happened since the one before."""

    state: State
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Changed:
    """A match as a commit left it. Its version is the same if only its offer or clock changed."""

    match: Match
    version: int


@dataclass(frozen=True, eq=False)
class ViewReport:
    """A view, as a front end reported it at some moment."""

    view: View
    settles: Notice | None
    may_post: bool
    at: float


# Hears of every commit, with the matches that it changed, if any. It must not block.
Listener = Callable[[list[Changed]], None]


class Change(Store):
    """One transaction. Everything in it happens at `now`, or not at all."""

    def __init__(
        self, link: Link, host: "Host", replying: bool = False, at: float | None = None
    ) -> None:
        super().__init__(link)
        self.host, self.now = host, host.now()
        self.replying = replying  # the caller will itself show what is owed, in its answer
        self.at = self.now if at is None else at  # when it was asked for, which clocks go by
        self.positions: dict[int, tuple[int, Position]] = {}

    def clock_time(self, match: Match) -> float:
        """The time that counts against a match's deadline: no wait of ours, and no outage."""
        since = self.at if match.running_since is None else match.running_since
        return self.host.outages.fair_time(match.guild_id, since, self.at)

    async def current(self, seen: Match) -> Match:
        """The match as it is now, provided that nothing has happened since it was seen."""
        match = await self.matches.get(seen.id)
        if (match.version, match.status) != (seen.version, seen.status):
            raise Refusal("stale")
        return match

    async def position(self, match: Match) -> Position:
        if match.id in self.positions:
            return self.positions[match.id][1]
        return self.host.cached(match) or await self.replay(match)

    async def replay(self, match: Match) -> Position:
        return await _replay(self, match)

    async def remember(self, member: Member, locale: str | None = None) -> None:
        """Note what someone is called, and the language that their Discord is in."""
        self.people.save(member)
        person = await self.people.get(member.user_id)
        if locale and locale != person.locale:
            person.locale = locale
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
        self.outages = Outages(self.now)
        self.storage = self.outages.health_check("storage")
        self.view_reports: list[ViewReport] = []  # not saved yet
        self.saving_view_reports = asyncio.Lock()
        self._settings: dict[tuple[int, int], tuple[Person, Server]] = {}
        self._names: dict[tuple[int, int], Member] = {}
        self._presses: list[tuple[int, float]] = []
        self.random = random or SystemRandom()
        self._listeners: list[Listener] = []
        self._database = database
        self._positions: OrderedDict[int, tuple[int, Position]] = OrderedDict()

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Returns the way to unsubscribe."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    @asynccontextmanager
    async def change(
        self, *, replying: bool = False, at: float | None = None, erasing: bool = False
    ) -> AsyncIterator[Change]:
        try:
            async with self._database.transaction(then=lambda: self._publish(change)) as link:
                change = Change(link, self, replying, at)
                yield change
                if erasing:
                    self._database.scrub_after_commit()
        except StorageError:  # what stops this change stops every move
            self.storage.fail(since=self.storage.heard_at)
            raise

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

    def _publish(self, change: Change) -> None:
        for match_id, (version, position) in change.positions.items():
            self._cache(match_id, version, position)
        if change.people.settings_changed:
            self._settings = {}
        if change.matches.saved:
            self.storage.confirm()
        changed = [Changed(match, match.version) for match in change.matches.saved.values()]
        for listener in tuple(self._listeners):
            try:
                listener(changed)
            except Exception:  # the change is saved, and the other listeners must hear of it
                log.exception("A listener failed")

    async def position(self, match: Match) -> Position:
        position = self.cached(match) or await _replay(self.read, match)
        self._cache(match.id, match.version, position)
        return position

    def cached(self, match: Match) -> Position | None:
        version, position = self._positions.get(match.id, (None, None))
        return position if version == match.version else None

    def _cache(self, match_id: int, version: int, position: Position) -> None:
        if version >= self._positions.get(match_id, (0, None))[0]:
            self._positions[match_id] = version, position
            self._positions.move_to_end(match_id)
        if len(self._positions) > CACHED_POSITIONS:
            self._positions.popitem(last=False)

    async def settings(self, user_id: int, guild_id: int) -> tuple[Person, Server]:
        """Cached, since every press needs them. They are shared, so do not change them."""
        if len(self._settings) > _CACHED_SETTINGS:
            self._settings = {}
        known = self._settings  # a commit replaces it, so what was read before one is not kept
        if (user_id, guild_id) not in known:
            known[user_id, guild_id] = await self.read.people.settings(user_id, guild_id)
        return known[user_id, guild_id]

    def knows(self, member: Member) -> bool:
        """Whether what is stored of someone's name, if anything, is known to be this."""
        return self._names.get((member.user_id, member.guild_id)) == member

    def know(self, member: Member) -> None:
        if len(self._names) > _CACHED_SETTINGS:
            self._names = {}
        self._names[member.user_id, member.guild_id] = member

    async def match(self, guild_id: int, match_id: int) -> Match:
        """A match by its number. Those of other servers do not exist."""
        match = await self.read.matches.find(match_id)
        if match is None or match.guild_id != guild_id:
            raise Refusal("no-such-game", number=str(match_id))
        return match


async def _replay(store: Store, match: Match) -> Position:
    record = Record(match.rules, match.options, await store.matches.log(match))
    return await asyncio.to_thread(position_after, record)


def position_after(record: Record) -> Position:
    """The end of a record, with the last move on the board and everything that followed it."""
    state = record.game.start(record.options)
    events: tuple[Event, ...] = ()
    for line, state in record.steps():
        moved = not line.startswith("!") and any(event.cells for event in state.events)
        events = state.events if moved else (*events, *state.events)
    return Position(state, events)
