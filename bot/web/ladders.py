"""A ladder as the page gets it, and challenging from there."""

import re

from aiohttp import web

from bot.host.competitions.ladders import lookup, players, standings
from bot.host.competitions.ladders.standings import Standing
from bot.locales import Words
from bot.text import ladders, phrases
from bot.text.markup import PLAIN
from bot.web import messages
from bot.web.visits import Visit

PAGE = 30


async def listed(visit: Visit) -> list[messages.Entry]:
    say = visit.say
    return [
        {
            "title": ladder.name,
            "details": [say("ladder-place-of", place=str(place), size=size)],
            "picture": f"static/{ladder.game}.png",
            "page": f"ladder/{ladder.id}",
        }
        for ladder, place, size in await lookup.own_places(visit.host, visit.actor)
    ]


async def look(visit: Visit) -> messages.Standings:
    """From the place `first`, in a `season`. By default this season, around the visitor."""
    actor, say, query = visit.actor, visit.say, visit.request.query
    first, season = (_number(query.get(name, "0"), name) for name in ("first", "season"))
    shown = await standings.load(visit.host, actor, _ladder_id(visit), PAGE, first, season)
    ladder = shown.ladder
    seasons = range(ladder.season, 0, -1) if ladder.season > 1 else ()
    return {
        "name": ladder.name,
        "terms": ladders.terms(say, ladder),
        "summary": ladders.summary(say, shown),
        "advice": ladders.advice(say, shown, PLAIN),
        "how": None if shown.final else ladders.how_to_climb(say, ladder),
        "theme": (await visit.host.server(ladder.guild_id)).theme,
        "season": shown.season,
        "seasons": [(number, say("ladder-season", season=str(number))) for number in seasons],
        "endsAt": None if shown.final else ladder.season_ends_at,
        "previous": max(1, shown.first - PAGE) if shown.first > 1 else None,
        "next": shown.first + PAGE if shown.first + PAGE <= shown.size else None,
        "rows": [_row(say, row) for row in shown.rows],
    }


def _row(say: Words, row: Standing) -> messages.Standing:
    details = [ladders.record(say, row) if row.played else ""]
    details.append(say(f"ladder-note-{row.state}") if row.state else "")
    return {
        "place": row.place,
        "name": phrases.member_name(say, row.member).display,
        "detail": " · ".join(filter(None, details)),
        "medal": ladders.MEDALS[row.medal] if row.medal else None,
        "me": row.mark == "me",
        "target": str(row.user_id) if row.mark == "target" else None,
    }


async def challenge(visit: Visit) -> messages.GoTo:
    actor, target_id = visit.actor, _number(await visit.field("player", str), "player")
    match = await players.challenge(visit.host, actor, _ladder_id(visit), target_id)
    return {"page": f"game/{match.id}"}


def _ladder_id(visit: Visit) -> int:
    return int(visit.request.match_info["id"])


def _number(text: str, name: str) -> int:
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) >= 1 << 63:
        raise web.HTTPBadRequest(text=f"Expected {name!r} as a number.")
    return int(text)
