"""The seats of a challenge: taking and leaving them, and starting the game once all are taken."""

from typing import get_args

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import invitations, notices, posts, progress, views
from bot.host.matches.notices import Update
from bot.host.refusal import Refusal
from bot.store.database import Store
from bot.store.rows.matches import DIRECT, GUEST, First, Match, Seat
from bot.store.rows.people import Member

MOST_GAMES = 50  # unfinished games and challenges for one person in one server


async def all_present(host: Host, match: Match, actor: Actor) -> bool:
    """Whether the actor's opponents are all in their servers, by fresh answers.

    Anyone who has gone is taken out of everything by this, and the operation starts again.
    """
    for seat in match.people:
        if seat.user_id != actor.user_id and not await guards.is_member(
            host, seat.guild_id, seat.user_id or 0
        ):
            return False
    return True


def require_open(change: Change, match: Match) -> None:
    if match.status == "open" and (match.deadline or 0) <= change.clock_time(match):
        raise Refusal("challenge-closed", why="expired")
    if match.status != "open":
        why = match.reason if match.status == "dropped" else "started"
        raise Refusal("challenge-closed", why=why or "")


async def sit(
    change: Change, match: Match, seat: Seat, member: Member, place: Place | None = None
) -> Update | Match:
    """Seat someone, and start the game if it is full. The first from a server brings its `place`.

    Returns the first board or else the match, as it is in their server.
    """
    if seat.accepted:
        raise Refusal("already-accepted", title=f"#{match.id}")
    await _require_room(change, member)
    await require_no_ban(change, match, member)
    arriving = member.guild_id not in (GUEST, *(s.guild_id for s in match.in_each_server()))
    local, seat.guild_id = match.in_server(member.guild_id), member.guild_id
    if arriving:
        assert place is not None
        await guards.admit(change, member.guild_id, place, place.lacks_to_post)
        match.move_to(*place.for_match)
    elif local.guild_id == member.guild_id != match.guild_id:  # they share their server's channel
        match.move_to(local.guild_id, local.channel_id, local.parent_id, local.audience_id)
    seat.user_id, seat.accepted, seat.member = member.user_id, True, member
    seat.person = await change.people.get(member.user_id)
    invitations.accepted(change, match, seat)
    if all(each.accepted for each in match.seats):
        return await _start(change, match, seat)
    local = match.in_server(member.guild_id)
    if arriving:
        await needs_thread(change, local)  # refused now, and not when the table is full
        notices.in_channel(change, local, notices.Invitation(), change.replying)
    change.matches.save(match)
    return local


async def require_no_ban(change: Change, match: Match, member: Member) -> None:
    """Nobody appears in a server that has banned them, even from another server."""
    await guards.require_not_banned(change, member)
    if not await without_bans(change, member.guild_id, member.user_id, [match]):
        raise Refusal("they-cannot-play")


async def without_bans(
    store: Store, guild_id: int, user_id: int, matches: list[Match]
) -> list[Match]:
    """Those that someone could join from a server, with nobody banned from any of its servers."""
    tables = [
        {(guild_id, user_id), *((s.guild_id, s.user_id or 0) for s in m.people)} for m in matches
    ]
    everyone = set().union(*tables)
    bans = await store.moderation.banned_among({g for g, _ in everyone}, {u for _, u in everyone})
    return [
        match
        for match, table in zip(matches, tables, strict=True)
        if not any((server, person) in bans for server, _ in table for _, person in table)
    ]


async def _start(change: Change, match: Match, last: Seat) -> Update | Match:
    everywhere = match.in_each_server()
    threaded = [local for local in everywhere if await needs_thread(change, local)]
    match.status, match.pooled = "live", len(everywhere) > 1
    await _close(change, match)
    if not threaded:
        return await progress.open_board(change, match, last, "start")
    for local in threaded:
        match.set_trouble(local.guild_id, "thread")
        views.leave_channel(change, match, local.guild_id)
        notices.thread(change, local)
    change.matches.save(match)
    return match.in_server(last.guild_id)


async def needs_thread(change: Change, local: Match) -> bool:
    if local.channel_id is None:
        return False
    busy = await change.matches.live_in(local.channel_id) is not None
    if busy and local.parent_id is None:
        raise Refusal("dm-busy" if local.guild_id == DIRECT else "channel-busy")
    server = await change.people.server(local.guild_id)
    return busy or (server.threads and local.channel_id == local.parent_id)


async def _require_room(change: Change, member: Member) -> None:
    taken = [
        seat
        for match in await change.matches.active_for(member.user_id)
        if not match.competition and (seat := match.seat_of(member.user_id))
        if seat.accepted and seat.guild_id == member.guild_id
    ]
    if len(taken) >= MOST_GAMES:
        raise Refusal("too-many-games", limit=MOST_GAMES)


async def leave(
    change: Change, match: Match, seat: Seat, declining: bool = False, reason: str = "cancelled"
) -> None:
    """A challenge ends when someone whom it names leaves, or the last of those who sought it."""
    if seat.number == match.challenger:
        seekers = [s for s in match.people if s is not seat and s.came in get_args(First)]
        if not seekers:
            await drop(change, match, reason)
            return
        match.challenger = seekers[0].number
    elif seat.came is None:
        match.ended_by = seat.number
        await drop(change, match, "declined" if declining else reason)
        return
    refresh_posts(change, match)
    change.standing_seeks.wake([seat], change.now)
    if match.people_in(seat.guild_id) == [seat]:
        views.leave_channel(change, match, seat.guild_id)
    match.seats[seat.number] = Seat(match_id=match.id, number=seat.number, bank=seat.bank)
    _find_home(match)
    change.matches.save(match)


def _find_home(match: Match) -> None:
    """A challenge and its open seats belong to a server in which someone has a seat."""
    if not match.people_in(match.guild_id):
        heir = match.in_server(match.challenger_seat.guild_id)
        match.move_to(heir.guild_id, None, None, None)  # from its seats, to the match itself
        match.guild_id = heir.guild_id
        match.move_to(heir.guild_id, heir.channel_id, heir.parent_id, heir.audience_id)
    for seat in match.seats:
        seat.guild_id = match.guild_id if seat.open else seat.guild_id


async def withdraw_server(change: Change, match: Match, guild_id: int, reason: str) -> None:
    """Take one server out of a challenge. It goes on for any other whose member sought it."""
    if len(match.in_each_server()) == 1:
        await drop(change, match, reason)
    for seat in match.people_in(guild_id):
        if match.status == "open":
            await leave(change, match, seat, reason=reason)


async def drop(change: Change, match: Match, reason: str) -> None:
    match.status, match.reason = "dropped", reason
    for seat in match.seats:
        seat.active = False
    await _close(change, match)
    change.matches.save(match)
    refresh_posts(change, match)


async def _close(change: Change, match: Match) -> None:
    match.running_since = match.deadline = match.remind_at = None
    change.access.remove_guest_links(match.id)
    change.standing_seeks.wake(match.people, change.now)
    await posts.retire(change, match.id, "invitation", posts.Edit())


def refresh_posts(change: Change, match: Match, but_in: int | None = None) -> None:
    """Owe an edit to the challenge's message in each channel, `but_in` one that a reply edits."""
    for local in match.in_each_server():
        if local.channel_id != but_in:
            refresh_post(change, local)


def refresh_post(change: Change, local: Match) -> None:
    if local.message_id and not local.version:  # from then on, the message is a board
        edit = notices.ChallengeEdit(channel=local.channel_id or 0, message=local.message_id)
        edit.lane = f"challenge:{local.id}:{local.guild_id}"
        edit.subject, edit.guild_id = local.id, local.guild_id
        change.outbox.add(edit)
