"""One request: who asks, in which language and theme, and about which game."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any, TypeVar

from aiohttp import web

from bot.host.core import Refusal
from bot.host.matches import offers
from bot.host.people import sign_ins
from bot.locales import ENGLISH, Words, language_of, words
from bot.runtime.rate_limits import Allowance
from bot.store.rows.matches import Match
from bot.store.rows.people import Person
from bot.web.site import Site
from render import THEMES

COOKIE = "hexhost-session"
_T = TypeVar("_T")


@dataclass
class Visit:
    site: Site
    request: web.Request
    person: Person | None = None  # whoever is signed in

    def __post_init__(self) -> None:
        self.host = self.site.host

    async def load(self) -> None:
        demo, session = self.site.demo, self.request.cookies.get(COOKIE)
        user_id = demo.people[0] if demo else await sign_ins.signed_in(self.host, session)
        self.person = await self.host.read.people.get(user_id) if user_id else None

    @property
    def say(self) -> Words:
        """As chosen on the page, then with /settings, then in the browser."""
        wanted = self.request.headers.get("Accept-Language", "").replace(";", ",").split(",")
        choices = [self.request.query.get("language"), self.person and self.person.language]
        return words(next(filter(None, map(language_of, [*choices, *wanted])), ENGLISH))

    async def theme(self, match: Match | None = None) -> str:
        if (chosen := self.request.query.get("theme")) in THEMES:
            return str(chosen)
        return (await self.host.read.people.server(match.guild_id if match else 0)).theme

    def require_signed_in(self) -> Person:
        if self.person is None:
            raise Refusal("signed-out")
        return self.person

    @property
    def user_id(self) -> int:
        return self.require_signed_in().user_id

    @property
    def watching(self) -> bool:
        return "key" in self.request.match_info

    def player(self, match: Match) -> int:
        """Whose seat this is. In the demo, that of whoever the game waits for."""
        if not self.site.demo:
            return self.user_id
        awaited = offers.undecided(match) if match.offer else [match.on_turn]
        return next(s.user_id for s in (*awaited, *match.people) if s and s.user_id)

    async def match(self) -> Match:
        """The game in the path, provided that it may be seen."""
        path = self.request.match_info
        if self.watching:
            return await sign_ins.watched_match(self.host, path["key"])
        if self.site.demo and (match := await self.host.read.matches.find(int(path["id"]))):
            return await sign_ins.own_match(self.host, self.player(match), match.id)
        return await sign_ins.own_match(self.host, self.user_id, int(path["id"]))

    def spend(self, allowance: Allowance) -> None:
        self.site.rate_limits.spend(
            self.person.user_id if self.person else self._address, allowance
        )

    @property
    def _address(self) -> str:
        """Only a proxy on this machine or its network is believed, and only in what it added."""
        peer, forwarded = self.request.remote or "", self.request.headers.get("X-Forwarded-For")
        trusted = peer and forwarded and ip_address(peer).is_private
        return forwarded.rpartition(",")[2].strip()[:45] if forwarded and trusted else peer

    async def field(self, name: str, kind: type[_T]) -> _T:
        """A value of the request's JSON object."""
        try:
            body: Any = await self.request.json()
            if type(value := body[name]) is kind:
                return value
        except (ValueError, TypeError, LookupError, RecursionError):
            pass
        raise web.HTTPBadRequest(text=f"Expected JSON with {name!r} as {kind.__name__}.")
