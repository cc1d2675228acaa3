"""Giving a champion their role, and keeping a tournament among a server's Discord events."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

import discord

from bot.host.actor import SYSTEM
from bot.host.competitions.showcase import champions
from bot.host.competitions.showcase.champions import RoleChange
from bot.host.competitions.tournaments import bulletin
from bot.locales import words
from bot.store.rows.people import Person
from bot.store.rows.tournaments import Tournament
from bot.text import phrases
from bot.ui import directory
from bot.ui.delivery import sending, tournaments
from bot.ui.delivery.outbox import delivers
from bot.ui.framework import markup, permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, sorted_failures
from bot.ui.framework.post import Post
from bot.ui.messages.tournaments import signups

EVENT_LENGTH = timedelta(hours=2)  # Discord wants an end for an event outside a voice channel


@delivers
async def change_role(app: App, notice: RoleChange) -> None:
    guild, http = sending.guild(app, notice.guild_id), app.client.http
    fault = await champions.fault_now(app.host, SYSTEM, notice)
    if fault and notice.give:
        server = await app.host.server(guild.id)
        say = phrases.public_words(server, guild.preferred_locale, Person(user_id=0))
        text = say("role-withheld", player=f"<@{notice.subject}>", why=say(f"refused-{fault}"))
        await sending.send(app, notice.channel, Post(text), notice)
    elif fault in ("role-needs-permission", "role-above-me"):
        await champions.not_taken(app.host, SYSTEM, notice)
    elif fault != "role-unusable":
        with sorted_failures():  # by ids alone, since the bot keeps no list of members
            send = http.add_role if notice.give else http.remove_role
            await send(guild.id, notice.subject, notice.role)


@delivers
async def list_event(app: App, notice: bulletin.Listing) -> None:
    guild, now = sending.guild(app, notice.guild_id), app.host.now()
    tournament = (await tournaments.load(app, notice.subject)).tournament
    event_id, *shown = tournament.listing or [None]
    if (wanted := bulletin.wanted_listing(tournament, now)) == shown:
        return
    channel = guild.get_channel(tournament.channel_id)
    public = channel is not None and directory.audience_of(channel).is_everyone
    showing = bool(wanted) and public and (tournament.starts_at or 0) > now
    if not permissions.may_list_events(guild):
        text = words(tournament.language)("listing-withheld", name=signups.name(tournament))
        with suppress(Gone, Barred):
            await sending.send(app, tournament.channel_id, Post(text), notice)
    elif event_id and showing and shown[0] > now:
        with suppress(Gone), sorted_failures():  # one that a manager has deleted stays deleted
            await (await guild.fetch_scheduled_event(event_id)).edit(**_facts(tournament))
    else:
        with suppress(Gone), sorted_failures():  # Discord takes no edit to one that has begun
            if event_id:
                await app.client.http.delete_scheduled_event(guild.id, event_id)
        with sorted_failures():
            event_id = await _create(guild, tournament, bool(notice.attempts)) if showing else None
    await bulletin.listed(app.host, SYSTEM, notice, [event_id, *wanted] if wanted else None)


async def _create(guild: discord.Guild, tournament: Tournament, maybe_made: bool) -> int:
    facts = _facts(tournament)
    for event in await guild.fetch_scheduled_events(with_counts=False) if maybe_made else ():
        if (event.name, event.location) == (facts["name"], facts["location"]):
            return event.id
    privacy = discord.PrivacyLevel.guild_only
    made: discord.ScheduledEvent = await guild.create_scheduled_event(
        privacy_level=privacy, **facts
    )
    return made.id


def _facts(tournament: Tournament) -> dict[str, Any]:
    say, start = words(tournament.language), datetime.fromtimestamp(tournament.starts_at or 0, UTC)
    return {
        "name": tournament.name,
        "description": say("listing-description", kind=signups.kind(say, tournament)),
        "entity_type": discord.EntityType.external,
        "location": markup.link(tournament.guild_id, tournament.channel_id),
        "start_time": start,
        "end_time": start + EVENT_LENGTH,
    }
