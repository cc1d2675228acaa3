"""What a signed-in player does. Each is one call on the host."""

from dataclasses import replace

from aiohttp import web

from bot.host.core import Refusal
from bot.host.matches import challenges, offers, plans, play
from bot.host.notices import Update
from bot.host.people import settings, sign_ins
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.web import positions
from bot.web.boards import Json
from bot.web.visits import COOKIE, Visit
from games.catalog import GAMES


async def sign_in(visit: Visit) -> web.Response:
    session = await sign_ins.redeem(visit.host, await visit.field("token", str))
    response, site = web.json_response({}), visit.site
    response.set_cookie(
        COOKIE,
        session,
        max_age=sign_ins.SESSION_LIFE,
        path=site.prefix or "/",
        httponly=True,
        samesite="Lax",  # not Strict, so that a link from Discord finds the person signed in
        secure=site.secure or None,
    )
    return response


async def sign_out(visit: Visit) -> web.Response:
    await sign_ins.sign_out(visit.host, visit.user_id)
    response = web.json_response({})
    response.del_cookie(COOKIE, path=visit.site.prefix or "/")
    return response


async def set_confirm(visit: Visit) -> Json:
    confirm = await visit.field("confirm", bool)
    await settings.set_personal(visit.host, visit.user_id, confirm=confirm)
    return {}


async def _as_seen(visit: Visit) -> tuple[Match, int]:
    """The match and its player, provided that the page had its newest version."""
    match = await visit.match()
    if await visit.field("version", int) != match.version:
        raise Refusal("stale")
    return match, visit.player(match)


async def move(visit: Visit) -> Json:
    """A play that could go on is kept as the draft. The answer is then its preview."""
    user_id, text = visit.user_id, await visit.field("move", str)
    # Timed once it has all come, or a request begun early and finished late would stop a clock.
    with visit.host.hearing(user_id, at := visit.host.now()):
        match, user_id = await _as_seen(visit)
        whole = replace(match, draft=None)  # the page shows the whole turn
        result = await play.move(visit.host, whole, user_id, text, at=at)
    if not isinstance(result, play.Draft):
        return {}
    await play.keep_draft(visit.host, match, result.move)
    return await positions.explored(visit, match, match.seq, [], result.move)


async def start_over(visit: Visit) -> Json:
    match, user_id = await _as_seen(visit)
    play.seat_on_turn(match, user_id)
    await play.keep_draft(visit.host, match, None)
    return {}


async def resign(visit: Visit) -> Json:
    match = await visit.match()
    await play.resign(visit.host, match.id, visit.player(match))
    return {}


async def propose(visit: Visit) -> Json:
    kind: offers.Kind = "undo" if visit.request.match_info["kind"] == "undo" else "draw"
    await offers.propose(visit.host, *await _as_seen(visit), kind)
    return {}


async def answer(visit: Visit) -> Json:
    offer = await visit.field("kind", str), await visit.field("asker", int)
    await offers.answer(
        visit.host, *await _as_seen(visit), offer, await visit.field("agrees", bool)
    )
    return {}


async def rematch(visit: Visit) -> Json:
    old = await visit.match()
    for seat in old.people if visit.site.demo else [old.seat_of(visit.user_id)]:
        assert seat and seat.member
        result = await challenges.rematch(visit.host, challenges.place_of(old), old, seat.member)
    match = result.match if isinstance(result, Update) else result
    return {"id": match.id if match.status == "live" else None}


async def plan(visit: Visit) -> Json:
    turns = positions.turns_in(await visit.field("line", str))
    match, user_id = await _as_seen(visit)
    saved = await plans.save(visit.host, match, user_id, turns)
    return {"said": phrases.planned(visit.say, match, saved)}


async def unplan(visit: Visit) -> Json:
    match = await visit.match()
    await plans.delete(visit.host, match, visit.player(match), await visit.field("id", int))
    return {}


async def start_demo_game(visit: Visit) -> Json:
    game, demo = await visit.field("game", str), visit.site.demo
    if demo is None or game not in GAMES:
        raise web.HTTPNotFound
    return {"id": await demo.start(game, await visit.field("computer", bool))}
