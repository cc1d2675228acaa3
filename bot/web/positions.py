"""What the page asks to see of a game: its positions, its rules, its review and analyses."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

import render
from bot.host.positions import Position
from bot.host.refusal import Refusal
from bot.host.study import analysis, exploring
from bot.runtime import reviews
from bot.runtime.rate_limits import ANALYSES, HEAVY, Allowance
from bot.store.rows.matches import Match
from bot.text import analysis as wording
from bot.text import effects, narration, phrases
from bot.text.markup import PLAIN
from bot.web import boards, messages
from bot.web.pictures import image
from bot.web.visits import Visit
from render import Look, Marks, parts

# For all watchers together, so that no crowd can keep the players' boards waiting.
WATCHERS_DRAWINGS = Allowance("watchers' drawings", burst=100, seconds=0.04)
WATCHERS_REVIEWS = Allowance("watchers' reviews", burst=5, seconds=20)


async def position(visit: Visit) -> messages.Board:
    """After `at` entries of the log, then the variation `line`, then perhaps one more `play`."""
    match, query = await visit.match(), visit.request.query
    at = _at(visit, match)
    async with _after_players(visit, match):
        if "line" not in query:
            past = await exploring.earlier(visit.host, visit.viewer, match, at)
            return await _board(visit, match, past, (at,))
        return await explored(visit, match, at, turns_in(query["line"]), query.get("play"))


async def why_not(visit: Visit) -> messages.Said:
    """About a touch, in the position that `at` and `line` lead to."""
    match, query = await visit.match(), visit.request.query
    async with _after_players(visit, match):
        line = turns_in(query.get("line", ""))
        found = await exploring.explore(visit.host, visit.viewer, match, _at(visit, match), line)
        return boards.why_not(visit.say, found.position.state, query.get("move", ""))


def _at(visit: Visit, match: Match) -> int:
    query = visit.request.query
    if not re.fullmatch(r"[0-9]{1,9}", query.get("at", "")):
        raise web.HTTPBadRequest(text="Expected 'at' as a number.")
    if query.get("version") != str(match.version):
        raise Refusal("stale")
    return int(query["at"])


def turns_in(line: str) -> list[str]:
    return [turn for turn in line.split(";") if turn]


async def explored(
    visit: Visit, match: Match, at: int, turns: list[str], play: str | None
) -> messages.Explored:
    found, draft = await exploring.explore(visit.host, visit.viewer, match, at, turns), None
    state, shown = found.position.state, found.position
    names, warnings = phrases.seat_names(visit.say, match), []
    if play and not state.fated and state.follow_ups(play := state.apply(play)[0]):
        draft, after = play, state.preview(play)
        shown = Position(after, after.events)
    elif play:
        found = await exploring.explore(visit.host, visit.viewer, match, at, [*turns, play])
        warnings = effects.ending(visit.say, match.game, state, play, names, PLAIN)
        state, shown = found.position.state, found.position
    steps = [(s.move, s.seat, phrases.move(visit.say, s.move)) for s in found.steps]
    board = await _board(visit, match, shown, (at, draft, *found.moves))
    return {
        **board,
        **boards.choices(state, draft),
        "line": steps,
        "draft": draft,
        "fated": state.fated,
        "warnings": warnings,
    }


async def _board(
    visit: Visit, match: Match, shown: Position, which: tuple[object, ...]
) -> messages.Board:
    return await boards.board(visit.site, match, shown, which, visit.say, await visit.theme(match))


async def thumbnail(visit: Visit) -> web.Response:
    """For the home page, whose address for it names the version, so that it can be kept."""
    match = await visit.match()
    if not visit.plays(match):
        raise Refusal("not-playing")
    job = partial(
        parts.thumbnail, match.rules, (await visit.host.position(match)).state, Look(visit.say)
    )
    headers = {"Cache-Control": "private, max-age=86400"}
    picture = await visit.site.renderer.draw(job)
    return web.Response(body=picture.data, content_type="image/png", headers=headers)


async def rules(visit: Visit) -> messages.Rules:
    match, say = await visit.match(), visit.say
    job = partial(render.rules, match.rules, Look(say, await visit.theme(match)))
    async with _after_players(visit, match):
        return {"text": say(f"rules-{match.game}"), **image(await visit.site.renderer.draw(job))}


async def review(visit: Visit) -> messages.Review:
    match, say, site = await visit.match(), visit.say, visit.site

    def pay() -> None:
        visit.spend(HEAVY)
        if not visit.plays(match):
            site.rate_limits.spend(None, WATCHERS_REVIEWS)

    visit.spend(ANALYSES)  # even one that is kept has to be drawn
    names, look = phrases.seat_names(say, match), Look(say, await visit.theme(match))
    found = await reviews.illustrated(
        site.host, visit.viewer, match, site.renderer, names, look, _unheard, pay, cards=False
    )
    points: list[messages.TurningPoint] = [
        {
            "at": point.index,
            "text": narration.turning_point(say, match, n, point, PLAIN),
            **image(picture),
        }
        for n, (point, picture) in enumerate(found.turning_points, 1)
    ]
    notes = [*map(say, found.notes), say("review-footer")]
    return {"chart": image(found.chart), "points": points, "notes": notes}


async def analyse(visit: Visit) -> messages.Analysis:
    """Of the position that `at` and `line` lead to."""
    match, say = await visit.match(), visit.say
    turns = turns_in(visit.request.query.get("line", ""))
    visit.spend(ANALYSES)
    who = visit.who if visit.signed_in else None  # strangers share one place in the queue
    found = await analysis.analyse(visit.host, visit.viewer, match, _at(visit, match), turns, who)
    state, marks = found.position.state, Marks(ranked=tuple(line.turns[0] for line in found.lines))
    look, names = Look(say, await visit.theme(match)), phrases.seat_names(say, match)
    job = partial(render.board, match.rules, state, look, names=names, marks=marks, cards=False)
    step = say("analysis-step", step=_at(visit, match), more=len(turns))
    async with _after_players(visit, match):
        picture = await visit.site.renderer.draw(job)
    return {
        **image(picture),
        "chances": " · ".join([step, wording.chances(say, match.game, found.lines[0])]),
        "lines": [
            {
                "move": line.turns[0],
                "worth": wording.verdict(say, line, state.turn),
                "text": phrases.variation(say, line.turns),
            }
            for line in found.lines
        ],
    }


async def _unheard(share: float) -> None:
    """The page shows a bar of its own while it waits."""


@asynccontextmanager
async def _after_players(visit: Visit, match: Match) -> AsyncIterator[None]:
    """Watchers take turns, so a player never waits behind more than one of their drawings."""
    if visit.plays(match):
        yield
        return
    visit.site.rate_limits.spend(None, WATCHERS_DRAWINGS)
    async with visit.site.watchers_work.turn(visit.who):
        yield
