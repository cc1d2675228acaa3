"""What commands and deliveries share."""

import asyncio
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import discord

from bot.host.core import Host
from bot.runtime.rate_limits import RateLimits
from bot.runtime.renderer import Renderer
from bot.ui.connection.traffic import Traffic
from bot.ui.delivery.cleanup import Cleanup


@dataclass
class App:
    client: discord.Client
    host: Host
    cleanup: Cleanup
    rate_limits: RateLimits
    patience: float  # seconds that an answer may take before the interaction is deferred
    traffic: Traffic
    renderer: Renderer = field(default_factory=Renderer)
    serving: set[asyncio.Future[None]] = field(default_factory=set)
    site: str | None = None  # the page's address, if there is one
    upload_seconds: float = 0  # what the last answer with a picture took
    told_of_delay: set[int] = field(default_factory=set)  # matches that wait for a thread
    _lanes: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def lane(self, name: str) -> asyncio.Lock:
        """Held while sending, so that replies and the outbox cannot overtake each other."""
        return self._lanes.setdefault(name, asyncio.Lock())
