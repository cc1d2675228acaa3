"""Signing in and out, and the one setting that the page can change."""

from aiohttp import web

from bot.host.actor import SYSTEM
from bot.host.people import settings, sign_ins
from bot.web import messages
from bot.web.visits import COOKIE, Visit


async def sign_in(visit: Visit) -> web.Response:
    session = await sign_ins.redeem(visit.host, SYSTEM, await visit.field("token", str))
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
    await sign_ins.sign_out(visit.host, visit.actor)
    response = web.json_response({})
    response.del_cookie(COOKIE, path=visit.site.prefix or "/")
    return response


async def set_confirm(visit: Visit) -> messages.Done:
    confirm = await visit.field("confirm", bool)
    await settings.set_personal(visit.host, visit.actor, confirm=confirm)
    return {}
