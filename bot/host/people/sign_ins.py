"""Who may see which game on the page: sign-ins, and links for watching."""

import secrets
from hashlib import sha256

from bot.host.core import Change, Host, Refusal
from bot.host.timing.durations import DAY, MINUTE
from bot.store.rows.access import Kind, SignIn
from bot.store.rows.matches import Match
from bot.store.rows.people import Member

LINK_LIFE, SESSION_LIFE = 10 * MINUTE, 180 * DAY
MOST_SIGN_INS = 20  # of each kind, for one person


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def _issue(change: Change, user_id: int, kind: Kind, life: float) -> str:
    token = secrets.token_urlsafe(32)
    sign_in = SignIn(
        digest=_digest(token), kind=kind, user_id=user_id, expires_at=change.now + life
    )
    change.access.add(sign_in, MOST_SIGN_INS)
    return token


async def sign_in_link(host: Host, site: str, member: Member, match: Match | None) -> str:
    """A link that works once. Its token is after the `#`, which no server or preview is sent."""
    if match and not match.seat_of(member.user_id):
        path = await watch_path(host, match)
    else:
        path = f"game/{match.id}" if match else ""
    async with host.change() as change:
        await change.remember(member)
        return f"{site}/{path}#sign-in={_issue(change, member.user_id, 'link', LINK_LIFE)}"


async def redeem(host: Host, token: str) -> str:
    """Trade a link's token for a session's."""
    digest = _digest(token)
    if await host.read.access.holder(digest, "link", host.now()):  # a wrong one costs no commit
        async with host.change() as change:
            if user_id := await change.access.holder(digest, "link", change.now):
                change.access.remove(digest)
                return _issue(change, user_id, "session", SESSION_LIFE)
    raise Refusal("link-spent")


async def signed_in(host: Host, session: str | None) -> int | None:
    return (
        await host.read.access.holder(_digest(session), "session", host.now()) if session else None
    )


async def sign_out(host: Host, user_id: int) -> None:
    """On every device, since the one to worry about is the one that has been left somewhere."""
    async with host.change() as change:
        change.access.remove_all(user_id)


async def own_match(host: Host, user_id: int, match_id: int) -> Match:
    """Other people's games do not exist."""
    match = await host.read.matches.find(match_id)
    if not (match and match.seat_of(user_id)) or match.status in ("open", "dropped"):
        raise Refusal("not-your-game")
    return match


async def watch_path(host: Host, match: Match) -> str:
    await require_watchable(host, match)
    if (key := await host.read.access.watch_key(match.id)) is None:
        async with host.change() as change:
            change.access.add_watch_key(match.id, secrets.token_urlsafe(16))
            key = await change.access.watch_key(match.id)
    return f"watch/{key}"


async def watched_match(host: Host, key: str) -> Match:
    if (match_id := await host.read.access.watched(key)) is None:
        raise Refusal("not-your-game")
    await require_watchable(host, match := await host.read.matches.get(match_id))
    return match


async def require_watchable(host: Host, match: Match) -> None:
    if not (await host.read.people.server(match.guild_id)).watching:
        raise Refusal("watching-off")
