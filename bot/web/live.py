"""Sockets that follow a game. What watchers share is built and encoded once for each look."""

import asyncio
import json
from dataclasses import dataclass, field
from socket import SO_SNDBUF, SOL_SOCKET

from aiohttp import WSMsgType, web

from bot.host.actor import SYSTEM, Watcher
from bot.host.core import Commit
from bot.host.matches import agenda, lookup, views
from bot.host.matches.lookup import Snapshot
from bot.host.refusal import Refusal
from bot.host.study import exploring
from bot.locales import Words
from bot.runtime.rate_limits import Allowance
from bot.store.link import StorageError
from bot.store.rows.matches import Match
from bot.web import boards, connections, games, messages, positions
from bot.web.places import Places
from bot.web.site import Site
from bot.web.visits import Visit

MOST_WATCHERS, MOST_AT_ONE_ADDRESS = 1000, 500  # a whole club may share an address
MOST_PLAYERS, MOST_EACH = 1000, 10
SEND_PATIENCE, PING_EVERY = 5, 20  # seconds
MOST_MESSAGE_BYTES = 128
MESSAGES = Allowance("messages", burst=60, seconds=0.2)
REFUSED = 4403  # a close code: the page should ask why, not connect again

# Besides its match, what a room shows or who may be in it is made from these tables.
_SOURCES = {"members", "servers", "watch_links", "audiences", "showcases"}

Parts = dict[str, bytes]  # JSON values, by their key in a message


def _encoded(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


@dataclass(eq=False)
class _Room:
    """Everyone who follows one match in one language and theme."""

    site: Site
    match_id: int
    guild_id: int
    clock_server: int
    say: Words
    theme: str | None  # None is the server's
    listeners: set[asyncio.Event] = field(default_factory=set)  # each is set when there is news
    _latest: asyncio.Task[tuple[Snapshot, Parts]] | None = None
    _building: set[asyncio.Task[tuple[Snapshot, Parts]]] = field(default_factory=set)
    _board: tuple[object, Parts] = (None, {})

    def stir(self) -> None:
        self._latest = None
        for news in self.listeners:
            news.set()

    async def latest(self) -> tuple[Snapshot, Parts]:
        if self._latest is None:
            self._latest = asyncio.create_task(self._build())
            self._building.add(self._latest)
            self._latest.add_done_callback(self._building.discard)
        return await asyncio.shield(self._latest)

    def close(self) -> None:
        """Or what was begun for those who have left could outlast the database."""
        for task in self._building:
            task.cancel()

    async def _build(self) -> tuple[Snapshot, Parts]:
        host, say = self.site.host, self.say
        snapshot = await lookup.snapshot(host, SYSTEM, self.match_id)
        match, theme = snapshot.match, self.theme or (await host.server(self.guild_id)).theme
        self.clock_server = match.clock_server
        shown, parts = self._board
        if shown != (current := (match.version, theme, [seat.member for seat in match.seats])):
            board = await boards.board(
                self.site, match, await exploring.recap(host, SYSTEM, match), None, say, theme
            )
            parts = {"about": _encoded(games.about(match, say, theme)), "board": _encoded(board)}
            self._board = current, parts
        return snapshot, parts | {"game": _encoded(await games.public(host, snapshot, say))}


class Live:
    def __init__(self, site: Site) -> None:
        self._site, self._host = site, site.host
        self._rooms: dict[int, dict[tuple[int, Words, str | None], _Room]] = {}
        self._sockets: dict[web.WebSocketResponse, tuple[int | None, asyncio.Event]] = {}
        self._players = Places(lambda: (_share(MOST_PLAYERS), MOST_EACH), "page-full")
        self._watchers = Places(
            lambda: (_share(MOST_WATCHERS), MOST_AT_ONE_ADDRESS), "too-many-watchers"
        )
        self._marks: set[tuple[float, float]] = set()
        self._unsubscribe = site.host.subscribe(self._hear)

    def refresh(self, user_id: int) -> None:
        """Something private has changed."""
        for owner, news in self._sockets.values():
            if owner == user_id:
                news.set()

    async def close(self) -> None:
        self._unsubscribe()
        await asyncio.gather(*(socket.close(code=1001) for socket in tuple(self._sockets)))

    def _hear(self, commit: Commit) -> None:
        changed = {n for match in commit.matches for n in (match.id, match.rematch_of)}
        if commit.tables & _SOURCES:
            changed |= self._rooms.keys()
        # An outage may have paused a clock, or have just given it time back.
        marks = {(each.since, each.repaid): each for each in self._host.outages.known}
        outages = [each for mark, each in marks.items() if mark not in self._marks]
        outages, self._marks = outages + self._host.outages.unsettled(), set(marks)
        for match_id in set(self._rooms) if outages else changed:
            for room in self._rooms.get(match_id or 0, {}).values():
                if match_id in changed or any(each.touches(room.clock_server) for each in outages):
                    room.stir()
        for match in commit.matches:  # their next game may be another now
            for seat in match.people:
                if seat.user_id in self._players:
                    self.refresh(seat.user_id or 0)

    async def check(self, visit: Visit) -> messages.Checked:
        """A socket cannot say why it was refused, so the page asks."""
        match, watching = await visit.match(), isinstance(visit.viewer, Watcher)
        own = visit.signed_in and not visit.site.demo and match.seat_of(visit.signed_in.user_id)
        if not (own and watching):
            self._places(visit, match).require_one(visit.who)
        return {"own": match.id if own else None}

    async def follow(self, visit: Visit) -> web.WebSocketResponse:
        match = await visit.match()
        with self._places(visit, match).taken(visit.who, visit.hang_up):
            return await self._follow(visit, match)

    def _places(self, visit: Visit, match: Match) -> Places:
        return self._players if visit.plays(match) else self._watchers

    async def _follow(self, visit: Visit, match: Match) -> web.WebSocketResponse:
        look = match.guild_id, visit.say, visit.chosen_theme
        owner = visit.actor.user_id if visit.plays(match) else None
        rooms = self._rooms.setdefault(match.id, {})
        room = rooms.setdefault(
            look, _Room(self._site, match.id, match.guild_id, match.clock_server, *look[1:])
        )
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=PING_EVERY, compress=False, max_msg_size=MOST_MESSAGE_BYTES
        )
        room.listeners.add(news := asyncio.Event())
        self._sockets[socket] = owner, news
        news.set()
        try:
            _keep_buffer_small(visit)
            await socket.prepare(visit.request)
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(_send(visit, socket, room, news))
                await _receive(visit, socket)
                sending.cancel()
        finally:
            del self._sockets[socket]
            room.listeners.remove(news)
            if not room.listeners:
                rooms.pop(look).close()
            if not rooms:
                del self._rooms[match.id]
        return socket


def _share(most: int) -> int:
    """Players and watchers each get two fifths of the connections, and requests the rest."""
    return min(most, connections.room() * 2 // 5)


def _keep_buffer_small(visit: Visit) -> None:
    """Or the system would hold megabytes for each watcher who has stopped reading."""
    if connection := visit.request.get_extra_info("socket"):
        connection.setsockopt(SOL_SOCKET, SO_SNDBUF, 1 << 17)


async def _send(
    visit: Visit, socket: web.WebSocketResponse, room: _Room, news: asyncio.Event
) -> None:
    """Only what has changed, and only its newest state, so a slow reader builds up no queue."""
    sent: Parts = {}
    due: float | None = None
    try:
        while True:
            try:
                async with asyncio.timeout_at(due):
                    await news.wait()
            except TimeoutError:  # a page cannot see pings, so it is told the time instead
                due = None
            news.clear()
            parts = await _parts(visit, room)
            fresh = {key: part for key, part in parts.items() if sent.get(key) != part}
            if fresh or due is None:
                await _send_parts(socket, fresh | {"now": _encoded(visit.host.now())})
                sent, due = parts, asyncio.get_running_loop().time() + PING_EVERY
    except Refusal:
        await socket.close(code=REFUSED)
    except (TimeoutError, ConnectionError, StorageError):
        visit.hang_up()


async def _send_parts(socket: web.WebSocketResponse, parts: Parts) -> None:
    """A function of its own, so that no socket keeps its copy of the picture afterwards."""
    message = b"{%s}" % b",".join(b'"%s":%s' % (key.encode(), parts[key]) for key in parts)
    async with asyncio.timeout(SEND_PATIENCE):
        await socket.send_frame(message, WSMsgType.TEXT)


async def _parts(visit: Visit, room: _Room) -> Parts:
    """The right to see a game is checked before each message."""
    snapshot, parts = await room.latest()
    if isinstance(viewer := visit.viewer, Watcher):
        if not (snapshot.watching and viewer.key in snapshot.watch_keys):
            raise Refusal("not-your-game")
        return parts
    await visit.load()
    await visit.match()
    if not visit.plays(match := snapshot.match):
        return parts
    turn = (
        await _turn(visit, match) if agenda.waits_for(match, visit.player(match).user_id) else None
    )
    return parts | {"own": _encoded(await games.private(visit, snapshot)), "turn": _encoded(turn)}


async def _turn(visit: Visit, match: Match) -> messages.Turn | messages.Explored:
    """A draft, wherever it was begun, comes with a board of its own."""
    if match.draft:
        return await positions.explored(visit, match, match.seq, [], match.draft)
    offer = boards.choices((await visit.host.position(match)).state)
    turn: messages.Turn = {"version": match.version, **offer}
    return turn


async def _receive(visit: Visit, socket: web.WebSocketResponse) -> None:
    """A player's page says which version it has on screen. Nothing else is ever sent."""
    async for message in socket:
        text = message.data if message.type is WSMsgType.TEXT else ""
        try:
            visit.spend(MESSAGES)
            if not (
                text.isascii() and text.isdecimal() and visit.plays(match := await visit.match())
            ):
                break
        except Refusal:
            break
        await views.on_screen(visit.host, visit.player(match), match, int(text))
