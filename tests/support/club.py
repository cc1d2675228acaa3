"""A server in SimCord with the real bot in it, on real SQLite, under a clock that tests move."""

import asyncio
import json
import re
import sqlite3
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime
from random import Random
from unittest.mock import patch

import discord
import simcord
from simcord import interactions
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

from bot.host.core import Host
from bot.ui.client import Hexhost
from games import record
from tests.support import limits
from tests.support.databases import open_quickly

MINUTE, HOUR, DAY = 60, 3600, 86400
PAUSE = 2  # seconds that pass with each action, as they would for a person

_translate, _payloads = discord.app_commands.Command.get_translated_payload, {}


class Post:
    """One of the bot's messages, as it is now."""

    def __init__(self, env, message):
        self.env, self.message = env, message
        self.id, self.pings = message.id, set(message.ping_user_ids)

    def __repr__(self):
        return f"Post({self.text!r}, {self.labels})"

    @property
    def text(self):
        listings = [embed["description"] for embed in self.message.embeds]
        return "\n".join(filter(None, [self.message.content, *listings]))

    @property
    def response(self):
        return ResponseMessage(self.env, self.message)

    @property
    def private(self):
        return self.message.is_ephemeral

    @property
    def buttons(self):
        items = (item for row in self.message.components for item in row["components"])
        return [item for item in items if "label" in item]

    @property
    def menus(self):
        items = (item for row in self.message.components for item in row["components"])
        return [item for item in items if "options" in item]

    @property
    def options(self):
        """Those of all its menus, by label."""
        return {option["label"]: option for menu in self.menus for option in menu["options"]}

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def files(self):
        return {a["filename"]: self.env.backend.cdn.get(a["url"]) for a in self.message.attachments}

    @property
    def pictures(self):
        return [data for data in self.files.values() if data.startswith(b"\x89PNG")]

    @property
    def alt(self):
        return self.message.attachments[0]["description"]

    @property
    def deadline(self):
        return int(re.findall(r"<t:(\d+):R>", self.text)[-1])


class Club:
    def __init__(self, path, workers):
        self.roles_to_ping = set()
        self.path, self.workers = path, workers
        self.time = datetime(2027, 3, 1, tzinfo=UTC).timestamp()
        self.random, self.locales, self.patience = Random(7), {}, 600
        self._storage = AsyncExitStack()

    async def new_bot(self):
        await self._storage.aclose()
        database = await self._storage.enter_async_context(open_quickly(self.path))
        self.host = Host(database, self.workers, lambda: self.time, self.random)
        self.bot = Hexhost(self.host, self.patience)
        return self.bot

    async def restart(self, down_for=0):
        await self.bot.jobs.close()
        self.time += down_for
        await self.env.restart_bot(await self.new_bot())
        await self.wait(0)

    async def lose_gateway(self, down_for):
        await self.bot.on_shard_disconnect(0)
        await self.wait(down_for)
        with self.env._bot_scope():  # a tick may be under way as the connection comes back
            await asyncio.gather(self.bot.on_shard_resumed(0), self.bot.timekeeper.tick())
        await self.settle()

    @contextmanager
    def locked_database(self):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield

    async def wait(self, seconds):
        """Let time pass with the bot up, and let it do what has come due."""
        self.time += seconds
        with self.env._bot_scope():
            await self.bot.timekeeper.tick()
        await self.settle()

    async def settle(self):
        await self.env.settle(idle=0.002)
        self.check_limits()

    def person(self, name, *, manager=False, guild=None, **more):
        guild = guild or self.guild
        rights = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("Managers", permissions=rights)] if manager else []
        return guild.add_member(
            self.env.create_user(name), roles=roles + more.pop("roles", []), **more
        )

    def where(self, channel_id):
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    def posts(self, channel=None):
        messages = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        ours = self.env.backend.bot_user.id
        return [
            Post(self.env, m) for m in messages if m.author_id == ours and m.type in (0, 19, 20)
        ]

    def public(self, channel=None):
        return [post for post in self.posts(channel) if not post.private]

    def last(self, channel=None):
        return self.public(channel)[-1]

    def dms(self, person):
        return self.posts(person.user.dm_channel)

    def _answer(self, result):
        """The last thing that an interaction was answered with."""
        self.time += PAUSE
        self.check_limits()
        assert result.acknowledged
        if result.modal:
            return result
        message = (result.followups or [result.response])[-1]
        return Post(self.env, self.env.backend.get_message(message.channel_id, message.id))

    async def slash(self, person, command, /, channel=None, **options):
        return self._answer(await person.slash(channel or self.channel, command, **options))

    async def dm(self, person, command, /, **options):
        return self._answer(await person.user.slash(command, **options))

    def _at(self, person, post):
        return person.user if post.message.channel_id == person.user.dm_channel.id else person

    async def click(self, person, post, label):
        """A button, or an option of a menu."""
        person = self._at(person, post)
        if option := post.options.get(label):
            menu = next(menu["custom_id"] for menu in post.menus if option in menu["options"])
            return self._answer(
                await person.select(post.response, [option["value"]], custom_id=menu)
            )
        return self._answer(await person.click(post.response, label=label))

    async def choose(self, person, post, action, *things):
        """Channels, a role or a person, in the menu whose id begins with this action."""
        items = (item for row in post.message.components for item in row["components"])
        menu = next(
            i["custom_id"]
            for i in items
            if i.get("custom_id", "").startswith(action) and i["type"] > 3
        )
        return self._answer(await person.select(post.response, things, custom_id=menu))

    async def confirm(self, person, question):
        return await self.click(person, question, question.labels[0])

    async def submit(self, person, form, text, box="move"):
        return self._answer(await person.submit_modal(form, {box: text}))

    async def offered(self, person, typed="", channel=None):
        choices = await person.autocomplete(channel or self.channel, "move", "move", typed)
        assert len(choices) <= 25
        return [choice["value"] for choice in choices]

    async def start(self, game, *players, channel=None, **options):
        """The first player challenges the rest, and moves first. Returns the last answer."""
        first, *others = players or (self.ada, self.ben)
        options |= dict(zip(("opponent", "opponent2"), others, strict=False))
        answer = challenge = await self.slash(
            first, "play", channel, game=game, first="me", **options
        )
        for player in others:
            answer = await self.click(player, challenge, challenge.labels[0])
        return answer

    async def move(self, person, text, channel=None):
        return await self.slash(person, "move", channel, move=text)

    async def moves(self, *texts, players=None, channel=None):
        players = players or (self.ada, self.ben)
        for number, text in enumerate(texts):
            board = await self.move(players[number % len(players)], text, channel)
            assert not board.private, board
        return board

    async def pass_out(self, players=None, channel=None):
        """End a game of Tricouleur by two passes."""
        first, second = players or (self.ada, self.ben)
        await self.move(first, "pass", channel)
        return await self.click(second, await self.move(second, "pass", channel), "Confirm")

    async def resign(self, person, channel=None):
        question = await self.slash(person, "resign", channel)
        return await self.click(person, question, question.labels[0])

    async def exported(self, channel=None, **options):
        post = await self.slash(self.ada, "export", channel, **options)
        (data,) = post.files.values()
        return record.read(data)

    def deny(self, channel, **denied):
        """Take permissions from the bot in a channel; with none, give them all back."""
        overwrite = simcord.backend.models.Overwrite(
            self.env.backend.bot_user.id, 1, 0, discord.Permissions(**denied).value
        )
        self.env.backend.set_overwrite(channel.id, overwrite)

    def check_limits(self):
        for channel in self.env.backend.channels.values():
            assert limits.length(channel.name) <= 100
            for m in list(self.env.backend.messages.get(channel.id, {}).values())[-8:]:
                limits.check_message(m.content, m.embeds, m.components, m.attachments)
                assert set(m.ping_role_ids) <= self.roles_to_ping and not m.mention_everyone


async def _translated_once(command, tree, translator):
    """Every test's bot registers the same commands, in every language that Discord has."""
    if (name := command.qualified_name) not in _payloads:
        _payloads[name] = json.dumps(await _translate(command, tree, translator))
    return json.loads(_payloads[name])


@asynccontextmanager
async def open_club(path, workers):
    club, payload = Club(path, workers), interactions.base_payload
    settle = simcord.Env._settle_internal

    def localised(*arguments, **named):  # SimCord's own locale is always en-US
        interaction, data = payload(*arguments, **named)
        return interaction, {**data, "locale": club.locales.get(interaction.user_id, "en-US")}

    def briskly(env, **named):  # its 50 ms poll would be most of the suite's time
        return settle(env, **{**named, "idle": 0.002})

    with (
        patch.object(interactions, "base_payload", localised),
        patch.object(simcord.Env, "_settle_internal", briskly),
        patch.object(discord.app_commands.Command, "get_translated_payload", _translated_once),
        patch("bot.ui.delivery.cleanup.PACE", 0),
    ):
        async with club._storage:
            env = club.env = simcord.Env(await club.new_bot(), shard_count=1, settle_timeout=90)
            await env.start()
            try:
                club.guild = env.create_guild("Hex club")
                club.channel = club.guild.create_text_channel("games")
                club.ada, club.ben, club.cleo = map(club.person, ("Ada", "Ben", "Cleo"))
                club.boss = club.person("Boss", manager=True)
                await club.wait(0)
                yield club
            finally:
                await club.bot.jobs.close()
                await env.shutdown()
            env.raise_errors()
