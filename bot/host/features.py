"""How a feature joins in with what concerns them all, so that nothing keeps a list of features.

A package under `bot.host` that has a module named `feature` is registered: that module's `FEATURE`
hears each of these events. It overrides the ones that it cares about.
"""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import TYPE_CHECKING, ClassVar

import bot.host
from bot.host.timing.outages import Span
from bot.store.database import Store
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Server
from games.protocol import Value

if TYPE_CHECKING:
    from bot.host.core import Change, Host

Jobs = Mapping[tuple[str, int], Callable[[], Awaitable[None]]]  # by their kind and subject


class Feature:
    async def match_ended(self, change: "Change", match: Match) -> None:
        """Any match, with a result or without. The caller saves it."""

    async def timed_out(self, change: "Change", match: Match, seat: Seat) -> None:
        """Someone has run out of time, whether or not that ended the match."""

    async def server_changed(self, change: "Change", old: Server, new: Server) -> None:
        """A manager has changed its settings."""

    async def channel_lost(self, change: "Change", guild_id: int, channel_id: int) -> None:
        """A channel or a thread has been deleted."""

    async def person_leaves(self, change: "Change", user_id: int, guild_id: int | None) -> None:
        """Take someone out of all that they are in: in one server, or with None in every server."""

    async def person_banned(self, change: "Change", user_id: int, guild_id: int) -> None:
        """They are about to leave everything in that server."""

    async def person_forgotten(self, change: "Change", user_id: int) -> None:
        """They have left everything, and their id is about to be erased from every table."""

    async def away_changed(self, change: "Change", user_id: int, seconds: float, new: bool) -> None:
        """Someone's break ends so much later than it did. It is `new` if they were not away."""

    async def tick(self, host: "Host") -> None:
        """Do what has come due. It is called each second, unless nobody can play."""

    async def jobs(self, host: "Host") -> Jobs:
        """The slow work that is due. It is asked for after each commit."""
        return {}

    async def runs_out_by(self, store: Store, moment: float) -> bool:
        """Whether some wait ends by then, so that an outage must be timed to the second."""
        return False

    async def timed_servers(self, store: Store) -> Collection[int]:
        """The servers in which some wait is running."""
        return ()

    def give_time_back(
        self, change: "Change", guild_ids: Collection[int], spans: Sequence[Span]
    ) -> None:
        """Nobody could play in these servers during these spans."""

    async def outage_over(self, change: "Change", seconds_lost: Mapping[int, float]) -> None:
        """These servers are back, each after an outage of this length."""

    async def clock_set_back(self, change: "Change") -> None:
        """Every stored moment has moved. Correct any message that shows one."""


@dataclass(frozen=True)
class Medal:
    place: int
    channel_id: int  # the competition's
    name: str | None  # None where it may not be named
    season: int | None = None
    division: int | None = None


class Competition(Feature):
    """A feature that makes matches. Its defaults are what holds for a friendly game."""

    kind: ClassVar[str]  # as its matches have it in `Match.competition`
    keeps_games_housed: ClassVar[bool] = False  # by a new thread, for one that loses its own
    hurried: ClassVar[bool] = True  # its players are waiting for their threads

    async def record(self, change: "Change", match: Match) -> None:
        """One of its matches has ended, and has been rated."""

    async def no_show(self, change: "Change", match: Match, seat: Seat) -> None:
        """Someone has run out of time without ever moving."""

    async def is_paused(self, store: Store, match: Match) -> bool:
        return False

    async def thread_parent(self, store: Store, match: Match) -> int | None:
        return match.parent_id

    async def thread_name(self, store: Store, match: Match) -> Mapping[str, Value]:
        """The values for the sentence `thread-KIND`, other than the players' names."""
        return {}

    async def is_crowded(self, store: Store, match: Match) -> bool:
        """Whether its threads could use up the open ones that Discord allows a server."""
        return False

    async def organiser(self, store: Store, match: Match) -> int | None:
        """Who hears when its games are held up."""
        return None

    async def threads_blocked(self, change: "Change", match: Match, missing: str | None) -> None:
        """A thread could not be made, for want of these permissions; or with None, it could."""

    async def medals(self, store: Store, guild_id: int, user_id: int) -> list[Medal]:
        """The newest first."""
        return []


@cache
def registered() -> tuple[Feature, ...]:
    modules = walk_packages(bot.host.__path__, "bot.host.")
    return tuple(import_module(m.name).FEATURE for m in modules if m.name.endswith(".feature"))
