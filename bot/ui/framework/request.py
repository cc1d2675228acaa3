"""One interaction: who asks, in which server, and in which language."""

from typing import Any, cast

import discord

from bot.host.actor import SYSTEM, Actor, Membership, Rights
from bot.host.people import names
from bot.locales import Words, language_of
from bot.runtime.rate_limits import Allowance
from bot.store.rows.matches import DIRECT, Match
from bot.store.rows.people import Member, Person, Server
from bot.text import phrases
from bot.ui import directory
from bot.ui.framework.app import App
from bot.ui.framework.responder import Responder
from render import Look


def _membership(interaction: discord.Interaction) -> Membership:
    if isinstance(user := interaction.user, discord.Member):
        return directory.membership_of(user, interaction.permissions)
    return Membership(directory.member_of(user, DIRECT), Rights())


class Request(Responder):
    def __init__(self, app: App, interaction: discord.Interaction) -> None:
        super().__init__(app, interaction)
        self.host, self.received = app.host, app.host.now()
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id or DIRECT
        self.channel_id = interaction.channel_id or 0
        self.locale = language_of(interaction.locale)
        self.actor = Actor(self.user_id, _membership(interaction), self.channel_id, self.locale)
        self.person = Person(user_id=self.user_id)
        self.server = Server(guild_id=self.guild_id)
        self.action = ""  # the name in the id of the button that was pressed, if one was
        self.subject: Match | None = None  # the match that it turned out to be about

    async def load(self) -> None:
        self.person, self.server = await self.host.settings(self.user_id, self.guild_id)

    async def note_name(self) -> None:
        """Discord tells an unprivileged bot of a new nickname only with a press."""
        await names.rename(self.host, SYSTEM, [self.member_for(self.interaction.user)])

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    async def turn_to(self, match: Match) -> Match:
        """In a DM, the rest of the request has the look of the match's server."""
        self.subject = match
        if match.guild_id != self.guild_id:
            self.guild_id = match.guild_id
            await self.load()
        return match

    @property
    def say(self) -> Words:
        return phrases.private_words(self.person, self.interaction.locale, self.server)

    @property
    def aloud(self) -> Words:
        """The language for what the whole channel sees."""
        if self.in_dm:
            return self.say
        speaker = Person(user_id=self.user_id, language=self.person.language, locale=self.locale)
        return phrases.public_words(self.server, self.interaction.guild_locale, speaker)

    @property
    def look(self) -> Look:
        return Look(self.say, self.server.theme)

    @property
    def typed(self) -> str:
        """What was typed into a form that has one box."""
        (field,) = cast(dict[str, Any], self.interaction.data)["components"]
        return str(field["component"]["value"])

    def member_for(self, user: discord.User | discord.Member) -> Member:
        return directory.member_of(user, self.actor.guild_id)

    def spend(self, allowance: Allowance) -> None:
        self.app.rate_limits.spend(self.user_id, allowance)
