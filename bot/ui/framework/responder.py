"""The ways to answer an interaction, within Discord's three seconds however slow the upload."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TypeVar

import discord

from bot.host.refusal import Refusal
from bot.locales import Words
from bot.ui.connection.internals import answering_within
from bot.ui.delivery.cleanup import Edit
from bot.ui.framework.app import App
from bot.ui.framework.post import Post

LAST_MOMENT = 1.8  # seconds after which an upload is dropped for a plain acknowledgement
_TOO_LATE = 3  # seconds. discord.py would go on trying for 25
_ACKNOWLEDGED_ALREADY = 40060

_T = TypeVar("_T")


class Responder(ABC):
    def __init__(self, app: App, interaction: discord.Interaction) -> None:
        self.app, self.interaction = app, interaction
        self.edit_published: Edit | None = None  # by the token, outside the bot's rate limit
        self._since = monotonic()
        self._answering = asyncio.Lock()
        self._placeholder = False  # a private "thinking…" that is still to be filled
        self._landed = False  # a first answer that was dropped arrived all the same
        self._retell: Edit | None = None

    @property
    @abstractmethod
    def say(self) -> Words:
        """The language for what only this person sees."""

    @property
    def answered(self) -> bool:
        return self._landed or self.interaction.response.is_done()

    async def defer(self) -> None:
        """Acknowledge now. Always privately, since the answer may yet be a refusal."""
        async with self._answering:
            if not self.answered:
                await self._defer()

    async def publish(self, post: Post) -> int:
        """Send a new public message, the only kind that pings. Returns its id."""
        interaction = self.interaction
        async with self._answering:
            if not self.answered:
                send = partial(interaction.response.send_message, **post.to_send())
                if (sent := await self._first(post, send)) or self._landed:
                    self.edit_published = interaction.edit_original_response
                    message_id = sent and sent.message_id
                    return message_id or (await interaction.original_response()).id
            placeholder, self._placeholder = self._placeholder, False
            if placeholder:  # or the follow-up would fill it in: privately, and with no ping
                await interaction.edit_original_response(content=self.say("done"))
            message = await self._timed(
                post, interaction.followup.send(**post.to_send(), wait=True)
            )
            self.edit_published = message.edit
            if placeholder:
                self.app.cleanup.later(interaction.delete_original_response)
            return int(message.id)

    async def replace(self, post: Post | str) -> None:
        """Rewrite the message whose button was pressed."""
        post, interaction = Post(post) if isinstance(post, str) else post, self.interaction
        async with self._answering:
            edit = partial(interaction.response.edit_message, **post.to_edit())
            if self.answered or not await self._first(post, edit):
                await self._timed(post, interaction.edit_original_response(**post.to_edit()))

    async def tell(self, post: Post | str) -> None:
        """Answer so that only this person sees. Telling again rewrites that answer."""
        post, interaction = Post(post) if isinstance(post, str) else post, self.interaction
        async with self._answering:
            if not self.answered:
                send = partial(interaction.response.send_message, **post.to_send(), ephemeral=True)
                if await self._first(post, send) or self._landed:
                    self._retell = interaction.edit_original_response
                    return
            if self._placeholder:
                self._retell, self._placeholder = interaction.edit_original_response, False
            if self._retell:
                await self._timed(post, self._retell(**post.to_edit()))
            else:
                send_late = interaction.followup.send(**post.to_send(), ephemeral=True, wait=True)
                self._retell = (await self._timed(post, send_late)).edit

    async def show(self, post: Post) -> None:
        """Privately: in place of the private message whose button was pressed, if there is one."""
        await (self.replace if self.from_private_message else self.tell)(post)

    @property
    def from_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    async def ask(self, form: discord.ui.Modal) -> None:
        form.stop()  # like a button, its answer is routed by its id
        async with self._answering:
            if self.answered:  # a form can only be the first answer
                raise Refusal("busy")
            await self.interaction.response.send_modal(form)

    async def _first(self, post: Post, send: Callable[[], Awaitable[_T]]) -> _T | None:
        """Try a post as the first answer. None if the interaction had to be deferred instead."""
        if not (post.pictures or post.files):
            with answering_within(self.interaction, max(self.app.patience, _TOO_LATE)):
                return await send()
        left = max(self.app.patience, LAST_MOMENT) - (monotonic() - self._since)
        if self.app.upload_seconds < left:
            with suppress(TimeoutError), answering_within(self.interaction, left):
                return await self._timed(post, send())
        await self._defer()
        return None

    async def _defer(self) -> None:
        thinking = self.interaction.message is None
        try:
            with answering_within(self.interaction, max(self.app.patience, _TOO_LATE)):
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
        except discord.HTTPException as error:
            if error.code != _ACKNOWLEDGED_ALREADY:
                raise
            self._landed = True
        else:
            self._placeholder = thinking

    async def _timed(self, post: Post, sending: Awaitable[_T]) -> _T:
        began = monotonic()
        answer = await sending
        if post.pictures:
            self.app.upload_seconds = monotonic() - began
        return answer
