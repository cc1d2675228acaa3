"""Giving a game a thread of its own."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final

import discord

from bot.host.actor import SYSTEM
from bot.host.matches import placement, threads
from bot.host.matches.notices import NewThread
from bot.host.matches.threads import ThreadOrder
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.ui.connection.internals import uncancellable
from bot.ui.delivery import sending
from bot.ui.delivery.outbox import delivers
from bot.ui.directory import audience_of
from bot.ui.framework import markup, permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later, sorted_failures
from bot.ui.framework.post import Post, shortened

LOOK_AGAIN, ASK_AGAIN = 30, 900  # at the cached permissions; and after Discord itself refused
LOOK_AT_LIMIT, WORTH_TELLING = 2, 8  # seconds, while a new thread waits for a rate limit
NAME_LENGTH = 100
WEEK: Final = 10080  # minutes: the longest that an idle thread stays open
HOUR: Final = 60  # the shortest. Discord can then close idle threads to make room for others


@delivers
async def make(app: App, notice: NewThread) -> None:
    host, told = app.host, notice.subject in app.told_of_delay
    app.told_of_delay.discard(notice.subject)
    if (order := await threads.thread_order(host, SYSTEM, notice)) is None:
        return
    match, parent = order.match, app.client.get_channel(order.parent_id)
    if (guild := app.client.get_guild(match.guild_id)) and guild.unavailable:
        raise Later("the server is unavailable")
    missing, wait = sending.lacking(app, order.parent_id, permissions.FOR_THREADS), LOOK_AGAIN
    if isinstance(parent, discord.TextChannel) and not missing:
        try:
            thread_id = await _thread(app, parent, order, notice, told)
        except (Gone, Barred, discord.HTTPException) as error:
            missing, wait = "create_public_threads" if isinstance(error, Barred) else "", ASK_AGAIN
        else:
            await threads.thread_made(host, SYSTEM, notice, thread_id, audience_of(parent))
            return
    if await threads.thread_failed(host, SYSTEM, notice, missing):
        raise Later("threads cannot be made", wait)
    if missing:
        say = await _language(app, match)
        names, title = phrases.permissions(say, missing), phrases.title(say, match)
        with suppress(Gone, Barred):
            text = say("no-thread", title=title, permissions=names)
            await sending.send(app, order.parent_id, Post(text), notice)


async def _thread(
    app: App, parent: discord.TextChannel, order: ThreadOrder, notice: NewThread, told: bool
) -> int:
    """A new thread, or the one made just before a crash."""
    if notice.attempts and (made := await _made_already(app, parent, order.match)):
        return made
    creating = uncancellable(_create(parent, await _name(app, order), order))
    while not (await asyncio.wait([creating], timeout=LOOK_AT_LIMIT))[0]:
        # When its bucket empties, discord.py keeps the answer to itself until the bucket refills.
        if made := await _made_already(app, parent, order.match):
            creating.cancel()
            return made
        wait = app.traffic.wait_for(f"/channels/{parent.id}/threads")
        if wait > WORTH_TELLING and not told:
            queue = await threads.threads_delayed(app.host, SYSTEM, notice, order, wait)
            app.told_of_delay |= set(queue) - {notice.subject}
            told = True
    return creating.result()


async def _made_already(app: App, parent: discord.TextChannel, match: Match) -> int | None:
    """It is known by the number that ends its name."""
    for thread in parent.threads:
        ours = thread.owner_id == parent.guild.me.id and thread.name.endswith(f" #{match.id}")
        if ours and not (thread.locked or await placement.is_occupied(app.host, SYSTEM, thread.id)):
            return thread.id
    return None


async def _create(parent: discord.TextChannel, name: str, order: ThreadOrder) -> int:
    match = order.match
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    create = partial(
        parent.create_thread, type=kind, auto_archive_duration=HOUR if order.crowded else WEEK
    )
    ending = f" #{match.id}"
    # Discord repeats a new thread's name in a message of its own.
    name = shortened(name.replace("@", "@\u200b"), NAME_LENGTH - len(ending))
    # A server's word filter may refuse a player's name, and then the game's own will do.
    with suppress(discord.HTTPException), sorted_failures():
        return (await create(name=name + ending)).id
    with sorted_failures():
        return (await create(name=match.game + ending)).id


@delivers
async def tell_of_delay(app: App, notice: threads.ThreadDelay) -> None:
    waiting, organiser_id = await threads.still_waiting(app.host, SYSTEM, notice)
    if waiting:
        seats = {
            seat.user_id: seat for match in waiting for seat in match.people_in(match.guild_id)
        }.values()
        text = (await _language(app, waiting[0]))(
            "threads-delayed",
            players=" ".join(f"<@{seat.user_id}>" for seat in seats),
            count=len(waiting),
            when=markup.timestamp(notice.at),
        )
        pings = [seat.user_id or 0 for seat in seats if seat.person.pings != "off"]
        if organiser_id:
            text, pings = f"<@{organiser_id}> {text}", [*{organiser_id, *pings}]
        await sending.send(app, notice.subject, Post(text, pings=pings), notice)


async def _language(app: App, match: Match) -> Words:
    server = await app.host.server(match.guild_id)
    return phrases.match_words(match, server, sending.guild_locale(app, match.guild_id))


async def _name(app: App, order: ThreadOrder) -> str:
    say = await _language(app, match := order.match)
    players = " – ".join(phrases.seat_name(say, seat).display for seat in match.seats)
    if order.naming:
        return say(f"thread-{match.competition}", players=players, **order.naming)
    return f"{say(f'game-{match.game}')} · {players}"
