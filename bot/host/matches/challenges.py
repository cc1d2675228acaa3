"""Challenges: making, accepting and dropping them, and starting the game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, get_args

from bot.host import guards
from bot.host.actor import Actor, System
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import notices, progress, seeks, views, visibility
from bot.host.matches.notices import Update
from bot.host.matches.terms import Terms, new_match
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.store.rows.matches import DIRECT, Match, Seat
from bot.store.rows.people import Member
from bot.store.rows.views import View
from games.ai import LEVELS

CHALLENGE_LIFE = DAY  # if it names everyone
MOST_GAMES = 50  # unfinished games and challenges for one person in one server

First = Literal["me", "opponent", "random"]


@operation
async def challenge(
    host: Host,
    actor: Actor,
    place: Place | None,
    terms: Terms,
    *,
    invited: Sequence[Member] = (),
    computer: str | None = None,
    first: First = "random",
    replying: bool = False,
) -> Update | Match:
    """Returns the first board if the game starts now, and otherwise the match.

    One that is open to anyone joins another with the same terms, if there is one in a channel that
    the challenger can see. With no place, the game is played without a channel.
    """
    challenger = guards.member_here(actor)
    clock, options = str(Clock.parse(terms.clock)), terms.rules.hosted(terms.options)
    terms = replace(terms, clock=clock, options=options)
    user_ids = [member.user_id for member in (challenger, *invited)]
    free = terms.rules.seats - len(user_ids)
    if len(set(user_ids)) < len(user_ids):
        raise Refusal("same-player")
    if any(member.guild_id != challenger.guild_id for member in invited):
        raise Refusal("not-in-server")
    if challenger.guild_id == DIRECT and (invited or not computer):
        raise Refusal("dm-computer-only")
    if computer and computer not in LEVELS:
        raise Refusal("bad-choice", option="computer", allowed=", ".join(LEVELS))
    if free < 0:
        raise Refusal("too-many-players", game=terms.game)
    if computer and not free:
        raise Refusal("no-seat-for-computer")
    if computer and terms.rated:
        raise Refusal("computer-unrated")
    seats = [Seat(user_id=user_id) for user_id in user_ids]
    seats[0].came = first
    seats += [Seat(computer=computer, accepted=bool(computer)) for _ in range(free)]
    if first == "random":
        host.random.shuffle(seats)
    elif first == "opponent":
        seats.append(seats.pop(0))
    match = new_match(challenger.guild_id, terms, seats, host.now())
    if not await seeks.all_present(host, match, actor):
        raise Refusal("not-in-server")
    async with host.change(actor, replying=replying) as change:
        await guards.admit(change, match.guild_id, place, place.lacks_to_post if place else "")
        for member in invited:
            await change.remember(member)
        await change.remember(challenger, actor.language)
        if not (invited or computer) and (
            met := await seeks.counterpart(change, actor, match, first)
        ):
            match, seat = met
            seat.user_id, seat.came = challenger.user_id, first
            refresh_post(change, match)
            return await take_seat(change, match, challenger)
        return await post(change, match, place, challenger)


async def post(
    change: Change, match: Match, place: Place | None, challenger: Member
) -> Update | Match:
    """Store a new challenge, in a place that has admitted it."""
    if place:
        match.channel_id, match.parent_id = place.channel_id, place.threads_in
        match.audience_id = None if place.guild_id == DIRECT else place.audience.channel_id
    match.challenger = [seat.user_id for seat in match.seats].index(challenger.user_id)
    sought = any(seat.vacant for seat in match.seats)
    life = seeks.life(match) if sought else CHALLENGE_LIFE
    match.running_since, match.deadline = change.now, change.now + life
    await _needs_thread(change, match)
    result = await take_seat(change, await change.matches.add(match), challenger)
    if isinstance(result, Match) and result.status == "open":
        notices.in_channel(change, result, notices.Invitation(), change.replying)
        if sought:
            await seeks.call(change, result)
    return result


@operation
async def accept(
    host: Host, actor: Actor, seen: Match, *, replying: bool = False
) -> Update | Match:
    await visibility.require(host, actor, seen)
    member = await guards.require_member(host, actor, seen.guild_id)
    async with host.change(actor, replying=replying) as change:
        match = await change.matches.get(seen.id)
        # Anyone who has gone is taken out of the challenge by this, which is then read again.
        if match.status == "open" and not await seeks.all_present(host, match, actor):
            raise Refusal("not-in-server")
        await change.remember(member, actor.language)
        if not replying:
            refresh_post(change, match)
        return await take_seat(change, match, member)


async def take_seat(change: Change, match: Match, member: Member) -> Update | Match:
    _require_open(match, change.clock_time(match))
    vacant = (seat for seat in match.seats if seat.vacant)
    seat = match.seat_of(member.user_id) or next(vacant, None)
    if seat is None:
        raise Refusal("not-invited")
    if seat.accepted:
        raise Refusal("already-accepted", title=f"#{match.id}")
    await _require_room(change, member)
    seat.came = "accept" if seat.vacant else seat.came
    seat.user_id, seat.accepted, seat.member = member.user_id, True, member
    seat.person = await change.people.get(member.user_id)
    if all(each.accepted for each in match.seats):
        threaded = await _needs_thread(change, match)
        match.status = "live"
        match.running_since = match.deadline = None
        if not threaded:
            return await progress.open_board(change, match, seat, "start")
        views.leave_channel(change, match, match.guild_id)
        match.paused = "thread"
        notices.thread(change, match)
    change.matches.save(match)
    return match


async def _needs_thread(change: Change, match: Match) -> bool:
    if match.channel_id is None:
        return False
    busy = await change.matches.live_in(match.channel_id) is not None
    if busy and match.parent_id is None:
        raise Refusal("dm-busy" if match.guild_id == DIRECT else "channel-busy")
    server = await change.people.server(match.guild_id)
    return busy or (server.threads and match.channel_id == match.parent_id)


async def _require_room(change: Change, member: Member) -> None:
    taken = [
        match
        for match in await change.matches.active_for(member.user_id)
        if match.guild_id == member.guild_id and not match.competition
        if any(seat.accepted and seat.user_id == member.user_id for seat in match.seats)
    ]
    if len(taken) >= MOST_GAMES:
        raise Refusal("too-many-games", limit=MOST_GAMES)


def _require_open(match: Match, now: float) -> None:
    if match.status == "open" and (match.deadline or 0) <= now:
        raise Refusal("challenge-closed", why="expired")
    if match.status != "open":
        why = match.reason if match.status == "dropped" else "started"
        raise Refusal("challenge-closed", why=why or "")


@operation
async def turn_down(
    host: Host, actor: Actor, seen: Match, cancelling: bool, *, replying: bool = False
) -> Match:
    """The challenger cancels; anyone else with a seat declines, or backs out."""
    await visibility.require(host, actor, seen)
    async with host.change(actor) as change:
        match = await change.matches.get(seen.id)
        _require_open(match, change.clock_time(match))
        seat = match.seat_of(actor.user_id)
        is_challenger = seat is not None and seat.number == match.challenger
        if cancelling and not is_challenger:
            raise Refusal("not-challenger")
        if seat is None:
            raise Refusal("nothing-to-decline")
        leave(change, match, seat, refresh=not replying)
        return match


def leave(
    change: Change, match: Match, seat: Seat, refresh: bool = True, declining: bool = True
) -> None:
    """A challenge ends when someone whom it names leaves, or the last of those who sought it."""
    if seat.number == match.challenger:
        seekers = [s for s in match.people if s is not seat and s.came in get_args(First)]
        if not seekers:
            drop(change, match, "cancelled", refresh)
            return
        match.challenger = seekers[0].number
    elif seat.came is None:
        match.ended_by = seat.number
        drop(change, match, "declined" if declining else "cancelled", refresh)
        return
    match.seats[seat.number] = Seat(
        match_id=match.id, number=seat.number, bank=seat.bank, guild_id=seat.guild_id
    )
    change.matches.save(match)
    if refresh:
        refresh_post(change, match)


def drop(change: Change, match: Match, reason: str, refresh: bool = True) -> None:
    match.status, match.reason = "dropped", reason
    match.running_since = match.deadline = None
    for seat in match.seats:
        seat.active = False
    change.matches.save(match)
    if refresh:
        refresh_post(change, match)


@operation
async def note_post(host: Host, system: System, posted: Match, message_id: int) -> None:
    """A challenge has been posted in its channel. It may have been answered in the meantime."""
    async with host.change(system) as change:
        change.outbox.clear_kind(notices.lane(posted), notices.Invitation.kind)
        if (await change.matches.get(posted.id)).status != "open":
            refresh_post(change, replace(posted, message_id=message_id))
        elif posted.channel_id:
            view = View(match_id=posted.id, address=posted.channel_id, message_id=message_id)
            change.views.save(view)


def refresh_post(change: Change, match: Match) -> None:
    if match.message_id and not match.version:  # from then on, the message is a board
        edit = notices.ChallengeEdit(channel=match.channel_id or 0, message=match.message_id)
        edit.lane, edit.subject, edit.guild_id = f"challenge:{match.id}", match.id, match.guild_id
        change.outbox.add(edit)
