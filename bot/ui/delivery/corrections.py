"""Rewriting a board's words when its clock has been paused, or given time back."""

from dataclasses import replace

from bot.host.actor import SYSTEM
from bot.host.matches import notices, views
from bot.host.positions import Position
from bot.host.timing import clocks
from bot.store.link import StorageError
from bot.store.rows.matches import Match
from bot.store.rows.views import View
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later, sorted_failures
from bot.ui.framework.post import mentioning
from bot.ui.messages import board

TRY_AGAIN = 10  # seconds


async def correct_boards(app: App, _: object = None) -> None:
    while wrong := await views.most_wrong(app.host, SYSTEM):
        match, view = wrong
        if "storage" in app.host.outages.ongoing(None):
            raise StorageError("disk")  # or the same board would be edited again and again
        await app.cleanup.take_shared_turn()
        lane = app.lane(notices.lane(match))
        if lane.locked():  # something slow is on its way there, and the other boards need not wait
            await views.look_again(app.host, SYSTEM, view, 1)
            continue
        async with lane:
            try:
                await _correct(app, await notices.afresh(app.host, SYSTEM, match), view)
            except Later:
                await views.look_again(app.host, SYSTEM, view, TRY_AGAIN)
            except (Gone, Barred):
                await views.look_again(app.host, SYSTEM, view, None)


async def _correct(app: App, match: Match, due: View) -> None:
    host, view = app.host, match.home
    wrong = view and view.place == due.place and views.is_wrong(host, match, view)
    if not (wrong and view and view.message_id and match.on_turn):
        await views.look_again(host, SYSTEM, due, None)
        return
    if {"discord", "server"}.intersection(host.outages.ongoing(match.guild_id)):
        raise Later("Discord would not take it")
    clock = clocks.face(match, host.now(), host.outages)
    text = await _text(app, match, view, clock)
    # An edit notifies nobody, but one that left the player out would take their badge away.
    seat = match.on_turn
    called = [seat.user_id or 0] if notices.is_pinged_here(match, seat) else []
    with sorted_failures():
        channel = app.client.get_partial_messageable(view.address)
        message = channel.get_partial_message(view.message_id)
        await message.edit(content=text, allowed_mentions=mentioning(called))
    await views.shown(host, SYSTEM, replace(view, deadline=clock.deadline, paused=clock.paused))


async def _text(app: App, match: Match, view: View, clock: clocks.Face) -> str:
    position = await app.host.position(match)
    if view.events is not None:
        position = Position(position.state, notices.unpacked(view.events))
    server = await app.host.server(match.guild_id)
    say = phrases.match_words(match, server, sending.guild_locale(app, match.guild_id))
    return board.text(say, match, position, app.host.now(), (), clock)[0]
