"""Released names that the live code no longer has, by the module or class that had them."""

from functools import partial
from typing import Any

import discord

from bot.host import outages, settings
from bot.host.core import Position
from bot.host.scheduler import Scheduler
from bot.locales import Words
from bot.runtime import jobs, rate_limits, renderer, timekeeping
from bot.store.matches import Match
from bot.text import options, phrases
from bot.ui import client
from bot.ui.commands import coaching, starting
from bot.ui.commands import settings as settings_commands
from bot.ui.commands.tournaments import managing
from bot.ui.delivery import cleanup, matches, personal, reconcile, replies
from bot.ui.framework import apologies, dispatch, errors, lookups, venue
from bot.ui.framework.app import App
from bot.ui.framework.post import Post
from bot.ui.framework.request import Request
from bot.ui.messages import board, picker
from games.picker import Stage
from render import Look, Marks, Picture


class _Chores(jobs.Jobs):
    def __init__(self, app: App, scheduler: Scheduler) -> None:
        super().__init__(app.host, scheduler, client.deliveries(app))
        self._app = app

    def open(self) -> None:
        super().open()
        self.run("reconcile", partial(reconcile.find_lost_channels, self._app))


async def _picture(
    app: App, match: Match, position: Position, look: Look, say: Words, marks: Marks | None = None
) -> dict[str, Picture]:
    names, aborted = phrases.seat_names(say, match), match.status == "aborted"
    picture = await app.renderer.board(match.rules, position, names, look, marks, aborted)
    return {board.file_name(match): picture}


async def _picker(
    request: Request, match: Match, position: Position, stage: Stage, row: str
) -> Post:
    names, actions = phrases.seat_names(request.say, match), picker.Actions.playing(match)
    return await picker.message(request, match.rules, position, names, stage, row, actions)


async def _play(
    request: Request,
    game: str,
    opponent: discord.User | None = None,
    opponent2: discord.User | None = None,
    computer: str | None = None,
    size: int | None = None,
    form: str | None = None,
    first: str = "random",
    clock: str | None = None,
    rated: bool = False,
) -> None:
    terms = game, opponent, opponent2, computer, first, clock, rated
    await starting.start_game(request, *terms, size=size, form=form)


async def _create(
    request: Request,
    name: str,
    game: str,
    format: str = "swiss",
    clock: str | None = None,
    rounds: int | None = None,
    capacity: int | None = None,
    rated: bool = False,
    start: str | None = None,
    check_in: bool = False,
    at_once: bool = False,
    size: int | None = None,
    form: str | None = None,
) -> None:
    terms = name, game, format, clock, rounds, capacity, rated, start, check_in, at_once
    await managing.create_tournament(request, *terms, size=size, form=form)


def _renamed(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, new: setattr(self, name, new))


ADAPTERS: dict[object, dict[str, Any]] = {
    App: {
        "studio": _renamed("renderer"),
        "throttle": _renamed("rate_limits"),
        "tidier": _renamed("cleanup"),
    },
    Request: {
        "latest_match": lambda self: lookups.latest(self),
        "live_match": lambda self: lookups.live(self),
        "match": lambda self, match_id, version=None: lookups.numbered(self, match_id, version),
        "parent_id": property(venue.parent_id),
        "place": lambda self: venue.place(self),
        "require": lambda self, needed: venue.require(self, needed),
    },
    client.Hexhost: {
        "chores": _renamed("jobs"),
        "tick": lambda self: self.timekeeper.tick(),
    },
    renderer.Renderer: {"staffed": renderer.Renderer.running},
    cleanup: {"Tidier": cleanup.Cleanup},
    client: {"ASLEEP": outages.PATIENCE, "SILENCE": outages.PATIENCE, "TICK": timekeeping.TICK},
    coaching: {"BAR_LENGTH": phrases.BAR_LENGTH},
    dispatch: {"describe": errors.describe, "log": apologies.log},
    jobs: {"Chores": _Chores},
    matches: {"nudge": personal.nudge, "direct_message": personal.direct_message},
    managing: {"create": _create},
    picker: {"post": _picker, "MOST_BUTTONS": 20},
    rate_limits: {"Throttle": rate_limits.RateLimits},
    renderer: {"Studio": renderer.Renderer},
    replies: {
        "file_name": board.file_name,
        "language": phrases.match_words,
        "picture": _picture,
        "post": board.post,
    },
    settings_commands: {
        "MOST_CHANNELS": settings.MOST_CHANNELS,
        "is_manager": lambda request: request.member.rights.manager,
    },
    starting: {"FORMS": options.offered()["form"], "play": _play},
}
