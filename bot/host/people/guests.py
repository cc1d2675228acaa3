"""Guests: people with no account, who take a seat by a link and play on the page."""

import re
import secrets
import unicodedata
from dataclasses import dataclass

from bot.host.actor import SYSTEM, Actor, Guest, Player, System, is_guest
from bot.host.core import Change, Host
from bot.host.matches import challenges, seating, visibility
from bot.host.operations import operation
from bot.host.people import forgetting, sign_ins
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY
from bot.store.database import Store
from bot.store.rows.matches import GUEST, Match, Seat
from bot.store.rows.people import Member

NAME_LENGTH = 20
KEPT_DAYS = 30  # after their last game
_LINK_OR_MENTION = re.compile(r"[@<>]|:/|\w[.。][^\W\d_]{2}|\d\.\d+\.\d")
_BLANK = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"  # letters and symbols that show nothing
_BATCH, _SECRET_LENGTH = 20, 16


@dataclass(frozen=True)
class Joined:
    match: Match | None  # unless they have come back, and have no game or several
    session: str | None  # unless they were signed in already


@operation
async def links(host: Host, actor: Actor, site: str, seen: Match) -> list[str]:
    """One for each seat that waits for a guest, in place of any earlier ones.

    A link's token is after the `#`, which no server or preview is sent.
    """
    await visibility.require(host, actor, seen)
    async with host.change(actor) as change:
        match = await change.matches.get(seen.id)
        seating.require_open(change, match)
        if match.challenger_seat.user_id != actor.user_id:
            raise Refusal("not-your-seek")
        if not awaited(match):
            raise Refusal("no-guest-awaited")
        tokens = {seat.number: secrets.token_urlsafe(24) for seat in awaited(match)}
        for number, token in tokens.items():
            change.access.add_guest_link(sign_ins.digest(token), match.id, number)
    return [f"{site}/join#guest={token}" for token in tokens.values()]


def awaited(match: Match) -> list[Seat]:
    kept = [seat for seat in match.seats if seat.vacant and seat.guild_id == GUEST]
    return kept if match.status == "open" else []


@operation
async def invitation(host: Host, system: System, token: str) -> Match:
    """What a link leads to. Looking does not use it up."""
    return (await _find(host.read, token))[0].in_server(GUEST)


async def _find(store: Store, token: str) -> tuple[Match, Seat]:
    if (found := await store.access.guest_seat(sign_ins.digest(token))) is None:
        raise Refusal("guest-link-spent")
    match = await store.matches.get(found[0])
    return match, match.seats[found[1]]


@operation
async def join(
    host: Host, actor: Player | System, token: str, secret: str, name: str, ready: bool
) -> Joined:
    """Use a link. Someone who is not `ready` holds the seat, and accepts after their lesson.

    Whoever is signed in stays who they are, so that they lose none of their other games. A new
    guest's session is made from the link and their browser's `secret`. That browser alone can
    therefore ask again, if the answer was lost or it has come back by the same link.
    """
    session = sign_ins.digest(f"{token} {secret}")
    if len(secret) < _SECRET_LENGTH:
        raise Refusal("guest-link-spent")
    known = await sign_ins.signed_in(host, SYSTEM, session)
    if known and (isinstance(actor, System) or actor.user_id == known.user_id):
        own = await host.read.matches.active_for(known.user_id)
        return Joined(own[0] if len(own) == 1 else None, session)
    await _find(host.read, token)  # a wrong one costs no commit
    name = checked_name(name)
    async with host.change(actor) as change:
        match, seat = await _find(change, token)
        who = actor if isinstance(actor, Actor) else Guest(-1 - secrets.randbits(52))
        await _require_welcome(change, match, who, name)
        member = Member(user_id=who.user_id, guild_id=GUEST, name=name, username="guest")
        await change.remember(member)
        change.access.remove_guest_links(match.id, seat.number)
        seating.refresh_posts(change, match)
        seat.user_id = who.user_id
        await keep_for_a_while(change, who.user_id)
        if ready:
            await seating.sit(change, match, seat, member)
        else:
            change.matches.save(match)
        if who is actor:
            return Joined(match, None)
        return Joined(match, sign_ins.add_guest_session(change, who.user_id, session))


async def _require_welcome(change: Change, match: Match, who: Actor, name: str) -> None:
    seating.require_open(change, match)
    challenges.require_allowed(await change.people.server(match.guild_id), match)
    if match.seat_of(who.user_id):
        raise Refusal("own-guest-link")
    blocked = await change.blocks.between([who.user_id, *(each.user_id for each in match.people)])
    if blocked or not await seating.all_present(change.host, match, who):
        raise Refusal("guest-link-spent")
    if (before := await change.people.member(GUEST, who.user_id)) and before.name != name:
        raise Refusal("guest-name-fixed", name=before.name)  # their other games show it
    if any(
        s.member and s.member.name.casefold() == name.casefold() for s in match.people_in(GUEST)
    ):
        raise Refusal("guest-name-taken")


def checked_name(typed: str) -> str:
    text = unicodedata.normalize("NFKC", " ".join(typed.split()))
    hidden = ("Cc", "Cf", "Cs")  # but a joiner holds an emoji or a Persian word together
    kept = (c for c in text if c in "\u200c\u200d" or unicodedata.category(c) not in hidden)
    name = " ".join("".join(kept).split())
    if not any(unicodedata.category(c)[0] in "LNS" and c not in _BLANK for c in name):
        raise Refusal("guest-name-empty")
    if _LINK_OR_MENTION.search("".join(c for c in name if unicodedata.category(c)[0] not in "MC")):
        raise Refusal("guest-name-link")
    if len(name) > NAME_LENGTH:
        raise Refusal("guest-name-long", limit=NAME_LENGTH)
    return name


async def keep_for_a_while(change: Change, user_id: int) -> None:
    if is_guest(user_id):
        person = await change.people.get(user_id)
        person.erase_at = change.now + KEPT_DAYS * DAY
        change.people.save(person)


@operation
async def erase(host: Host, actor: Player) -> None:
    """At their own wish. Anyone else has /forget, which a cookie left somewhere cannot reach."""
    if not isinstance(actor, Guest):
        raise Refusal("guests-only")
    await forgetting.forget(host, actor)


@operation
async def erase_due(host: Host, system: System) -> None:
    for user_id in await host.read.people.due_for_erasure(host.now(), _BATCH):
        async with host.change(system, erasing=True) as change:
            if await change.matches.active_for(user_id):
                await keep_for_a_while(change, user_id)
            else:
                await forgetting.erase(change, user_id)
