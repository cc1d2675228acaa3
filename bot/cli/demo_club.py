"""The demo's simulated Discord: three people in one channel, whose game the page shows too."""

import asyncio
import re
import time
from contextlib import suppress
from datetime import UTC, datetime

import discord
import simcord

from bot.host import guards, outbox
from bot.host.actor import SYSTEM, Actor
from bot.host.core import Host
from bot.host.matches import challenges, lookup, notices, play
from bot.host.matches.terms import Terms
from bot.host.timing.durations import HOUR
from bot.store.rows.matches import First, Match

_COUNT_EVERY = 5  # seconds


class Club:
    clock = "1d"

    def __init__(self, env: simcord.Env, host: Host, names: tuple[str, ...]) -> None:
        env.backend.bot_user.name = "hexhost"
        self._env, self._host, guild = env, host, env.create_guild("Hex club")
        self._channel = guild.create_text_channel("games")
        roles = [guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))]
        actors = [guild.add_member(env.create_user(name), roles=roles) for name in names]
        self.people = [actor.id for actor in actors]
        self._guild_id = guild.id
        self.preview = env.preview(
            self._channel, viewers=actors, layout="channel", presentation_time=_now()
        )
        self._shown: object = None

    @property
    def discord_url(self) -> str:
        return self.preview.url

    async def start(self, terms: Terms, friends: int, computer: str | None, first: First) -> int:
        """The channel holds one game, so this ends the one before and clears it away."""
        host, terms = self._host, terms.hosted()
        me, *others = [await self._actor(user_id) for user_id in self.people[: 1 + friends]]
        if old := await lookup.live_here(host, me):
            await play.abort(host, SYSTEM, old.id)
        await self._clear_channel(await lookup.last_here(host, me))
        made = await challenges.challenge(
            host,
            me,
            await host.directory.place(self._guild_id, self._channel.id),
            terms,
            invited=[guards.member_here(friend) for friend in others],
            computer=computer,
            first=first,
        )
        for friend in others:
            await challenges.accept(host, friend, notices.match_of(made))
        return notices.match_of(made).id

    async def _actor(self, user_id: int) -> Actor:
        membership = await self._host.directory.look_up(self._guild_id, user_id)
        return Actor(user_id, membership, self._channel.id)

    async def _clear_channel(self, last: Match | None) -> None:
        for _ in range(20):  # for the last game's final board
            if last and await outbox.waiting_in(self._host, SYSTEM, notices.lane(last)):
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
