"""Signing in to the page: a link that works once, and the session that it is traded for."""

import secrets
from contextlib import suppress
from hashlib import sha256

from bot.host import guards
from bot.host.actor import Actor, Guest, Player, System, is_guest
from bot.host.core import Change, Host
from bot.host.directory import Unavailable
from bot.host.matches import sharing, visibility
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY, MINUTE
from bot.store.rows.access import Kind, SignIn
from bot.store.rows.matches import Match
from bot.store.rows.people import Member

LINK_LIFE, SESSION_LIFE = 10 * MINUTE, 180 * DAY
MOST_SIGN_INS = 20  # of each kind, for one person


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _issue(change: Change, user_id: int, kind: Kind, life: float, token: str = "") -> str:
    token = token or secrets.token_urlsafe(32)
    sign_in = SignIn(digest=digest(token), kind=kind, user_id=user_id, expires_at=change.now + life)
    change.access.add(sign_in, MOST_SIGN_INS)
    return token


def add_guest_session(change: Change, user_id: int, token: str) -> str:
    """A guest has no way to sign in again, so it lasts until they are erased."""
    return _issue(change, user_id, "session", 20 * SESSION_LIFE, token)


@operation
async def sign_in_link(
    host: Host, actor: Actor, site: str, match: Match | None, page: str = ""
) -> str:
    """A link that works once. Its token is after the `#`, which no server or preview is sent."""
    member, path = guards.member_here(actor), f"game/{match.id}" if match else page
    if match and not match.seat_of(actor.user_id):
        await visibility.require(host, actor, match)
        await visibility.require_watching_on(host, match)
        if await visibility.is_public(host, match):
            path = await sharing.share(host, actor, match)
    place = None
    with suppress(Unavailable):
        if member.guild_id and actor.channel_id:
            place = await guards.find_place(host, member.guild_id, actor.channel_id)
    async with host.change(actor) as change:
        await change.remember(member)
        allowed = (await change.people.server(member.guild_id)).channels
        if place and guards.is_among(place, allowed) and not place.lacks_to_post:
            change.people.note_channel(member, place.lobby_id)
        return f"{site}/{path}#sign-in={_issue(change, actor.user_id, 'link', LINK_LIFE)}"


@operation
async def redeem(host: Host, system: System, token: str) -> str:
    """Trade a link's token for a session's."""
    hashed = digest(token)
    if await host.read.access.holder(hashed, "link", host.now()):  # a wrong one costs no commit
        async with host.change(system) as change:
            if user_id := await change.access.holder(hashed, "link", change.now):
                change.access.remove(hashed)
                return _issue(change, user_id, "session", SESSION_LIFE)
    raise Refusal("link-spent")


@operation
async def signed_in(host: Host, system: System, session: str) -> Actor | None:
    user_id = await host.read.access.holder(digest(session), "session", host.now())
    return (Guest if is_guest(user_id) else Actor)(user_id) if user_id else None


@operation
async def at_home(host: Host, actor: Player) -> Member | None:
    """The name and the server that go with someone on a page that belongs to no server."""
    return await host.read.people.at_home(actor.user_id)


@operation
async def sign_out(host: Host, actor: Actor) -> None:
    """On every device, since the one to worry about is the one that has been left somewhere."""
    async with host.change(actor) as change:
        change.access.remove_all(actor.user_id)
