"""What every request to the page shares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from yarl import URL

from bot.host.core import Host
from bot.host.fair_queue import FairQueue
from bot.host.matches.terms import Terms
from bot.runtime.rate_limits import RateLimits
from bot.runtime.renderer import Renderer
from bot.store.rows.matches import First
from bot.web.pictures import Pictures


class Demo(Protocol):
    """With no Discord to sign in from, whoever is at the screen plays for all of these people."""

    clock: str

    @property
    def people(self) -> Sequence[int]: ...

    @property
    def discord_url(self) -> str: ...

    async def start(
        self, terms: Terms, friends: int, computer: str | None, first: First
    ) -> int: ...


@dataclass
class Site:
    host: Host
    renderer: Renderer
    url: str  # public, with no slash at its end
    demo: Demo | None = None
    problems: Callable[[], list[str]] = list  # with the running bot
    pictures: Pictures = field(init=False)
    rate_limits: RateLimits = field(init=False)

    def __post_init__(self) -> None:
        self.pictures, self.rate_limits = Pictures(self.renderer), RateLimits(self.host.now)
        self.watchers_work = FairQueue(1)
        address = URL(self.url)
        self.origin, self.prefix = str(address.origin()), address.raw_path.rstrip("/")
        self.secure = address.scheme == "https"
