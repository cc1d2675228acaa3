"""Changing a tournament's terms, its field and its seeds."""

from typing import Any

import discord
from discord.app_commands import Range

from bot.host.competitions.tournaments import formats, organising, planning, sheet
from bot.host.refusal import Refusal
from bot.host.timing import clocks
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
from games.notation import plain
from games.protocol import Value


@command(
    "edit",
    parent=TOURNAMENT,
    choices={"game": list(GAMES), "format": list(formats.FORMATS)},
    complete={"clock": suggest_clocks, **WHICH},
)
async def edit(
    request: Request,
    name: Range[str, 1, planning.NAME_LENGTH] | None = None,
    start: str | None = None,
    clock: str | None = None,
    rounds: Range[int, 1, planning.MOST_ROUNDS] | None = None,
    capacity: Range[int, 2, formats.MOST_ENTRANTS] | None = None,
    check_in: bool | None = None,
    breaks: str | None = None,
    manual: bool | None = None,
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
        game=game,
        format=format,
        rated=rated,
        at_once=at_once,
    )
    if start:
        unset = plain(start).strip() in clocks.NONE
        asked["starts_at"] = None if unset else read_start(request, start)
    if chosen_options := given(**options):
        asked["options"] = chosen_options
    edited = await planning.edit(request.host, request.actor, chosen.id, **asked)
    read = how_read(request, edited.starts_at if start else None)
    await request.tell("\n".join([request.say("edited"), *read]))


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
