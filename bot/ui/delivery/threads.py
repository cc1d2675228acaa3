"""Giving a game a thread of its own."""

from contextlib import suppress
from functools import partial
from typing import Final

import discord

from bot.host.competitions.tournaments import organising
from bot.host.matches import placement
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.framework import permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later, sorted_failures
from bot.ui.framework.post import Post

PACE = 2  # seconds between a tournament's threads
LOOK_AGAIN, ASK_AGAIN = 30, 900  # at the cached permissions; and after Discord itself refused
NAME_LENGTH = 100
WEEK: Final = 10080  # minutes: the longest that an idle thread stays open


async def make(app: App, notice: Notice) -> None:
    host = app.host
    match = await host.read.matches.get(notice.subject)
    if match.paused != "thread":
        return
    tournament = await host.read.tournaments.find(match.tournament_id or 0)
    parent_id = tournament.channel_id if tournament else match.parent_id or 0
    parent = app.client.get_channel(parent_id)
    if (guild := app.client.get_guild(match.guild_id)) and guild.unavailable:
        raise Later("the server is unavailable")
    missing, wait = sending.lacking(app, parent_id, permissions.FOR_THREADS), LOOK_AGAIN
    if isinstance(parent, discord.TextChannel) and not missing:
        try:
            thread_id = await _thread(app, parent, match, notice)
        except (Gone, Barred, discord.HTTPException) as error:
            missing, wait = "create_public_threads" if isinstance(error, Barred) else "", ASK_AGAIN
        else:
            async with host.change() as change:
                change.outbox.clear(notice)
                if tournament:
                    await organising.set_blocked(change, tournament.id, None)
                    change.outbox.reschedule(notice.lane, change.now + PACE)
                await placement.settle_in(change, match.id, thread_id, parent_id)
            return
    async with host.change() as change:
        if tournament:
            await organising.set_blocked(change, tournament.id, missing)
        else:
            placement.evict(change, await change.matches.get(match.id))
    if tournament:
        raise Later("threads cannot be made", wait)
    if missing:
        say = await _language(app, match)
        names, title = permissions.named(say, missing), phrases.title(say, match)
        with suppress(Gone, Barred):
            text = say("no-thread", title=title, permissions=names)
            await sending.send(app, parent_id, Post(text), notice)


async def _thread(app: App, parent: discord.TextChannel, match: Match, notice: Notice) -> int:
    """A new thread; or the one made just before a crash, known by the number that ends its name."""
    ending = f" #{match.id}"
    for thread in parent.threads if notice.attempts else ():
        ours = thread.owner_id == parent.guild.me.id and thread.name.endswith(ending)
        if ours and not thread.locked and not await app.host.read.matches.live_in(thread.id):
            return thread.id
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    create = partial(parent.create_thread, type=kind, auto_archive_duration=WEEK)
    # Discord repeats a new thread's name in a message of its own.
    name = (await _name(app, match)).replace("@", "@\u200b")[: NAME_LENGTH - len(ending)]
    # A server's word filter may refuse a player's name, and then the game's own will do.
    with suppress(discord.HTTPException), sorted_failures():
        return (await create(name=name + ending)).id
    with sorted_failures():
        return (await create(name=match.game + ending)).id


async def _language(app: App, match: Match) -> Words:
    server = await app.host.read.people.server(match.guild_id)
    return phrases.match_words(match, server, sending.guild_locale(app, match.guild_id))


async def _name(app: App, match: Match) -> str:
    say = await _language(app, match)
    players = " – ".join(phrases.seat_name(say, seat).display for seat in match.seats)
    if table := await app.host.read.tournaments.pairing_of(match.id):
        return say("thread-table", round=table.round, table=table.number, players=players)
    if match.ladder_id:
        return f"{players} · {(await app.host.read.ladders.get(match.ladder_id)).name}"
    return f"{say(f'game-{match.game}')} · {players}"
