"""What organisers do."""

from dataclasses import replace
from typing import cast

import discord
from discord.app_commands import Range

from bot.host.competitions.tournaments import formats, organising, planning, rulings, tables
from bot.host.people.away import AWAY_DAYS
from bot.host.refusal import Refusal
from bot.host.timing.rhythms import REPEATS
from bot.store.rows.tournaments import Format, Tournament
from bot.ui.commands.starting import given, read_clock, suggest_clocks
from bot.ui.commands.tournaments.shared import (
    TOURNAMENT,
    WHICH,
    about_table,
    ask_to_confirm,
    find,
    find_table,
    how_read,
    managed,
    read_length,
    read_start,
    warnings,
)
from bot.ui.framework import venue
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments import signups
from games.catalog import GAMES
from games.protocol import Value

_UNFINISHED = "-unfinished"


@command(
    "create",
    parent=TOURNAMENT,
    choices={"game": list(GAMES), "format": list(formats.FORMATS), "repeat": list(REPEATS)},
    complete={"clock": suggest_clocks},
)
async def create_tournament(
    request: Request,
    name: Range[str, 1, planning.NAME_LENGTH],
    game: str,
    format: str = "swiss",
    clock: str | None = None,
    rounds: Range[int, 1, planning.MOST_ROUNDS] | None = None,
    capacity: Range[int, 2, formats.MOST_ENTRANTS] | None = None,
    rated: bool = False,
    start: str | None = None,
    repeat: str | None = None,
    check_in: bool = False,
    at_once: bool = False,
    breaks: str | None = None,
    manual: bool = False,
    away_days: Range[int, 0, AWAY_DAYS] | None = None,
    **options: Value | None,
) -> None:
    starts_at, rhythm = read_start(request, start, repeat)
    plan = Tournament(
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        organiser_id=request.user_id,
        name=name,
        game=game,
        options=given(**options),
        format=cast(Format, format),
        clock=read_clock(request, clock),
        capacity=capacity or formats.named(format).most_entrants,
        rated=rated,
        language=request.aloud.language,
        rounds=rounds,
        at_once=at_once,
        starts_at=starts_at,
        check_in="open" if check_in else "none",
        breaks=read_length(breaks) if breaks else 0,
        manual=manual,
        away_days=away_days,
    )
    await organising.create(request.host, request.actor, plan, venue.place(request), rhythm)
    created = request.say("tournament-created", scheduled=int(bool(starts_at)))
    await request.tell("\n".join([created, *how_read(request, starts_at, rhythm)]))


@command("start", parent=TOURNAMENT, complete=WHICH)
async def start(request: Request, tournament: str | None = None) -> None:
    chosen = await managed(request, tournament)
    await organising.start(request.host, request.actor, chosen.id, venue.place(request))
    await request.tell(request.say("done"))


@command("remove", parent=TOURNAMENT, complete=WHICH)
async def remove(request: Request, player: discord.User, tournament: str | None = None) -> None:
    chosen = await managed(request, tournament)
    await organising.remove(request.host, request.actor, chosen.id, player.id)
    await request.tell(request.say("done"))


@command("cancel", parent=TOURNAMENT, complete=WHICH)
async def cancel(request: Request, tournament: str | None = None) -> None:
    await ask_to_cancel(request, (await find(request, tournament)).id)


@action("skip-edition")
async def ask_to_cancel(request: Request, tournament_id: int) -> None:
    chosen = await managed(request, tournament_id)
    if not chosen.ongoing:
        raise Refusal("tournament-over")
    question = request.say("cancel-sure", name=signups.name(chosen))
    if chosen.series_id:
        key = "skip-sure" if chosen.status == "signup" else "cancel-edition-sure"
        question = request.say(key, name=signups.name(chosen))
    await ask_to_confirm(request, question, action_id("call-off", chosen.id))


@action("call-off")
async def call_off(request: Request, tournament_id: int) -> None:
    await organising.cancel(request.host, request.actor, (await managed(request, tournament_id)).id)
    await request.replace(request.say("done"))


@command("result", parent=TOURNAMENT, choices={"outcome": ("draw", "absent")}, complete=WHICH)
async def result(
    request: Request,
    table: Range[int, 1, formats.MOST_ENTRANTS] | None = None,
    winner: discord.User | None = None,
    second: discord.User | None = None,
    outcome: str | None = None,
    round: Range[int, 1, 99] | None = None,
    tournament: str | None = None,
) -> None:
    chosen = await managed(request, tournament, begun=True)
    if (winner is None) == (outcome is None) or (second and not winner):
        raise Refusal("result-unclear")
    pairing = await find_table(request, chosen, round, table)
    order = [user.id for user in (winner, second) if user]
    ranks = await rulings.ranks_from(request.host, request.actor, pairing, order)
    if outcome == "absent":
        ranks = [None] * len(ranks)
    ruling = rulings.Ruling(pairing, ranks)
    rulings.require_possible(chosen, ruling)
    consequence, say = ruling.consequence(chosen), request.say
    spelled = "".join(str(rank or 0) for rank in ranks)
    arguments = chosen.id, pairing.round, pairing.number, pairing.id, pairing.replays, spelled
    if consequence == "none" and pairing.ranks is not None:
        await rule(request, *arguments, consequence)
        return
    lines = [await about_table(request, chosen, replace(pairing, ranks=ranks))]
    if pairing.ranks is None:
        lines.append(say("result-unfinished", claim=int(bool(pairing.claim_by))))
    lines += warnings(say, consequence, pairing)
    accepted = consequence + _UNFINISHED * (pairing.ranks is None)
    await ask_to_confirm(request, "\n".join(lines), action_id("rule", *arguments, accepted))


@action("rule")
async def rule(
    request: Request,
    tournament_id: int,
    round_: int,
    number: int,
    pairing_id: int,
    replays: int,
    ranks: str,
    accepted: str,
) -> None:
    chosen = await managed(request, tournament_id)
    pairing = await tables.numbered(request.host, request.actor, chosen.id, round_, number)
    if (pairing.id, pairing.replays) != (pairing_id, replays):  # other players, or other seats
        raise Refusal("stale")
    if accepted.endswith(_UNFINISHED) and pairing.ranks is not None:
        raise Refusal("finished-meanwhile", round=round_, table=number)
    ruling = rulings.Ruling(pairing, [int(rank) or None for rank in ranks])
    consequence = cast(rulings.Consequence, accepted.removesuffix(_UNFINISHED))
    await rulings.override(request.host, request.actor, chosen.id, ruling, consequence)
    heading = await about_table(request, chosen, replace(pairing, ranks=ruling.ranks))
    await request.show(Post(f"{heading}\n{request.say('result-set')}"))
