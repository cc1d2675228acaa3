"""One interaction: who asks, in which server, and in which language."""

from dataclasses import replace

import discord

from bot.host.people import away
from bot.locales import Words, language_of
from bot.runtime.rate_limits import Allowance
from bot.store.rows.matches import DIRECT, Match
from bot.store.rows.people import Member, Person, Rights, Server
from bot.text import phrases
from bot.ui.framework import permissions
from bot.ui.framework.app import App
from bot.ui.framework.responder import Responder
from render import Look


class Request(Responder):
    def __init__(self, app: App, interaction: discord.Interaction) -> None:
        super().__init__(app, interaction)
        self.host, self.received = app.host, app.host.now()
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id or DIRECT
        self.channel_id = interaction.channel_id or 0
        self.locale = language_of(interaction.locale)
        self.person = Person(user_id=self.user_id)
        self.server = Server(guild_id=self.guild_id)
        self.subject: Match | None = None  # the match that it turned out to be about

    async def load(self) -> None:
        self.person, self.server = await self.host.settings(self.user_id, self.guild_id)

    async def note_name(self) -> None:
        """Discord tells an unprivileged bot of a new nickname only with a press."""
        await away.rename(self.host, [self.member_for(self.interaction.user)])

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def scope(self) -> int | None:
        """The server whose games are within reach. From a DM, all of one's own are."""
        return self.interaction.guild_id

    async def turn_to(self, match: Match) -> Match:
        """In a DM, the rest of the request is served as if in the match's server."""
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
    def member(self) -> Member:
        """Whoever is asking, with the rights that the host's guards go by."""
        user, seat = self.interaction.user, self.subject and self.subject.seat_of(self.user_id)
        if self.in_dm and seat and seat.member:  # a DM does not carry their nickname
            return replace(seat.member, rights=Rights())
        roles = user.roles if isinstance(user, discord.Member) else ()
        manager = not permissions.missing(self.interaction.permissions, ["manage_guild"])
        rights = Rights(manager, frozenset(role.id for role in roles))
        return replace(self.member_for(user), rights=rights)

    def member_for(self, user: discord.User | discord.Member) -> Member:
        return Member(
            user_id=user.id, guild_id=self.guild_id, name=user.display_name, username=user.name
        )

    def spend(self, allowance: Allowance) -> None:
        self.app.rate_limits.spend(self.user_id, allowance)
