"""Who the visitor is: signing in and out, joining as a guest, and their settings."""

import re
from collections.abc import Mapping

from aiohttp import web

from bot.host.actor import SYSTEM, Guest
from bot.host.matches import lookup
from bot.host.people import guests, settings, sign_ins
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY
from bot.locales import LANGUAGES
from bot.text import phrases
from bot.text.privacy import notice
from bot.web import messages
from bot.web.site import Site
from bot.web.visits import COOKIE, Visit
from render import THEMES

GUEST_COOKIE_LIFE = 400 * DAY  # the most that browsers allow. Each visit renews it
_WORDS = re.compile(r"(page|word|game|pitch|choice-theme)-")


class WithCookie(dict[str, object]):
    """An answer that also sets the session's cookie, or with an empty session removes it."""

    def __init__(self, answer: Mapping[str, object], session: str = "", life: int = 0) -> None:
        super().__init__(answer)
        self._session, self._life = session, life

    def set_on(self, response: web.Response, site: Site) -> None:
        response.set_cookie(
            COOKIE,
            self._session,
            max_age=self._life,
            path=site.prefix or "/",
            httponly=True,
            samesite="Lax",  # not Strict, so that a link from Discord finds the person signed in
            secure=site.secure or None,
        )


async def start(visit: Visit) -> messages.Start | WithCookie:
    """What the page needs before it shows anything."""
    say, person, demo = visit.say, visit.person, visit.site.demo
    member = await sign_ins.at_home(visit.host, visit.actor) if person else None
    name, guest = member.name if member else "", isinstance(visit.signed_in, Guest)
    answer: messages.Start = {
        "theme": await visit.theme(),
        "now": visit.host.now(),
        "language": say.language,
        "languages": {language: say(f"choice-language-{language}") for language in LANGUAGES},
        "themes": list(THEMES),
        "words": {key: say(key) for key in say.keys if _WORDS.match(key)},
        "me": {"confirm": person.confirm, "name": name, "guest": guest} if person else None,
        "demo": {"discord": demo.discord_url} if demo else None,
    }
    return WithCookie(answer, visit.request.cookies[COOKIE], GUEST_COOKIE_LIFE) if guest else answer


async def sign_in(visit: Visit) -> WithCookie:
    """A browser has one cookie, and a guest has no other way to their seat."""
    guest = visit.signed_in if isinstance(visit.signed_in, Guest) else None
    if guest and "anyway" not in visit.request.query and await lookup.own(visit.host, guest):
        raise Refusal("guest-would-be-lost")
    session = await sign_ins.redeem(visit.host, SYSTEM, await visit.field("token", str))
    return WithCookie({}, session, sign_ins.SESSION_LIFE)


async def sign_out(visit: Visit) -> WithCookie:
    await sign_ins.sign_out(visit.host, visit.actor)
    return WithCookie({})


async def invitation(visit: Visit) -> messages.Invitation:
    match = await guests.invitation(visit.host, SYSTEM, await visit.field("token", str))
    say, inviter = visit.say, match.challenger_seat
    member = visit.signed_in and not isinstance(visit.signed_in, Guest)
    player, game = phrases.seat_name(say, inviter).display, say(f"game-{match.game}")
    return {
        "game": match.game,
        "title": say("web-guest-invited", player=player, game=game),
        "terms": phrases.terms_of(say, match),
        "note": say("web-guest-note-member" if member else "web-guest-note", days=guests.KEPT_DAYS),
    }


async def join(visit: Visit) -> messages.GoTo | WithCookie:
    token, name = await visit.field("token", str), await visit.field("name", str)
    ready, secret = await visit.field("ready", bool), await visit.field("secret", str)
    joined = await guests.join(visit.host, visit.signed_in or SYSTEM, token, secret, name, ready)
    answer: messages.GoTo = {"page": ""}
    if (match := joined.match) and match.status == "live":
        answer["page"] = f"game/{match.id}"
    elif match and not ready:
        answer["page"] = f"learn/{match.game}"
    return WithCookie(answer, joined.session, GUEST_COOKIE_LIFE) if joined.session else answer


async def erase_guest(visit: Visit) -> WithCookie:
    await guests.erase(visit.host, visit.actor)
    return WithCookie({})


async def set_confirm(visit: Visit) -> messages.Done:
    confirm = await visit.field("confirm", bool)
    await settings.set_personal(visit.host, visit.actor, confirm=confirm)
    return {}


async def privacy(visit: Visit) -> messages.Said:
    """The owner's Discord account is named only in Discord."""
    policy, say = visit.host.policy, visit.say
    return {"said": notice(say, policy, policy.contact or say("privacy-contact-in-discord"))}
