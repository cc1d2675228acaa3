"""The buttons of a tournament that comes back."""

from bot.host.competitions import venues
from bot.host.competitions.series import organising, standings
from bot.runtime.rate_limits import TAPS
from bot.store.rows.series import SERIES
from bot.text import phrases
from bot.text import standings as wording
from bot.ui.commands.tournaments.shared import ask_to_confirm
from bot.ui.framework import markup, venue
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, action_id, pager
from bot.ui.framework.registry import action
from bot.ui.framework.request import Request

PAGE = 20


@action("series", TAPS)
async def show_table(request: Request, series_id: int, page: int) -> None:
    say = request.say
    table = await standings.load(request.host, request.actor, series_id, max(0, page) * PAGE, PAGE)
    lines = [
        f"`{row.place:>3}` {markup.inert(phrases.member_name(say, row.member).display)}"
        f" · {wording.total(say, row)}"
        for row in table.rows
    ]
    await request.show(
        Post(
            say("standings-heading", name=DISCORD.name(table.series.name)),
            "\n".join([*lines, *map(say, table.notes), f"-# {say('series-scoring')}"]),
            rows=[pager(say, action_id("series", series_id), page, table.more)],
        )
    )


@action("follow")
async def follow(request: Request, series_id: int, wanted: int) -> None:
    say = request.say
    await standings.follow(request.host, request.actor, series_id, bool(wanted))
    label = say("button-unfollow" if wanted else "button-follow")
    undo = Button(label, action_id("follow", series_id, int(not wanted)))
    await request.show(Post(say("following" if wanted else "not-following"), rows=[[undo]]))


@action("ask-stop-series")
async def ask_to_stop(request: Request, series_id: int) -> None:
    series = await venues.managed(request.host, request.actor, SERIES, series_id)
    question = request.say("stop-sure", name=DISCORD.name(series.name))
    await ask_to_confirm(request, question, action_id("stop-series", series_id))


@action("stop-series")
async def stop(request: Request, series_id: int) -> None:
    await organising.stop(request.host, request.actor, series_id)
    await request.show(Post(request.say("done")))


@action("restart-series")
async def restart(request: Request, series_id: int) -> None:
    await organising.restart(request.host, request.actor, series_id, venue.place(request))
    await request.show(Post(request.say("series-restarted")))
