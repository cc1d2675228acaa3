"""New game: what its form offers, and starting what was chosen."""

from dataclasses import dataclass, field
from typing import cast, get_args

from aiohttp import web

from bot.host.directory import Place
from bot.host.matches import challenges, notices, places, seeks
from bot.host.matches.terms import Terms
from bot.host.refusal import Refusal
from bot.host.standing_seeks import choosing
from bot.host.study import analysis
from bot.host.timing.clocks import PRESETS
from bot.locales import Words
from bot.store.rows.matches import DIRECT, First
from bot.store.rows.people import Member
from bot.text import options, phrases
from bot.web import challenge_actions, home, messages, positions
from bot.web.visits import Visit
from games.ai import LEVELS
from games.catalog import GAMES
from games.protocol import Game

COMPUTER, FRIEND = "computer", "friend"  # in place of a server, in the value of an opponent


async def form(visit: Visit) -> messages.Form:
    """An opponent's value is `WHERE:WHO`, such as `computer:easy` or a server's id and `guest`."""
    host, actor, say = visit.host, visit.actor, visit.say
    levels = [(f"{COMPUTER}:{level}", say(f"choice-computer-{level}")) for level in LEVELS]
    groups, found = [(say("web-the-computer"), levels)], await places.of(host, actor)
    if visit.site.demo:
        groups, found = [*groups, (say("web-people"), [(f"{FRIEND}:", say("web-friend-here"))])], []
    for place in found:
        server = await host.server(place.guild_id)
        kinds = ["anyone", *["anywhere"] * server.pool, *["guest"] * server.admits_guests]
        people = [(kind, say(f"web-opponent-{kind}")) for kind in kinds]
        people += [(str(m.user_id), m.name) for m in await places.players(host, actor, place)]
        label = say("web-place", server=place.server_name, channel=place.name)
        groups.append((label, [(f"{place.guild_id}:{who}", name) for who, name in people]))
    usual = (await host.server(found[0].guild_id if found else DIRECT)).clock
    return {
        "games": [_game(say, game) for game in GAMES.values()],
        "opponents": groups,
        "clocks": [(each, phrases.clock(say, each)) for each in dict.fromkeys([usual, *PRESETS])],
        "firsts": [(each, say(f"choice-first-{each}")) for each in reversed(get_args(First))],
        "mostKept": choosing.MOST_KEPT,
        "note": None if found or visit.site.demo else say("refused-no-place"),
    }


def _game(say: Words, game: Game) -> messages.FormGame:
    usual = game.hosted({})
    return {
        "name": game.name,
        "seats": game.seats,
        "options": [
            {
                "name": option.name,
                "label": options.purpose(say, option.name),
                "values": [(str(v), options.label(say, option.name, v)) for v in option.values],
                "usual": str(usual[option.name]),
            }
            for option in game.options
        ],
    }


@dataclass
class _Table:
    place: Place | None = None
    invited: list[Member] = field(default_factory=list)
    computer: str | None = None
    kinds: set[str] = field(default_factory=set)  # of the seats that name nobody
    friends: int = 0


async def _table(visit: Visit, chosen: list[object]) -> _Table:
    """It refuses a mixture that `/play` cannot ask for."""
    table, pairs = _Table(), [str(each).partition(":")[::2] for each in chosen]
    levels = {who for where, who in pairs if where == COMPUTER}
    servers = {where for where, _ in pairs} - (
        {COMPUTER, FRIEND} if visit.site.demo else {COMPUTER}
    )
    table.computer, table.friends = next(iter(levels), None), pairs.count((FRIEND, ""))
    for server in servers:
        table.place = await challenge_actions.place_in(visit, server)
        if table.place is None:
            raise Refusal("no-place")
        known = {
            str(m.user_id): m for m in await places.players(visit.host, visit.actor, table.place)
        }
        people = [who for where, who in pairs if where == server]
        table.invited = [known[who] for who in people if who in known]
        table.kinds = set(people) - known.keys()
        if table.kinds - {"anyone", "anywhere", "guest"}:
            raise Refusal("not-in-server")
    if (
        len(levels) > 1
        or len(servers) > 1
        or len(table.kinds) > 1
        or (levels and table.kinds - {"guest"})
    ):
        raise Refusal("mixed-opponents")
    return table


async def start(visit: Visit) -> messages.Outcome:
    game, first = await visit.field("game", str), cast(First, await visit.field("first", str))
    chosen, keep = await visit.field("opponents", list), await visit.field("keep", int)
    if game not in GAMES or first not in get_args(First) or len(chosen) != GAMES[game].seats - 1:
        raise web.HTTPBadRequest(text="Expected a game, its opponents, and who is first.")
    given, clock = await visit.field("options", dict), await visit.field("clock", str)
    terms = Terms(game, given, clock, await visit.field("rated", bool))
    return await _start(visit, terms, chosen, first, keep)


async def play_from(visit: Visit) -> messages.Outcome:
    """From the position that `at` and `line` lead to, in a finished game."""
    match, chosen = await visit.match(), await visit.field("opponents", list)
    if len(chosen) != len(match.seats) - 1:
        raise web.HTTPBadRequest(text="Expected an opponent for each other seat.")
    at, turns = await visit.field("at", int), positions.turns_in(await visit.field("line", str))
    seat, clock = await visit.field("seat", int), await visit.field("clock", str)
    computer = any(str(each).startswith(f"{COMPUTER}:") for each in chosen)
    opening = await analysis.opening(visit.host, visit.actor, match, at, turns, seat, computer)
    return await _start(visit, opening.terms(clock), chosen, "me", keep=0)


async def _start(
    visit: Visit, terms: Terms, chosen: list[object], first: First, keep: int
) -> messages.Outcome:
    host, actor, demo = visit.host, visit.actor, visit.site.demo
    table = await _table(visit, chosen)
    if demo:
        return {"page": f"game/{await demo.start(terms, table.friends, table.computer, first)}"}
    anywhere = "anywhere" in table.kinds
    if keep:
        if table.invited or table.computer or "guest" in table.kinds or table.place is None:
            raise Refusal("keep-names-nobody")
        await choosing.keep(host, actor, table.place, terms, keep, first=first, anywhere=anywhere)
        return {}
    made = await challenges.challenge(
        host,
        actor,
        table.place,
        terms,
        invited=table.invited,
        computer=table.computer,
        guest="guest" in table.kinds,
        anywhere=anywhere,
        first=first,
    )
    match = notices.match_of(made)
    if "guest" in table.kinds:
        return await challenge_actions.links_to(visit, match)
    near = await seeks.near(host, actor, match) if len(match.people) == 1 else []
    return {
        **challenge_actions.outcome(made),
        "near": [home.seek(visit.say, m, match) for m in near],
    }


async def start_demo_game(visit: Visit) -> messages.GoTo:
    """In one press, against the first level or with friends in every seat."""
    game, demo = await visit.field("game", str), visit.site.demo
    if demo is None or game not in GAMES:
        raise web.HTTPNotFound
    computer = LEVELS[0] if await visit.field("computer", bool) else None
    friends = 0 if computer else GAMES[game].seats - 1
    return {
        "page": f"game/{await demo.start(Terms(game, {}, demo.clock), friends, computer, 'me')}"
    }
