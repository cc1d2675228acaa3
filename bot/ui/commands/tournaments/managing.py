"""What organisers do."""

from typing import cast

import discord
from discord.app_commands import Range

from bot.host import durations, guards
from bot.host.core import Place, Refusal
from bot.host.tournaments import formats, organising
from bot.store.tournaments import Format, Tournament
from bot.ui.commands.starting import given, read_clock, suggest_clocks
from bot.ui.commands.tournaments.shared import TOURNAMENT, WHICH, ask_to_confirm, find
from bot.ui.framework import permissions, venue
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments import signups
from games.catalog import GAMES
from games.protocol import Value


async def _managed(request: Request, typed: str | int | None) -> Tournament:
    """The host checks again as it acts. This spares a stranger the question before it."""
    chosen = await find(request, typed)
    await guards.require_organiser(request.host.read, request.member, chosen)
    return chosen


def _venue(request: Request) -> Place:
    place = venue.place(request)
    if venue.parent_id(request) != request.channel_id:
        raise Refusal("tournament-needs-channel")
    venue.require(request, permissions.FOR_TOURNAMENTS)
    return place


@command(
    "create",
    parent=TOURNAMENT,
    choices={"game": list(GAMES), "format": list(formats.FORMATS)},
    complete={"clock": suggest_clocks},
)
async def create_tournament(
    request: Request,
    name: Range[str, 1, organising.NAME_LENGTH],
    game: str,
    format: str = "swiss",
    clock: str | None = None,
    rounds: Range[int, 1, organising.MOST_ROUNDS] | None = None,
    capacity: Range[int, 2, organising.MOST_ENTRANTS] | None = None,
    rated: bool = False,
    start: str | None = None,
    check_in: bool = False,
    at_once: bool = False,
    **options: Value | None,
) -> None:
    plan = Tournament(
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        organiser_id=request.user_id,
        name=name,
        game=game,
        options=given(**options),
        format=cast(Format, format),
        clock=read_clock(request, clock),
        capacity=capacity or organising.most_entrants(format),
        rated=rated,
        language=request.aloud.language,
        rounds=rounds,
        at_once=at_once,
        starts_at=durations.moment(start, request.host.now()) if start else None,
        check_in="open" if check_in else "none",
    )
    await organising.create(request.host, request.member, plan, _venue(request))
    await request.tell(request.say("tournament-created", scheduled=int(bool(start))))


@command("start", parent=TOURNAMENT, complete=WHICH)
async def start(request: Request, tournament: str | None = None) -> None:
    chosen = await _managed(request, tournament)
    place = _venue(request) if chosen.blocked else None
    await organising.start(request.host, chosen.id, request.member, request.channel_id, place)
    await request.tell(request.say("done"))


@command("remove", parent=TOURNAMENT, complete=WHICH)
async def remove(request: Request, player: discord.User, tournament: str | None = None) -> None:
    chosen = await _managed(request, tournament)
    await organising.remove(request.host, chosen.id, request.member, player.id)
    await request.tell(request.say("done"))


@command("cancel", parent=TOURNAMENT, complete=WHICH)
async def cancel(request: Request, tournament: str | None = None) -> None:
    chosen = await _managed(request, tournament)
    question = request.say("cancel-sure", name=signups.name(chosen))
    await ask_to_confirm(request, question, action_id("call-off", chosen.id))


@action("call-off")
async def call_off(request: Request, tournament_id: int) -> None:
    await organising.cancel(
        request.host, (await _managed(request, tournament_id)).id, request.member
    )
    await request.replace(request.say("done"))


@command("result", parent=TOURNAMENT, choices={"outcome": ("draw", "absent")}, complete=WHICH)
async def result(
    request: Request,
    table: Range[int, 1, organising.MOST_ENTRANTS],
    winner: discord.User | None = None,
    second: discord.User | None = None,
    outcome: str | None = None,
    round: Range[int, 1, 99] | None = None,
    tournament: str | None = None,
) -> None:
    chosen, store = await _managed(request, tournament), request.host.read
    if (winner is None) == (outcome is None) or (second and not winner):
        raise Refusal("result-unclear")
    if round is None and chosen.at_once:
        raise Refusal("which-round")
    pairing = await organising.table_of(store, chosen, round or chosen.round, table)
    order = [user.id for user in (winner, second) if user]
    ranks = await organising.ranks_from(store, chosen, pairing, order)
    ruling = organising.Ruling(pairing, [None] * len(ranks) if outcome == "absent" else ranks)
    consequence = ruling.consequence(chosen)
    spelled = "".join(str(rank or 0) for rank in ruling.ranks)
    arguments = chosen.id, pairing.round, pairing.number, pairing.id, pairing.replays, spelled
    if consequence == "none":
        await rule(request, *arguments, consequence)
    else:
        question = request.say("result-sure", consequence=consequence, round=pairing.round)
        await ask_to_confirm(request, question, action_id("rule", *arguments, consequence))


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
    chosen = await _managed(request, tournament_id)
    pairing = await organising.table_of(request.host.read, chosen, round_, number)
    if (pairing.id, pairing.replays) != (pairing_id, replays):  # other players, or other seats
        raise Refusal("stale")
    ruling = organising.Ruling(pairing, [int(rank) or None for rank in ranks])
    consequence = cast(organising.Consequence, accepted)
    await organising.override(request.host, chosen.id, request.member, ruling, consequence)
    await request.show(Post(request.say("done")))
