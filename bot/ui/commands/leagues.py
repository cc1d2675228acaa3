"""/league, and the buttons of its posts."""

from discord.app_commands import Range

from bot.host.competitions import venues
from bot.host.competitions.leagues import organising, players, rules, standings
from bot.host.people.away import AWAY_DAYS
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.runtime.rate_limits import TAPS
from bot.store.rows.leagues import LEAGUE as KIND
from bot.store.rows.leagues import League
from bot.text import standings as wording
from bot.ui.commands.starting import given, read_clock, suggest_clocks
from bot.ui.commands.tournaments.shared import ask_to_confirm
from bot.ui.framework import lookups, venue
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import Suggestions, action, command, group
from bot.ui.framework.request import Request
from bot.ui.messages import leagues as messages
from games.catalog import GAMES
from games.protocol import Value

LEAGUE = group("league")


async def _suggest(request: Request, typed: str) -> Suggestions:
    return lookups.suggestions(await standings.in_server(request.host, request.actor), typed)


async def _suggest_slow_clocks(request: Request, typed: str) -> Suggestions:
    return [
        each for each in await suggest_clocks(request, typed) if Clock.stored(str(each[1])).slow
    ]


_WHICH = {"league": _suggest}


async def _find(request: Request, typed: str | None) -> League:
    """Left out, it is this thread's, the only open one, or this channel's."""
    found = await standings.in_server(request.host, request.actor)
    if typed is not None:
        found = lookups.named(found, typed)
    elif (match := await lookups.of_thread(request)) and match.competition == KIND:
        found = [each for each in found if each.id == match.competition_id]
    elif sum(not each.closed for each in found) > 1:
        found = [e for e in found if not e.closed and e.channel_id == request.channel_id]
        if len(found) != 1:
            raise Refusal("which-league")
    if not found:
        raise Refusal("no-such-league")
    return found[0]


def new_league(request: Request, name: str, game: str) -> League:
    """On the server's clock, if that is a slow one."""
    usual = request.server.clock
    return League(
        guild_id=request.guild_id,
        channel_id=request.channel_id,
        organiser_id=request.user_id,
        name=name,
        game=game,
        options={},
        clock=usual if Clock.stored(usual).slow else rules.USUAL_CLOCK,
        language=request.aloud.language,
    )


@command(
    "create", parent=LEAGUE, choices={"game": list(GAMES)}, complete={"clock": _suggest_slow_clocks}
)
async def create(
    request: Request,
    name: Range[str, 1, rules.NAME_LENGTH],
    game: str,
    division: Range[int, rules.FEWEST, rules.LARGEST_DIVISION] = League.division_size,
    clock: str | None = None,
    season_days: Range[int, rules.SHORTEST_SEASON, rules.LONGEST_SEASON] = League.season_days,
    away_days: Range[int, 0, AWAY_DAYS] = League.away_days,
    rated: bool = False,
    **options: Value | None,
) -> None:
    plan = new_league(request, name, game)
    plan.options, plan.rated, plan.division_size = given(**options), rated, division
    plan.season_days, plan.away_days = season_days, away_days
    plan.clock = read_clock(request, clock) if clock else plan.clock
    await organising.create(request.host, request.actor, plan, venue.place(request))
    await request.tell(request.say("league-created", fewest=rules.FEWEST))


@command("join", parent=LEAGUE, complete=_WHICH)
async def join(request: Request, league: str | None = None) -> None:
    await press_join(request, (await _find(request, league)).id)


@action("league-join")
async def press_join(request: Request, league_id: int) -> None:
    await players.join(request.host, request.actor, league_id)
    say, league = request.say, (await standings.load(request.host, request.actor, league_id)).league
    text = say("league-joined", name=messages.name(league), season=league.season + 1)
    lines = [text, wording.whats_next(say, league, DISCORD)]
    await request.show(Post(" ".join(lines), rows=[[messages.standings_button(say, league)]]))


@command("leave", parent=LEAGUE, complete=_WHICH)
async def leave(request: Request, league: str | None = None) -> None:
    await ask_to_leave(request, (await _find(request, league)).id)


@action("league-ask-leave")
async def ask_to_leave(request: Request, league_id: int) -> None:
    shown = await standings.load(request.host, request.actor, league_id)
    if not shown.joined:
        raise Refusal("league-closed" if shown.league.closed else "league-you-are-not-in")
    question = request.say("ladder-leave-sure", name=messages.name(shown.league))
    await ask_to_confirm(request, question, action_id("league-leave", league_id))


@action("league-leave")
async def press_leave(request: Request, league_id: int) -> None:
    league = await venues.numbered(request.host, request.actor, KIND, league_id)
    await players.leave(request.host, request.actor, league_id)
    await request.show(Post(request.say("left", name=DISCORD.name(league.name))))


@command("standings", parent=LEAGUE, complete=_WHICH)
async def show_standings(
    request: Request,
    division: Range[int, 1, rules.MOST_PLAYERS] | None = None,
    season: Range[int, 1, 9999] | None = None,
    league: str | None = None,
) -> None:
    await standings_page(request, (await _find(request, league)).id, season or 0, division or 0)


@action("league", TAPS)
async def standings_page(request: Request, league_id: int, season: int, division: int) -> None:
    shown = await standings.load(request.host, request.actor, league_id, season, division)
    await request.show(
        await messages.standings(request.app, request.say, request.server.theme, shown)
    )


@action("league-ask")
async def ask_first(request: Request, league_id: int, step: str, season: int) -> None:
    """Before an organiser starts a season, ends one, or closes the league."""
    league = await venues.managed(request.host, request.actor, KIND, league_id)
    if step not in ("start", "end", "close"):
        raise Refusal("stale")
    question = request.say(f"league-{step}-sure", name=DISCORD.name(league.name), season=season)
    await ask_to_confirm(request, question, action_id(f"league-{step}", league_id, season))


@action("league-start")
async def start_now(request: Request, league_id: int, season: int) -> None:
    await organising.start_now(request.host, request.actor, league_id, season)
    await request.show(Post(request.say("done")))


@action("league-end")
async def end_now(request: Request, league_id: int, season: int) -> None:
    await organising.end_now(request.host, request.actor, league_id, season)
    await request.show(Post(request.say("done")))


@action("league-close")
async def close(request: Request, league_id: int, season: int) -> None:
    await organising.close(request.host, request.actor, league_id)
    await request.show(Post(request.say("done")))


@action("league-move")
async def move(request: Request, league_id: int) -> None:
    await organising.move(request.host, request.actor, league_id, venue.place(request))
    await request.show(Post(request.say("done")))
