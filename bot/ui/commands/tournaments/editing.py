"""Changing a tournament's terms, its field and its seeds."""

from typing import Any

import discord
from discord.app_commands import Range

from bot.host.competitions.series import standings
from bot.host.competitions.tournaments import formats, organising, planning, sheet
from bot.host.people.away import AWAY_DAYS
from bot.host.refusal import Refusal
from bot.host.timing.rhythms import REPEATS, Rhythm
from bot.store.rows.tournaments import Tournament
from bot.ui.commands.starting import given, read_clock, suggest_clocks
from bot.ui.commands.tournaments.shared import (
    TOURNAMENT,
    WHICH,
    how_read,
    managed,
    read_length,
    read_start,
)
from bot.ui.framework.post import Post
from bot.ui.framework.registry import command
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments import signups
from games.catalog import GAMES
from games.protocol import Value


@command(
    "edit",
    parent=TOURNAMENT,
    choices={"game": list(GAMES), "format": list(formats.FORMATS), "repeat": list(REPEATS)},
    complete={"clock": suggest_clocks, **WHICH},
)
async def edit(
    request: Request,
    name: Range[str, 1, planning.NAME_LENGTH] | None = None,
    start: str | None = None,
    repeat: str | None = None,
    clock: str | None = None,
    rounds: Range[int, 1, planning.MOST_ROUNDS] | None = None,
    capacity: Range[int, 2, formats.MOST_ENTRANTS] | None = None,
    check_in: bool | None = None,
    breaks: str | None = None,
    manual: bool | None = None,
    away_days: Range[int, 0, AWAY_DAYS] | None = None,
    game: str | None = None,
    format: str | None = None,
    rated: bool | None = None,
    at_once: bool | None = None,
    tournament: str | None = None,
    **options: Value | None,
) -> None:
    chosen = await managed(request, tournament)
    asked: dict[str, Any] = given(
        name=name,
        clock=clock and read_clock(request, clock),
        rounds=rounds,
        capacity=capacity,
        check_in=None if check_in is None else "open" if check_in else "none",
        breaks=read_length(breaks) if breaks else None,
        manual=manual,
        away_days=away_days,
        game=game,
        format=format,
        rated=rated,
        at_once=at_once,
    )
    rhythm = None
    if start:
        asked["starts_at"], rhythm = read_start(request, start, repeat)
    elif repeat:
        rhythm = await _from_its_start(request, chosen, repeat)
    if chosen_options := given(**options):
        asked["options"] = chosen_options
    edited = await planning.edit(request.host, request.actor, chosen.id, rhythm, **asked)
    lines = [request.say("edited")]
    lines += how_read(request, edited.starts_at if start or repeat else None, rhythm)
    if edited.series_id:
        moved_only = bool(start and not rhythm)
        reach = "this" if edited.status != "signup" else "start" if moved_only else "all"
        lines.append(request.say("series-edited", reach=reach))
    await request.tell("\n".join(lines))


async def _from_its_start(request: Request, chosen: Tournament, repeat: str) -> Rhythm:
    """A series keeps its time zone, and a weekly one its day of the week."""
    if chosen.starts_at is None:
        raise Refusal("repeat-needs-start")
    zone, by_weekday = None, False
    if chosen.series_id:
        table = await standings.load(request.host, request.actor, chosen.series_id, 0, 0)
        old = Rhythm(**table.series.rhythm)
        zone, by_weekday = old.zone, old.week is not None or old.repeat in ("weekly", "fortnightly")
    return Rhythm.starting(repeat, chosen.starts_at, request.server.timezone, zone, by_weekday)


@command("add", parent=TOURNAMENT, complete=WHICH)
async def add(request: Request, player: discord.User, tournament: str | None = None) -> None:
    chosen = await managed(request, tournament)
    if player.bot:
        raise Refusal("bot-entrant")
    await organising.add(request.host, request.actor, chosen.id, request.member_for(player))
    await request.tell(request.say("done"))


@command("seed", parent=TOURNAMENT, complete=WHICH)
async def seed(
    request: Request,
    player: discord.User,
    seed: Range[int, 0, formats.MOST_ENTRANTS],
    tournament: str | None = None,
) -> None:
    chosen = await managed(request, tournament)
    await organising.set_seed(request.host, request.actor, chosen.id, player.id, seed or None)
    seeded = [
        e
        for e in (await sheet.load(request.host, request.actor, chosen.id)).entrants
        if e.given_seed
    ]
    listed = signups.names(request.say, sorted(seeded, key=lambda each: each.given_seed or 0))
    await request.tell(Post(request.say("seeds-given", count=len(seeded)), listed))
