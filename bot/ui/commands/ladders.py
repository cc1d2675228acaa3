"""/ladder, and the buttons and menus of its posts."""

import discord
from discord.app_commands import Range

from bot.host.competitions.ladders import lookup, organising, players, rules, standings
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.runtime.rate_limits import TAPS
from bot.store.rows.ladders import LADDER as KIND
from bot.store.rows.ladders import Ladder
from bot.text.ladders import started
from bot.ui.commands.starting import given, read_clock, suggest_clocks
from bot.ui.commands.tournaments.shared import ask_to_confirm
from bot.ui.framework import lookups, markup, venue
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import Suggestions, action, command, group
from bot.ui.framework.request import Request
from bot.ui.messages import ladders as messages
from games.catalog import GAMES
from games.protocol import Value

LADDER = group("ladder")


async def _suggest(request: Request, typed: str) -> Suggestions:
    return lookups.suggestions(await lookup.in_server(request.host, request.actor), typed)


_WHICH = {"ladder": _suggest}


async def _find(request: Request, typed: str | int | None, joined: bool = True) -> Ladder:
    """By a button's number, a suggestion's value or label, a name, or from where it is asked."""
    found = await lookup.in_server(request.host, request.actor)
    if typed is None:
        found = await _implied(request, found, joined)
    elif isinstance(typed, int):
        found = [each for each in found if each.id == typed]
    else:
        found = lookups.named(found, typed)
    if not found:
        raise Refusal("no-such-ladder")
    return found[0]


async def _implied(request: Request, found: list[Ladder], joined: bool) -> list[Ladder]:
    """This thread's, the only open one, this channel's, or the only one that they have `joined`."""
    if (match := await lookups.of_thread(request)) and match.competition == KIND:
        return [each for each in found if each.id == match.competition_id]
    if len(running := [each for each in found if not each.closed]) < 2:
        return found
    if len(here := [each for each in running if each.channel_id == request.channel_id]) == 1:
        return here
    own = {each.id for each, _, _ in await lookup.own_places(request.host, request.actor)}
    if joined and len(mine := [each for each in running if each.id in own]) == 1:
        return mine
    raise Refusal("which-ladder")


def new_ladder(request: Request, name: str, game: str) -> Ladder:
    """On the server's clock, if that is a slow one."""
    usual = request.server.clock
    return Ladder(
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        organiser_id=request.user_id,
        name=name,
        game=game,
        options={},
        clock=usual if Clock.stored(usual).slow else rules.USUAL_CLOCK,
        language=request.aloud.language,
    )


@command("create", parent=LADDER, choices={"game": list(GAMES)}, complete={"clock": suggest_clocks})
async def create(
    request: Request,
    name: Range[str, 1, rules.NAME_LENGTH],
    game: str,
    clock: str | None = None,
    season_days: Range[int, 1, rules.LONGEST_SEASON] | None = None,
    rated: bool = False,
    **options: Value | None,
) -> None:
    plan = new_ladder(request, name, game)
    plan.options, plan.rated, plan.season_days = given(**options), rated, season_days
    plan.clock = read_clock(request, clock) if clock else plan.clock
    await organising.create(request.host, request.actor, plan, venue.place(request))
    await request.tell(request.say("ladder-created", slow=int(Clock.stored(plan.clock).slow)))


@command("join", parent=LADDER, complete=_WHICH)
async def join(request: Request, ladder: str | None = None) -> None:
    await _join(request, await _find(request, ladder, joined=False))


@action("ladder-join")
async def press_join(request: Request, ladder_id: int) -> None:
    await _join(request, await _find(request, ladder_id))


async def _join(request: Request, ladder: Ladder) -> None:
    rung = await players.join(request.host, request.actor, ladder.id)
    say = request.say
    text = say("ladder-joined", name=messages.name(ladder), place=str(rung.place))
    await request.show(Post(text, rows=[[messages.standings_button(say, ladder)]]))


@command("leave", parent=LADDER, complete=_WHICH)
async def leave(request: Request, ladder: str | None = None) -> None:
    if (chosen := await _find(request, ladder)).closed:
        raise Refusal("ladder-closed")
    own = await lookup.own_places(request.host, request.actor)
    if all(each.id != chosen.id for each, _, _ in own):  # spare them the question
        raise Refusal("ladder-you-are-not-on")
    question = request.say("ladder-leave-sure", name=messages.name(chosen))
    await ask_to_confirm(request, question, action_id("ladder-leave", chosen.id))


@action("ladder-leave")
async def press_leave(request: Request, ladder_id: int) -> None:
    chosen = await _find(request, ladder_id)
    await players.leave(request.host, request.actor, chosen.id)
    await request.show(Post(request.say("left", name=messages.name(chosen))))


@command("challenge", parent=LADDER, complete=_WHICH)
async def challenge(request: Request, player: discord.User, ladder: str | None = None) -> None:
    await _challenge(request, await _find(request, ladder), player.id)


@action("ladder-challenge")
async def choose_challenge(request: Request, ladder_id: int, user_id: int) -> None:
    await _challenge(request, await _find(request, ladder_id), user_id)


async def _challenge(request: Request, ladder: Ladder, user_id: int) -> None:
    match = await players.challenge(request.host, request.actor, ladder.id, user_id)
    say = request.say
    where = say("ladder-thread-in", channel=f"<#{ladder.channel_id}>")
    await request.show(Post(f"{started(say, match, request.user_id, markup.DISCORD)} {where}"))


@command("standings", parent=LADDER, complete=_WHICH)
async def show_standings(
    request: Request, season: Range[int, 1, 9999] | None = None, ladder: str | None = None
) -> None:
    await _show(request, await _find(request, ladder), season or 0, 0)


@action("ladder", TAPS)
async def standings_page(request: Request, ladder_id: int, season: int, first: int) -> None:
    await _show(request, await _find(request, ladder_id), season, first)


async def _show(request: Request, ladder: Ladder, season: int, first: int) -> None:
    host = request.host
    shown = await standings.load(host, request.actor, ladder.id, messages.PAGE, first, season)
    await request.show(await messages.standings(request.app, request.look, request.say, shown))


@command("move", parent=LADDER, complete=_WHICH)
async def move(request: Request, ladder: str | None = None) -> None:
    chosen = await _find(request, ladder, joined=False)
    await organising.move(request.host, request.actor, chosen.id, venue.place(request))
    await request.tell(request.say("ladder-moved-here", name=messages.name(chosen)))


@command("close", parent=LADDER, complete=_WHICH)
async def close(request: Request, ladder: str | None = None) -> None:
    chosen = await _find(request, ladder, joined=False)
    await organising.managed(
        request.host, request.actor, chosen.id
    )  # spares a stranger the question
    question = request.say("ladder-close-sure", name=messages.name(chosen))
    await ask_to_confirm(request, question, action_id("ladder-close", chosen.id))


@action("ladder-close")
async def press_close(request: Request, ladder_id: int) -> None:
    chosen = await _find(request, ladder_id)
    await organising.close(request.host, request.actor, chosen.id)
    await request.show(Post(request.say("ladder-closed", name=messages.name(chosen))))
