"""Pausing and resuming an event, answering its hold, and seeing what keeps it waiting."""

from discord.app_commands import Range

from bot.host.competitions.tournaments import attendance, lookup, pauses, sheet
from bot.host.refusal import Refusal
from bot.host.timing.durations import MINUTE
from bot.runtime.rate_limits import TAPS
from bot.ui.commands.tournaments.shared import TOURNAMENT, WHICH, find, managed
from bot.ui.framework import markup
from bot.ui.framework.post import Post
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments import overviews


@command("pause", parent=TOURNAMENT, complete=WHICH)
async def pause(request: Request, tournament: str | None = None) -> None:
    await press_pause(request, (await find(request, tournament, begun=True)).id)


@action("pause")
async def press_pause(request: Request, tournament_id: int) -> None:
    chosen = await managed(request, tournament_id)
    await pauses.pause(request.host, request.actor, chosen.id)
    await request.show(Post(request.say("paused")))


@command("resume", parent=TOURNAMENT, complete=WHICH)
async def resume(
    request: Request, minutes: Range[int, 0, 1440] | None = None, tournament: str | None = None
) -> None:
    notice = pauses.NOTICE if minutes is None else minutes * MINUTE
    await unpause(request, (await find(request, tournament, begun=True)).id, notice)


@action("unpause")
async def unpause(request: Request, tournament_id: int, notice: int) -> None:
    chosen = await managed(request, tournament_id)
    if chosen.waits == "absent" and not chosen.paused_at:  # that takes a choice
        await show_overview(request, chosen.id, 0)
        return
    await pauses.resume(request.host, request.actor, chosen.id, notice)
    when = markup.timestamp(request.host.now() + notice)
    done = request.say("resuming", when=when) if chosen.paused_at else request.say("done")
    await request.show(Post(done))


@action("next-round")
async def next_round(request: Request, tournament_id: int, round_: int) -> None:
    chosen = await managed(request, tournament_id)
    if not (chosen.asks("word", round_) or chosen.asks("break", round_)):
        raise Refusal("nothing-to-resume")
    await unpause(request, chosen.id, pauses.NOTICE)


@action("held")
async def held(request: Request, tournament_id: int, round_: int, again: int) -> None:
    chosen = await managed(request, tournament_id)
    await attendance.decide(request.host, request.actor, chosen.id, round_, bool(again))
    await request.show(Post(request.say("done")))


@command("overview", parent=TOURNAMENT, complete=WHICH)
async def overview(request: Request, tournament: str | None = None) -> None:
    await show_overview(request, (await find(request, tournament, begun=True)).id, 0)


@action("overview", TAPS)
async def show_overview(request: Request, tournament_id: int, page: int) -> None:
    host, actor, chosen = request.host, request.actor, await find(request, tournament_id)
    event = await sheet.load(host, actor, chosen.id)
    undecided = [table for table in event.tables if table.ranks is None]
    games = await sheet.games(host, actor, chosen.id, undecided)
    organiser = await lookup.may_run(host, actor, chosen.id)
    await request.show(overviews.post(host, request.say, event, games, page, organiser))
