"""The demo's simulated Discord: three people in one channel, whose game the page shows too."""

import asyncio
import re
import time
from contextlib import suppress
from datetime import UTC, datetime

import discord
import simcord

from bot.host.core import Host, Place
from bot.host.matches import challenges, play
from bot.host.timing.durations import HOUR
from bot.store.rows.matches import Match
from bot.store.rows.people import Member
from games.ai import LEVELS
from games.catalog import GAMES
from games.protocol import Options

CLOCK = "1d"
_COUNT_EVERY = 5  # seconds


class Club:
    def __init__(self, env: simcord.Env, host: Host, names: tuple[str, ...]) -> None:
        env.backend.bot_user.name = "hexhost"
        self._env, self._host, guild = env, host, env.create_guild("Hex club")
        self._channel = guild.create_text_channel("games")
        roles = [guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))]
        actors = [guild.add_member(env.create_user(name), roles=roles) for name in names]
        self.people = [actor.id for actor in actors]
        self._members = [
            Member(user_id=user_id, guild_id=guild.id, name=name, username=name.lower())
            for user_id, name in zip(self.people, names, strict=True)
        ]
        self.preview = env.preview(
            self._channel, viewers=actors, layout="channel", presentation_time=_now()
        )
        self._shown: object = None

    @property
    def discord_url(self) -> str:
        return self.preview.url

    async def start(self, game: str, computer: bool, options: Options | None = None) -> int:
        """The channel holds one game, so this ends the one before and clears it away."""
        host, place, (me, *friends) = self._host, Place(self._channel.id, None), self._members
        if old := await host.read.matches.live_in(place.channel_id):
            await play.abort(host, old.id)
        await self._clear_channel()
        friends = [] if computer else friends[: GAMES[game].seats - 1]
        level, terms = LEVELS[0] if computer else None, challenges.Terms(game, options or {}, CLOCK)
        made = await challenges.challenge(
            host, place, me, terms, invited=friends, computer=level, first="me"
        )
        match = made if isinstance(made, Match) else made.match
        for friend in friends:
            await challenges.accept(host, match.id, friend, None)
        return match.id

    async def _clear_channel(self) -> None:
        for _ in range(20):  # for the last game's final board
            if await self._host.read.outbox.count():
                await asyncio.sleep(0.05)
        backend = self._env.backend
        for message_id in list(backend.messages.get(self._channel.id, ())):
            backend.delete_message(self._channel.id, message_id)

    async def keep_current(self) -> None:
        """SimCord's page shows one moment, and writes a countdown only when its message changes."""
        self.preview.capture_time = _now()
        messages = self._env.backend.messages.get(self._channel.id, {}).values()
        for message in messages:
            due = re.search(r"<t:(\d+):R>", message.content)
            if due and 0 < int(due[1]) - time.time() < HOUR:
                unseen = "\u200b" * (int(time.time()) // _COUNT_EVERY % 2)
                message.content = message.content.removesuffix("\u200b") + unseen
        if (shown := [(message.id, message.content) for message in messages]) != self._shown:
            with suppress(simcord.SetupError):  # someone is in mid-click, which refreshes anyway
                await self.preview.refresh()
                self._shown = shown


def _now() -> datetime:
    return datetime.fromtimestamp(time.time(), UTC)
