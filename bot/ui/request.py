"""One interaction: who asks, where, in which language, and the ways to answer in time."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

import discord

from bot.host.core import Host, Place, Refusal
from bot.locales import Words, language_of
from bot.store.matches import Match
from bot.store.people import Member, Person, Server
from bot.ui import permissions, wording
from bot.ui.post import Post
from bot.ui.studio import Studio
from bot.ui.throttle import Allowance, Throttle
from bot.ui.tidier import Tidier
from bot.ui.transport import DISCORD_TROUBLE
from render import Look


@dataclass
class App:
    """What commands and deliveries share."""

    client: discord.Client
    host: Host
    tidier: Tidier
    throttle: Throttle
    patience: float  # seconds that an answer may take before the interaction is deferred
    studio: Studio = field(default_factory=Studio)
    serving: set[asyncio.Future[None]] = field(default_factory=set)


class Request:
    def __init__(self, app: App, interaction: discord.Interaction) -> None:
        self.app, self.host, self.interaction = app, app.host, interaction
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self.locale = language_of(interaction.locale)
        self.person = Person(user_id=self.user_id)
        self.server = Server(guild_id=self.guild_id)
        self._answering = asyncio.Lock()
        self._placeholder = False  # a private "thinking…" that is still to be filled
        self._retell: Callable[..., Awaitable[object]] | None = None

    async def load(self) -> None:
        self.person, self.server = await self.host.read.people.settings(self.user_id, self.guild_id)

    @property
    def say(self) -> Words:
        """The language for what only this person sees."""
        return wording.private_words(self.person, self.interaction.locale, self.server)

    @property
    def aloud(self) -> Words:
        """The language for what the whole channel sees."""
        speaker = Person(user_id=self.user_id, language=self.person.language, locale=self.locale)
        return wording.public_words(self.server, self.interaction.guild_locale, speaker)

    @property
    def look(self) -> Look:
        return Look(self.say, self.server.theme)

    @property
    def member(self) -> Member:
        return self.member_for(self.interaction.user)

    def member_for(self, user: discord.User | discord.Member) -> Member:
        return Member(
            user_id=user.id, guild_id=self.guild_id, name=user.display_name, username=user.name
        )

    @property
    def parent_id(self) -> int | None:
        """The text channel that this is, or that this thread is in."""
        channel = self.interaction.channel
        if isinstance(channel, discord.Thread):
            in_forum = isinstance(channel.parent, discord.ForumChannel)
            return None if in_forum else channel.parent_id
        return self.channel_id if isinstance(channel, discord.TextChannel) else None

    def place(self) -> Place:
        """Here, as a place for a new game. Refuses a channel that cannot have one."""
        channel, allowed = self.interaction.channel, self.server.channels
        outer = channel.parent if isinstance(channel, discord.Thread) else channel
        within = {self.channel_id, getattr(outer, "id", 0), getattr(outer, "category_id", 0)}
        if allowed and within.isdisjoint(allowed):
            raise Refusal("channel-not-allowed", channels=" ".join(f"<#{c}>" for c in allowed))
        self.require(permissions.to_post_in(channel))
        no_threads = permissions.missing(self.interaction.app_permissions, permissions.FOR_THREADS)
        return Place(self.channel_id, None if no_threads else self.parent_id)

    def require(self, needed: tuple[str, ...]) -> None:
        if names := permissions.missing(self.interaction.app_permissions, needed):
            raise Refusal("missing-permission", permissions=permissions.named(self.say, names))

    def spend(self, allowance: Allowance) -> None:
        self.app.throttle.spend(self.user_id, allowance)

    async def live_match(self) -> Match:
        if match := await self.host.read.matches.live_in(self.channel_id):
            return match
        raise Refusal("no-game-here")

    async def latest_match(self) -> Match:
        """The channel's current game, or else its last."""
        matches = self.host.read.matches
        if match := await matches.live_in(self.channel_id) or await matches.last_in(
            self.channel_id
        ):
            return match
        raise Refusal("no-game-here")

    async def match(self, match_id: int, version: int | None = None) -> Match:
        """The match that a button names, provided that it is still as the button saw it."""
        match = await self.host.match(self.guild_id, match_id)
        if version is not None and version != match.version:
            raise Refusal("stale")
        return match

    async def defer(self) -> None:
        """Acknowledge now. Always privately, since the answer may yet be a refusal."""
        async with self._answering:
            if not self.interaction.response.is_done():
                self._placeholder = self.interaction.message is None
                await self.interaction.response.defer(ephemeral=True, thinking=self._placeholder)

    async def publish(self, post: Post) -> int:
        """Send a new public message, the only kind that pings. Returns its id."""
        interaction = self.interaction
        async with self._answering:
            if not interaction.response.is_done():
                sent = await interaction.response.send_message(**post.to_send())
                return sent.message_id or 0
            placeholder, self._placeholder = self._placeholder, False
            if placeholder:  # or the follow-up would fill it in: privately, and with no ping
                await interaction.edit_original_response(content=self.say("done"))
            message = await interaction.followup.send(**post.to_send(), wait=True)
            if placeholder:
                with suppress(*DISCORD_TROUBLE):
                    await interaction.delete_original_response()
            return int(message.id)

    async def replace(self, post: Post | str) -> None:
        """Rewrite the message whose button was pressed."""
        post = Post(post) if isinstance(post, str) else post
        async with self._answering:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**post.to_edit())
            else:
                await self.interaction.response.edit_message(**post.to_edit())

    async def tell(self, post: Post | str) -> None:
        """Answer so that only this person sees. Telling again rewrites that answer."""
        post, interaction = Post(post) if isinstance(post, str) else post, self.interaction
        async with self._answering:
            if self._retell:
                await self._retell(**post.to_edit())
            elif self._placeholder:
                await interaction.edit_original_response(**post.to_edit())
                self._retell, self._placeholder = interaction.edit_original_response, False
            elif interaction.response.is_done():
                sent = await interaction.followup.send(**post.to_send(), ephemeral=True, wait=True)
                self._retell = sent.edit
            else:
                await interaction.response.send_message(**post.to_send(), ephemeral=True)
                self._retell = interaction.edit_original_response

    async def show(self, post: Post) -> None:
        """Privately: in place of the private message whose button was pressed, if there is one."""
        await (self.replace if self.from_private_message else self.tell)(post)

    @property
    def from_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    async def ask(self, form: discord.ui.Modal) -> None:
        form.stop()  # like a button, its answer is routed by its id
        async with self._answering:
            if self.interaction.response.is_done():  # a form can only be the first answer
                raise Refusal("busy")
            await self.interaction.response.send_modal(form)
