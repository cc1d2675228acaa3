"""What the page asks to see. None of it changes a game."""

import re
from functools import partial

from aiohttp import web

import render
from bot.host.core import Position, Refusal
from bot.host.matches import agenda
from bot.host.study import computer, exploring
from bot.locales import LANGUAGES
from bot.runtime import reviews
from bot.runtime.rate_limits import HEAVY, Allowance
from bot.store.rows.matches import Match
from bot.text import effects, narration, phrases
from bot.text.markup import PLAIN
from bot.web import boards, games, ladders, lessons
from bot.web.boards import Json
from bot.web.pictures import data_url
from bot.web.visits import Visit
from games.catalog import GAMES
from render import THEMES, Look, Picture

# For all watchers together, so that no crowd can keep the players' boards waiting.
WATCHERS_DRAWINGS = Allowance("watchers' drawings", burst=100, seconds=0.04)
WATCHERS_REVIEWS = Allowance("watchers' reviews", burst=5, seconds=20)

_WORDS = re.compile(r"(page|word|game|pitch|choice-theme)-")


async def start(visit: Visit) -> Json:
    """All that the page needs before it shows anything."""
    say, person, demo = visit.say, visit.person, visit.site.demo
    found = await agenda.games(visit.host, person.user_id) if person else []
    return {
        "now": visit.host.now(),
        "language": say.language,
        "languages": {language: say(f"choice-language-{language}") for language in LANGUAGES},
        "themes": list(THEMES),
        "words": {key: say(key) for key in say.keys if _WORDS.match(key)},
        "me": person and {"confirm": person.confirm},
        "games": [games.listed(say, match, visit.user_id) for match in found],
        "ladders": await ladders.listed(visit) if person else [],
        "learning": await lessons.listed(visit) if person else [],
        "demo": demo and {"games": list(GAMES), "discord": demo.discord_url},
    }


async def check(visit: Visit) -> Json:
    """A socket cannot say why it was refused, so the page asks."""
    await visit.match()
    return {}


async def position(visit: Visit) -> Json:
    """After `at` lines of the log, then the turns of `line`, then perhaps one more `play`."""
    match, query = await visit.match(), visit.request.query
    if not re.fullmatch(r"[0-9]{1,9}", query.get("at", "")):
        raise web.HTTPBadRequest(text="Expected 'at' as a number.")
    if query.get("version") != str(match.version):
        raise Refusal("stale")
    _share_with_watchers(visit, WATCHERS_DRAWINGS)
    at = int(query["at"])
    if "line" not in query:
        past = await exploring.earlier(visit.host, match, at)
        return await _board(visit, match, past, (at,))
    return await explored(visit, match, at, turns_in(query["line"]), query.get("play"))


def turns_in(line: str) -> list[str]:
    return [turn for turn in line.split(";") if turn]


async def explored(visit: Visit, match: Match, at: int, turns: list[str], play: str | None) -> Json:
    found, draft = await exploring.explore(visit.host, match, at, turns), None
    state, shown = found.position.state, found.position
    names, warnings = phrases.seat_names(visit.say, match), []
    if play and not state.fated and state.follow_ups(play := state.apply(play)[0]):
        draft, after = play, state.preview(play)
        shown = Position(after, after.events)
    elif play:
        found = await exploring.explore(visit.host, match, at, [*turns, play])
        warnings = effects.ending(visit.say, match.game, state, play, names, PLAIN)
        state, shown = found.position.state, found.position
    steps = [[s.move, s.seat, phrases.move(visit.say, s.move)] for s in found.steps]
    board = await _board(visit, match, shown, (at, draft, *found.moves))
    return (
        board
        | boards.choices(state, draft)
        | {"line": steps, "draft": draft, "fated": state.fated, "warnings": warnings}
    )


async def _board(visit: Visit, match: Match, shown: Position, which: tuple[object, ...]) -> Json:
    return await boards.board(visit.site, match, shown, which, visit.say, await visit.theme(match))


async def rules(visit: Visit) -> Json:
    match, say = await visit.match(), visit.say
    _share_with_watchers(visit, WATCHERS_DRAWINGS)
    job = partial(render.rules, match.rules, Look(say, await visit.theme(match)))
    return {"text": say(f"rules-{match.game}"), **_picture(await visit.site.renderer.draw(job))}


async def review(visit: Visit) -> Json:
    match, say, site = await visit.match(), visit.say, visit.site
    computer.require_reviewable(match)
    visit.spend(HEAVY)
    _share_with_watchers(visit, WATCHERS_REVIEWS)
    names, look = phrases.seat_names(say, match), Look(say, await visit.theme(match))
    asker = None if visit.watching else visit.user_id
    found = await reviews.illustrated(site.host, site.renderer, match, names, look, _unheard, asker)
    points = [
        {"at": point.index, "text": narration.turning_point(say, match, n, point, PLAIN)}
        | _picture(picture)
        for n, (point, picture) in enumerate(found.turning_points, 1)
    ]
    notes = [*([] if points else [say("review-no-points")]), say("review-footer")]
    return {"chart": _picture(found.chart), "points": points, "notes": notes}


async def _unheard(share: float) -> None:
    """The page shows a bar of its own while it waits."""


def _picture(picture: Picture) -> Json:
    return {"picture": data_url(picture.data), "alt": picture.alt}


def _share_with_watchers(visit: Visit, allowance: Allowance) -> None:
    if visit.watching:
        visit.site.rate_limits.spend(None, allowance)
