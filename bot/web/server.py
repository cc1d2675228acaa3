"""The routes, and the one way in: its headers, origin check, rate limit and error handler."""

import errno
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, closing, nullcontext
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.config import BadSettings
from bot.host.refusal import Refusal
from bot.locales import errors
from bot.runtime.rate_limits import Allowance
from bot.store.link import StorageError
from bot.text import refusals
from bot.text.markup import PLAIN
from bot.web import (
    account,
    challenge_actions,
    connections,
    game_actions,
    home,
    ladders,
    lessons,
    new_game,
    positions,
    puzzles,
    standings,
)
from bot.web.assets import Assets
from bot.web.connections import Connection, Connections
from bot.web.live import Live
from bot.web.retries import Retries
from bot.web.site import Site
from bot.web.visits import Visit
from games.lookahead import VariationError
from games.protocol import RulesError

log = logging.getLogger(__name__)

MOST_BODY_BYTES = 4096
REQUESTS = Allowance("requests", burst=120, seconds=0.1)
SOCKETS = Allowance("sockets", burst=600, seconds=0.2)  # a whole club may share one address

_STATUS = {
    "signed-out": 401,
    "link-spent": 401,
    "wrong-origin": 403,
    "watching-off": 403,
    "not-a-member": 403,
    "not-for-guests": 403,
    "guest-link-spent": 404,
    "not-your-game": 404,
    "not-your-ladder": 404,
    "no-such-competition": 404,
    "not-shared": 404,
    "no-such-step": 404,
    "no-such-puzzle": 404,
    "slow-down": 429,
    "too-many-pages": 503,
    "page-full": 503,
    "too-many-watchers": 503,
    "directory-unavailable": 503,
}
_GAME, _WATCH = "/game/{id:[0-9]{1,15}}", "/watch/{key:[A-Za-z0-9_-]{1,64}}"
_LADDER, _CHALLENGE = "/ladder/{id:[0-9]{1,15}}", "/challenge/{id:[0-9]{1,15}}"
_STANDINGS = "/{kind:tournament|series|league|ladder}/{id:[0-9]{1,15}}"
_SHARED = "/shared/{key:[A-Za-z0-9_-]{1,64}}"
_LESSON, _PUZZLES = "/learn/{game:[a-z]{1,20}}", "/puzzles/{game:[a-z]{1,20}}"
_STEP, _PUZZLE = f"{_LESSON}/{{step:[0-9]{{1,2}}}}", "/puzzle/{id:[a-z0-9-]{1,40}}"

Handler = Callable[[Visit], Awaitable[Mapping[str, object] | web.StreamResponse]]
Route = Callable[[web.Request], Awaitable[web.StreamResponse]]


def application(site: Site) -> web.Application:
    live, assets, prefix = Live(site), Assets(site.prefix), site.prefix
    reads: dict[str, Handler] = {
        "/start": account.start,
        "/privacy": account.privacy,
        "/home": home.lists,
        "/new": new_game.form,
        f"{_GAME}/thumbnail": positions.thumbnail,
        _STANDINGS: standings.look,
        _SHARED: standings.look,
        f"{_STEP}/why": lessons.why_not,
        f"{_PUZZLE}/why": puzzles.why_not,
    }
    writes: dict[str, Handler] = {
        "/sign-in": account.sign_in,
        "/sign-out": account.sign_out,
        "/settings": account.set_confirm,
        "/invitation": account.invitation,
        "/join": account.join,
        "/guest-game": challenge_actions.to_guest_game,
        "/erase": account.erase_guest,
        "/new": new_game.start,
        "/demo": new_game.start_demo_game,
        f"{_CHALLENGE}/accept": challenge_actions.accept,
        f"{_CHALLENGE}/decline": challenge_actions.decline,
        f"{_CHALLENGE}/take": challenge_actions.take,
        f"{_CHALLENGE}/links": challenge_actions.links,
        "/standing/{id:[0-9]{1,15}}/{state:on|off}": challenge_actions.switch_standing,
        f"{_GAME}/play-from": new_game.play_from,
        f"{_GAME}/next-level": game_actions.next_level,
        f"{_GAME}/pick": game_actions.pick,
        f"{_GAME}/move": game_actions.confirm,
        f"{_GAME}/share": game_actions.share,
        f"{_GAME}/unshare": game_actions.unshare,
        f"{_GAME}/start-over": game_actions.start_over,
        f"{_GAME}/resign": game_actions.resign,
        f"{_GAME}/{{kind:undo|draw}}": game_actions.propose,
        f"{_GAME}/answer": game_actions.answer,
        f"{_GAME}/rematch": game_actions.rematch,
        f"{_GAME}/accept-rematch": game_actions.accept_rematch,
        f"{_GAME}/unrematch": game_actions.unrematch,
        f"{_GAME}/plan": game_actions.plan,
        f"{_GAME}/unplan": game_actions.unplan,
        f"{_LADDER}/challenge": ladders.challenge,
        f"{_GAME}/lesson": lessons.offer,
        _LESSON: lessons.resume,
        f"{_LESSON}/play": lessons.first_game,
        _STEP: lessons.go_to,
        f"{_STEP}/pick": lessons.pick,
        f"{_STEP}/answer": lessons.show_answer,
        _PUZZLES: puzzles.deal,
        _PUZZLE: puzzles.pose,
        f"{_PUZZLE}/pick": puzzles.pick,
        f"{_PUZZLE}/move": puzzles.make_move,
        f"{_PUZZLE}/answer": puzzles.give_up,
        f"{_PUZZLE}/turn": puzzles.go_over,
    }
    for game in (_GAME, _WATCH):
        reads |= {game: live.check, f"{game}/socket": live.follow}
        reads |= {f"{game}/position": positions.position, f"{game}/rules": positions.rules}
        reads |= {f"{game}/why": positions.why_not, f"{game}/analysis": positions.analyse}
        writes[f"{game}/review"] = positions.review

    app = web.Application(client_max_size=MOST_BODY_BYTES, middlewares=[_whole_request])
    app.add_routes(web.get(f"{prefix}/api{at}", _api(site, live, h)) for at, h in reads.items())
    app.add_routes(web.post(f"{prefix}/api{at}", _api(site, live, h)) for at, h in writes.items())
    pages = [
        f"{prefix}{path}"
        for path in (
            "",
            "/",
            _GAME,
            _WATCH,
            _STANDINGS,
            _SHARED,
            _LESSON,
            _PUZZLES,
            _PUZZLE,
            "/privacy",
            "/join",
            "/erased",
        )
    ]
    app.add_routes(web.get(path, assets.page) for path in pages if path)
    app.router.add_get(f"{prefix}/static/{{name}}", assets.file)

    async def health(_: web.Request) -> web.Response:
        found = site.problems()
        return web.Response(text="\n".join(found or ["ok"]) + "\n", status=503 if found else 200)

    for path in {f"{prefix}/health", "/health"}:
        app.router.add_get(path, health)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(headers)
        response.headers["X-Now"] = f"{site.host.now():.2f}"  # a phone's own clock may be wrong
        response.headers.setdefault("Cache-Control", "no-store")

    headers = _headers(site)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(lambda _: live.close())
    return app


@web.middleware
async def _whole_request(request: web.Request, handler: Route) -> web.StreamResponse:
    """Nothing is served until all of its request has come, which has a time limit."""
    if request.headers.get("Content-Encoding", "identity").lower() != "identity":
        raise web.HTTPBadRequest(text="Expected a body with no Content-Encoding.")
    try:
        await request.read()
    except (ConnectionError, HttpProcessingError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="The request's body is broken or cut short.") from None
    connection = request.transport and request.transport.get_protocol()
    with connection.being_served() if isinstance(connection, Connection) else nullcontext():
        return await handler(request)


def _headers(site: Site) -> dict[str, str]:
    sockets = site.origin.replace("http", "ws", 1)  # older Safaris do not count these as 'self'
    return {
        "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
        f" img-src 'self' data:; connect-src 'self' {sockets}; base-uri 'none';"
        " font-src 'self'; manifest-src 'self'; form-action 'none'; frame-ancestors 'none'",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "X-Robots-Tag": "noindex",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Server": "hexhost",
    }


def _api(site: Site, live: Live, handler: Handler) -> Route:
    retries = Retries()

    async def serve(visit: Visit) -> Mapping[str, object] | web.StreamResponse:
        with site.host.serving(visit.signed_in) if visit.signed_in else nullcontext():
            return await handler(visit)

    async def route(request: web.Request) -> web.StreamResponse:
        visit, is_socket = Visit(site, request), handler == live.follow
        is_write = request.method == "POST"
        try:
            if (is_socket or is_write) and request.headers.get("Origin") != site.origin:
                raise Refusal("wrong-origin", url=site.url)
            # The demo has no sign-in, so it must not answer to a name that was pointed at it.
            if site.demo and request.host != site.origin.partition("//")[2]:
                raise Refusal("wrong-origin", url=site.url)
            await visit.load()
            visit.spend(SOCKETS if is_socket else REQUESTS)
            answer = await retries.once(visit, partial(serve, visit))
        except web.HTTPException:
            raise
        except Exception as error:
            return _apology(visit, error)
        if is_write and visit.signed_in:
            live.refresh(visit.signed_in.user_id)
        if isinstance(answer, web.StreamResponse):
            return answer
        response = web.json_response(answer)
        if isinstance(answer, account.WithCookie):
            answer.set_on(response, site)
        return response

    return route


def _apology(visit: Visit, error: Exception) -> web.Response:
    say, status, code = visit.say, 409, ""
    match error:
        case Refusal(code=code):
            text, status = refusals.explain(say, error, PLAIN, "web-"), _STATUS.get(code, status)
        case RulesError():
            text = errors.explain(say, error)
        case VariationError():
            text = errors.at_turn(say, error)
        case StorageError():
            log.warning("Could not save a change: %s", error.__cause__)
            text, status = say("refused-storage", trouble=error.trouble), 503
        case ConnectionError():  # nobody is left to read it
            text, status = "", 400
        case _:
            log.error("Unexpected error on the page", exc_info=error)
            text, status = say("web-apology"), 500
    return web.json_response({"error": visit.suited(text), "code": code}, status=status)


@asynccontextmanager
async def serving(site: Site, host: str, port: int) -> AsyncIterator[None]:
    runner = web.AppRunner(
        application(site),
        access_log=None,  # an address for watching is itself the secret
        logger=_quiet,
        auto_decompress=False,
        keepalive_timeout=15,
        shutdown_timeout=2,
    )
    await runner.setup()
    assert runner.server is not None
    connections.ask_for_files()
    try:
        try:
            listening = await Connections(runner.server).listen(host, port)
        except OSError as error:
            raise BadSettings(cannot_listen(host, port, error)) from None
        with closing(listening):
            yield
    finally:
        await runner.cleanup()


def cannot_listen(host: str, port: int, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        why, fix = "another program has that port", "Stop it, or choose another port"
    elif error.errno == errno.EACCES:
        why, fix = "this user may not open that port", "Choose one above 1023"
    else:
        why, fix = "that is not an address of this machine", "Try 127.0.0.1"
    return f"Cannot serve the page on {host}:{port}: {why}. {fix} with HEXHOST_LISTEN."


def _not_a_strangers_mistake(record: logging.LogRecord) -> bool:
    """aiohttp logs each malformed request as an error, and a public server gets many."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


_quiet = log.getChild("http")
_quiet.addFilter(_not_a_strangers_mistake)
