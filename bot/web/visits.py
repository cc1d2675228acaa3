"""One request: who asks, in which language and theme, and about which game."""

import re
from dataclasses import dataclass
from typing import Any, TypeVar

from aiohttp import web

from bot.host.actor import SYSTEM, Actor, Guest, Viewer, Watcher
from bot.host.matches import lookup, offers
from bot.host.people import sign_ins
from bot.host.refusal import Refusal
from bot.locales import ENGLISH, Words, language_of, words
from bot.runtime.rate_limits import Allowance
from bot.store.rows.matches import DIRECT, Match
from bot.store.rows.people import Person
from bot.web.connections import may_be_proxy, network_of
from bot.web.site import Site
from render import THEMES

COOKIE = "hexhost-session"
_T = TypeVar("_T")


@dataclass(eq=False)
class Visit:
    site: Site
    request: web.Request
    signed_in: Actor | None = None
    person: Person | None = None  # their settings

    def __post_init__(self) -> None:
        self.host = self.site.host

    async def load(self) -> None:
        """A socket calls this again before each message, since a sign-in can end at any time."""
        demo, session = self.site.demo, self.request.cookies.get(COOKIE)
        found = Actor(demo.people[0]) if demo else None
        if session and not demo:
            found = await sign_ins.signed_in(self.host, SYSTEM, session)
        self.signed_in = found and (self.signed_in or found)
        self.person = (await self.host.settings(found.user_id, DIRECT))[0] if found else None

    @property
    def say(self) -> Words:
        """As chosen on the page, then with /settings, then in the browser."""
        wanted = self.request.headers.get("Accept-Language", "").replace(";", ",").split(",")
        choices = [self.request.query.get("language"), self.person and self.person.language]
        return words(next(filter(None, map(language_of, [*choices, *wanted])), ENGLISH))

    @property
    def chosen_theme(self) -> str | None:
        return chosen if (chosen := self.request.query.get("theme")) in THEMES else None

    async def theme(self, match: Match | None = None) -> str:
        if chosen := self.chosen_theme:
            return chosen
        where = match or (self.signed_in and await sign_ins.at_home(self.host, self.signed_in))
        return (await self.host.server(where.guild_id if where else DIRECT)).theme

    @property
    def actor(self) -> Actor:
        if self.signed_in is None:
            raise Refusal("signed-out")
        return self.signed_in

    @property
    def viewer(self) -> Viewer:
        key = self.request.match_info.get("key")
        return Watcher(key) if key else self.actor

    def plays(self, match: Match) -> bool:
        """Whether this is a player's own page of a game."""
        viewer = self.viewer
        return isinstance(viewer, Actor) and bool(self.site.demo or match.seat_of(viewer.user_id))

    def player(self, match: Match) -> Actor:
        """Who acts in a game. In the demo, that is whoever the game waits for."""
        if not self.site.demo:
            return self.actor
        awaited = offers.undecided(match) if match.offer else [match.on_turn]
        return Actor(next(s.user_id for s in (*awaited, *match.people) if s and s.user_id))

    async def match(self) -> Match:
        """The game in the path, provided that it has begun and may be seen."""
        if isinstance(viewer := self.viewer, Watcher):
            return await lookup.watched(self.host, viewer)
        match = await lookup.numbered(self.host, viewer, int(self.request.match_info["id"]))
        if match.status in ("open", "dropped"):
            raise Refusal("not-your-game")
        return match

    def suited(self, text: str) -> str:
        """A guest is not told to type a command, unless nothing else would be left to say."""
        if not isinstance(self.signed_in, Guest):
            return text
        return " ".join(s for s in re.split(r"(?<=[.?!]) ", text) if "`/" not in s) or text

    def spend(self, allowance: Allowance) -> None:
        self.site.rate_limits.spend(self.who, allowance)

    def hang_up(self) -> None:
        if transport := self.request.transport:
            transport.abort()

    @property
    def who(self) -> int | str:
        """Whose share of a limit this uses: the person who is signed in, or else an address.

        Only a proxy on this machine or its network is believed, and only in what it added last.
        """
        if self.signed_in:
            return self.signed_in.user_id
        peer, forwarded = (
            self.request.remote or "",
            self.request.headers.getall("X-Forwarded-For", ()),
        )
        last = ",".join(forwarded).rpartition(",")[2].strip()
        return network_of(last if last and may_be_proxy(peer) else peer)

    async def field(self, name: str, kind: type[_T]) -> _T:
        """A value of the request's JSON object."""
        try:
            body: Any = await self.request.json()
            if type(value := body[name]) is kind:
                return value
        except (ValueError, TypeError, LookupError, RecursionError):
            pass
        raise web.HTTPBadRequest(text=f"Expected JSON with {name!r} as {kind.__name__}.")


def number(text: str, name: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 1 << 63:
        raise web.HTTPBadRequest(text=f"Expected {name!r} as a number.")
    return int(text)
