"""What commands and deliveries share."""

import asyncio
from dataclasses import dataclass, field

import discord

from bot.host.core import Host
from bot.runtime.rate_limits import RateLimits
from bot.runtime.renderer import Renderer
from bot.ui.delivery.cleanup import Cleanup


@dataclass
class App:
    client: discord.Client
    host: Host
    cleanup: Cleanup
    rate_limits: RateLimits
    patience: float  # seconds that an answer may take before the interaction is deferred
    renderer: Renderer = field(default_factory=Renderer)
    serving: set[asyncio.Future[None]] = field(default_factory=set)
