"""`bot.ui.request`, which also held the App."""

import asyncio

import discord

from bot.host.core import Host
from bot.runtime.rate_limits import RateLimits
from bot.runtime.renderer import Renderer
from bot.ui.delivery.cleanup import Cleanup
from bot.ui.framework import app
from bot.ui.framework.request import Request

__all__ = ["App", "Request"]


class App(app.App):
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        tidier: Cleanup,
        throttle: RateLimits,
        patience: float,
        studio: Renderer | None = None,
        serving: set[asyncio.Future[None]] | None = None,
    ) -> None:
        super().__init__(client, host, tidier, throttle, patience, studio or Renderer())
        self.serving = self.serving if serving is None else serving
