"""The ways to answer an interaction, whether or not it has been deferred."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.host.core import Refusal
from bot.locales import Words
from bot.ui.framework.errors import DISCORD_TROUBLE
from bot.ui.framework.post import Post


class Responder(ABC):
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._answering = asyncio.Lock()
        self._placeholder = False  # a private "thinking…" that is still to be filled
        self._retell: Callable[..., Awaitable[object]] | None = None

    @property
    @abstractmethod
    def say(self) -> Words:
        """The language for what only this person sees."""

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
