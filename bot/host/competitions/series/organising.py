"""Stopping a series and starting it again. To skip an edition is to cancel that tournament."""

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions import venues
from bot.host.competitions.tournaments import bulletin, organising
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.series import SERIES, Series
from bot.store.rows.tournaments import TOURNAMENT


async def _managed(change: Change, actor: Actor, series_id: int) -> Series:
    await venues.managed(change.host, actor, SERIES, series_id)
    await change.remember(guards.member_here(actor))
    return await change.series.get(series_id)


@operation
async def stop(host: Host, actor: Actor, series_id: int) -> None:
    """An open sign-up is cancelled. An edition in play goes on."""
    async with host.change(actor) as change:
        series = await _managed(change, actor, series_id)
        if series.stopped:
            raise Refusal("series-stopped")
        series.stopped, series.due_at = True, None
        await change.series.save(series)
        (last,) = await change.tournaments.editions(series.id, 1)
        if last.status == "signup":
            await organising.call_off(change, last)
        await bulletin.log_action(change, last, actor.user_id, "stop")


@operation
async def restart(host: Host, actor: Actor, series_id: int, place: Place) -> None:
    """In this channel, from its next date."""
    async with host.change(actor) as change:
        series = await _managed(change, actor, series_id)
        if not series.stopped:
            raise Refusal("series-not-stopped")
        await venues.admit(change, series.guild_id, place, TOURNAMENT)
        (last,) = await change.tournaments.editions(series.id, 1)
        if last.status == "cancelled":  # its date may still be to come
            series.slot -= 1
        series.channel_id, series.organiser_id = place.channel_id, actor.user_id
        series.stopped, series.unentered, series.due_at = False, 0, 0
        await change.series.save(series)
        await bulletin.log_action(change, last, actor.user_id, "restart")
