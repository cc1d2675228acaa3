"""/tournament, and the buttons of its posts."""

from typing import cast, get_args

import discord
from discord.app_commands import Range

from bot.host import durations
from bot.host.core import Refusal
from bot.host.tournaments import entries, organising, sheet
from bot.store.tournaments import Format, Tournament
from bot.ui import permissions, wording
from bot.ui.commands.settings import is_manager
from bot.ui.commands.starting import FORMS, given, read_clock, suggest_clocks
from bot.ui.post import Button, Post, Style, action_id, pager
from bot.ui.registry import Suggestions, action, command, group
from bot.ui.request import Request
from bot.ui.throttle import HEAVY, TAPS
from bot.ui.tournaments import pages, signups
from games.catalog import GAMES

LIST_PAGE = 10
TOURNAMENT = group("tournament")


async def _suggest(request: Request, typed: str) -> Suggestions:
    found = await request.host.read.tournaments.in_guild(request.guild_id)
    labels = {each.id: f"#{each.id} {each.name}" for each in found}
    return [(text, f"#{n}") for n, text in labels.items() if typed.casefold() in text.casefold()]


WHICH = {"tournament": _suggest}


async def _chosen(request: Request, typed: str | int | None) -> Tournament:
    """By number or name. Left out, it is this game's, or the only one that is on, or the last."""
    found = await request.host.read.tournaments.in_guild(request.guild_id)
    if typed is not None:
        text = " ".join(str(typed).casefold().split())
        by_name = [each for each in found if each.name.casefold() == text]
        by_number = [each for each in found if text.lstrip("#").partition(" ")[0] == str(each.id)]
        found = by_number if isinstance(typed, int) or text[:1] == "#" else by_name or by_number
    elif (
        match := await request.host.read.matches.live_in(request.channel_id)
    ) and match.tournament_id:
        found = [each for each in found if each.id == match.tournament_id]
    elif len(ongoing := [each for each in found if each.ongoing]) > 1:
        found = [each for each in ongoing if each.channel_id == request.channel_id]
        if len(found) != 1:
            raise Refusal("which-tournament")
    if not found:
        raise Refusal("no-such-tournament")
    return found[0]


def _require_organiser(request: Request) -> None:
    user, role = request.interaction.user, request.server.organiser_role
    has_role = isinstance(user, discord.Member) and any(each.id == role for each in user.roles)
    if not (has_role or is_manager(request)):
        raise Refusal("organisers-only")


async def _managed(request: Request, typed: str | int | None) -> Tournament:
    _require_organiser(request)
    return await _chosen(request, typed)


def _require_venue(request: Request) -> None:
    request.place()
    if request.parent_id != request.channel_id:
        raise Refusal("tournament-needs-channel")
    request.require(permissions.FOR_TOURNAMENTS)


@command(
    "create",
    parent=TOURNAMENT,
    choices={"game": list(GAMES), "format": get_args(Format), "form": FORMS},
    complete={"clock": suggest_clocks},
)
async def create(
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
    size: int | None = None,
    form: str | None = None,
) -> None:
    _require_organiser(request)
    _require_venue(request)
    plan = Tournament(
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        organiser_id=request.user_id,
        name=name,
        game=game,
        options=given(size=size, form=form),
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
    await organising.create(request.host, request.member, plan)
    await request.tell(request.say("tournament-created", scheduled=int(bool(start))))


@command("join", parent=TOURNAMENT, complete=WHICH)
async def join(request: Request, tournament: str | None = None) -> None:
    await press_join(request, (await _chosen(request, tournament)).id)


@action("join")
async def press_join(request: Request, tournament_id: int) -> None:
    chosen, say = await _chosen(request, tournament_id), request.say
    how = await entries.join(request.host, chosen.id, request.member, request.locale)
    lines = [say("entered", how=how, name=signups.name(chosen))]
    if chosen.status == "signup" and chosen.check_in != "none":
        lines.append(say("entered-check-in", state=chosen.check_in))
    await request.tell(" ".join(lines))


@action("check-in")
async def check_in(request: Request, tournament_id: int) -> None:
    chosen = await _chosen(request, tournament_id)
    await entries.check_in(request.host, chosen.id, request.user_id)
    await request.tell(request.say("checked-in"))


@command("leave", parent=TOURNAMENT, complete=WHICH)
async def leave(request: Request, tournament: str | None = None) -> None:
    await press_leave(request, (await _chosen(request, tournament)).id)


@action("leave")
async def press_leave(request: Request, tournament_id: int) -> None:
    chosen = await _chosen(request, tournament_id)
    if chosen.status == "running":
        question = request.say("leave-sure", name=signups.name(chosen))
        await _confirm(request, question, action_id("withdraw", chosen.id))
    else:
        await withdraw(request, chosen.id)


@action("withdraw")
async def withdraw(request: Request, tournament_id: int) -> None:
    chosen = await _chosen(request, tournament_id)
    await entries.leave(request.host, chosen.id, request.user_id)
    await request.show(Post(request.say("left", name=signups.name(chosen))))


async def _confirm(request: Request, question: str, target: str) -> None:
    buttons = [
        Button(request.say("button-confirm"), target, Style.danger),
        Button(request.say("button-back"), action_id("dismiss")),
    ]
    await request.tell(Post(question, rows=[buttons]))


@action("claim")
async def claim(request: Request, match_id: int) -> None:
    await entries.claim(request.host, (await request.match(match_id)).id, request.user_id)
    player = wording.bold(wording.member_name(request.aloud, request.member))
    await request.replace(request.aloud("claimed", player=player))


@command("start", parent=TOURNAMENT, complete=WHICH)
async def start(request: Request, tournament: str | None = None) -> None:
    chosen = await _managed(request, tournament)
    if chosen.blocked:
        _require_venue(request)
    await organising.start(request.host, chosen.id, request.member, request.channel_id)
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
    await _confirm(request, question, action_id("call-off", chosen.id))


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
        await _confirm(request, question, action_id("rule", *arguments, consequence))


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


async def _begun(request: Request, typed: str | int | None) -> sheet.Sheet:
    event = await sheet.load(request.host, (await _chosen(request, typed)).id)
    if not event.tables:
        raise Refusal("not-begun")
    return event


@command("standings", parent=TOURNAMENT, complete=WHICH)
async def standings(request: Request, tournament: str | None = None) -> None:
    await standings_page(request, (await _chosen(request, tournament)).id, 0)


@action("standings", TAPS)
async def standings_page(request: Request, tournament_id: int, page: int) -> None:
    event = await _begun(request, tournament_id)
    await request.show(await pages.standings(request.say, request.server.theme, event, page))


@command("pairings", parent=TOURNAMENT, complete=WHICH)
async def pairings(
    request: Request, round: Range[int, 1, 99] | None = None, tournament: str | None = None
) -> None:
    chosen = await _chosen(request, tournament)
    await pairings_page(request, chosen.id, round or (1 if chosen.at_once else chosen.round), 0)


@action("pairings", TAPS)
async def pairings_page(request: Request, tournament_id: int, round_: int, page: int) -> None:
    event = await _begun(request, tournament_id)
    if not event.round(round_):
        raise Refusal("no-such-round", last=event.tournament.round)
    threads = await request.host.read.tournaments.threads(event.tournament.id, round_)
    say, theme = request.say, request.server.theme
    await request.show(await pages.pairings(say, theme, event, round_, page, threads))


@command("list", parent=TOURNAMENT)
async def list_(request: Request) -> None:
    await list_page(request, 0)


@action("tournaments", TAPS)
async def list_page(request: Request, page: int) -> None:
    say, found = request.say, await request.host.read.tournaments.in_guild(request.guild_id)
    lines = [signups.summary(say, each) for each in found[page * LIST_PAGE :][:LIST_PAGE]]
    rows = [pager(say, "tournaments", page, len(found) > (page + 1) * LIST_PAGE)]
    await request.show(Post(listing="\n".join(lines) or say("tournaments-none"), rows=rows))


@command("export", parent=TOURNAMENT, complete=WHICH, allowance=HEAVY)
async def export(request: Request, tournament: str | None = None) -> None:
    event = await sheet.load(request.host, (await _chosen(request, tournament)).id)
    files = await sheet.export(request.host, event)
    caption = request.say("tournament-export", name=signups.name(event.tournament))
    await request.tell(Post(caption, files=files))
