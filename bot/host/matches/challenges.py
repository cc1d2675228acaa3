"""Challenges: making them, and the buttons on their message."""

from collections.abc import Sequence
from dataclasses import replace

from bot.host import guards
from bot.host.actor import Actor, Player, System
from bot.host.core import Change, Host
from bot.host.directory import Place
from bot.host.matches import calls, invitations, notices, seating, seeks, visibility
from bot.host.matches.notices import Update
from bot.host.matches.terms import Opening, Terms, life, new_match
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.rows.matches import DIRECT, GUEST, First, LogEntry, Match, Seat
from bot.store.rows.people import Member, Server
from bot.store.rows.views import View
from games.ai import LEVELS


@operation
async def challenge(
    host: Host,
    actor: Actor,
    place: Place | None,
    terms: Terms,
    *,
    invited: Sequence[Member] = (),
    computer: str | None = None,
    guest: bool = False,
    anywhere: bool = False,
    standing: bool = False,
    first: First = "random",
    replying: bool = False,
) -> Update | Match:
    """Returns the first board if the game starts now, and otherwise the match.

    The seats that name nobody go to the `computer`, or are kept for a `guest`; with both, one is
    kept. With neither it is a seek, which joins another that has the same terms if it can. With no
    place, the game is played without a channel.
    """
    challenger, terms = await guards.require_present(host, actor, place), terms.hosted()
    seats = _seats(challenger, invited, terms, computer, guest)
    seats[0].came, seats[0].standing = first, standing
    if opening := terms.opening:
        seats = _in_opening(opening, seats)
    elif first == "random":
        host.random.shuffle(seats)
    elif first == "opponent":
        seats.append(seats.pop(0))
    match = new_match(challenger.guild_id, terms, seats, host.now())
    match.pooled = anywhere
    if anywhere and not any(seat.open for seat in seats):
        raise Refusal("anywhere-no-seat")
    if not await seating.all_present(host, match, actor):
        raise Refusal("not-in-server")
    async with host.change(actor, replying=replying) as change:
        await admit(change, match, place)
        for member in invited:
            await change.remember(member)
        await change.remember(challenger, actor.language)
        if place:
            change.people.note_channel(challenger, place.lobby_id)
        if not (invited or computer or guest) and (
            met := await seeks.meet(change, actor, challenger, match, place)
        ):
            return met
        return await post(change, match, challenger, opening)


def _seats(
    challenger: Member, invited: Sequence[Member], terms: Terms, computer: str | None, guest: bool
) -> list[Seat]:
    user_ids = [member.user_id for member in (challenger, *invited)]
    free = terms.rules.seats - len(user_ids) - guest
    if len(set(user_ids)) < len(user_ids):
        raise Refusal("same-player")
    if any(member.guild_id != challenger.guild_id for member in invited):
        raise Refusal("not-in-server")
    if challenger.guild_id == DIRECT and (invited or guest or not computer):
        raise Refusal("dm-computer-only")
    if computer and computer not in LEVELS:
        raise Refusal("bad-choice", option="computer", allowed=", ".join(LEVELS))
    if guest and free < bool(computer):
        raise Refusal("no-seat-for-guest")
    if free < 0:
        raise Refusal("too-many-players", game=terms.game)
    if computer and not free:
        raise Refusal("no-seat-for-computer")
    if terms.rated and (computer or guest):
        raise Refusal("guest-unrated") if guest else Refusal("computer-unrated")
    seats = [Seat(user_id=user_id) for user_id in user_ids]
    seats += [Seat(guild_id=GUEST) for _ in range(guest and (1 if computer else free + 1))]
    left = terms.rules.seats - len(seats)
    return seats + [Seat(computer=computer, accepted=bool(computer)) for _ in range(left)]


def _in_opening(opening: Opening, seats: list[Seat]) -> list[Seat]:
    if any(seat.open for seat in seats):
        raise Refusal("opening-names-nobody")
    if not all(seat.computer for seat in seats[len(opening.position.state.playing) :]):
        raise Refusal("opening-seat-out")
    return [seats[opening.seats.index(number)] for number in range(len(seats))]


async def admit(change: Change, match: Match, place: Place | None) -> None:
    """Give a new challenge its place in one server, if that server allows it there."""
    guild_id = place.guild_id if place and match.people_in(place.guild_id) else match.guild_id
    await guards.admit(change, guild_id, place, place.lacks_to_post if place else "")
    require_allowed(await change.people.server(guild_id), match)
    if place:
        match.move_to(*place.for_match)


def require_allowed(server: Server, match: Match) -> None:
    if match.pooled and not server.pool:
        raise Refusal("pool-off")
    if any(seat.guild_id == GUEST for seat in match.seats) and not server.admits_guests:
        raise Refusal("guests-off", watching=int(server.watching))


async def post(
    change: Change, match: Match, challenger: Member, opening: Opening | None = None
) -> Update | Match:
    """Store a new challenge, in places that have admitted it."""
    people = [seat.user_id for seat in match.seats]
    await invitations.require_no_block(change, challenger.user_id, people)
    match.challenger = people.index(challenger.user_id)
    match.running_since, match.deadline = change.now, change.now + life(match)
    for local in match.in_each_server():
        await seating.needs_thread(change, local)  # refused now, and not when it is accepted
    log = opening.log if opening else ()
    match.seq = match.opening_seq = len(log)
    match = await change.matches.add(match)
    change.matches.append(
        [LogEntry(match_id=match.id, seq=n, text=text, seat=by) for n, (text, by) in enumerate(log)]
    )
    if opening:  # or it would be replayed from rows that a second try of this change takes back
        change.positions[match.id] = match.version, opening.position
    result = await seating.sit(change, match, match.challenger_seat, challenger)
    if match.status == "open":
        await invitations.send(change, match, challenger.user_id)
        for local in match.in_each_server() if is_posted(match) else ():
            replying = change.replying and local.guild_id == challenger.guild_id
            notices.in_channel(change, local, notices.Invitation(), replying)
        await calls.make(change, match)
    return result


def is_posted(match: Match) -> bool:
    """One that waits only for guests to come by their links is nobody else's business."""
    awaited = [seat for seat in match.seats if not seat.accepted]
    return not all(seat.vacant and seat.guild_id == GUEST for seat in awaited)


@operation
async def accept(
    host: Host, actor: Player, seen: Match, *, replying: bool = False
) -> Update | Match:
    await visibility.require(host, actor, seen)
    own = seen.seat_of(actor.user_id)
    member = await guards.require_member(host, actor, (own or seen).guild_id)
    async with host.change(actor, replying=replying) as change:
        match = await change.matches.get(seen.id)
        if match.status == "open" and not await seating.all_present(host, match, actor):
            raise Refusal("not-in-server")
        seating.require_open(change, match)
        seat = match.seat_of(actor.user_id) or await seeks.open_seat(change, match, member)
        if seat is None:
            raise Refusal("not-invited")
        await change.remember(member, actor.language)
        if channel_id := match.in_server(member.guild_id).channel_id:
            change.people.note_channel(member, channel_id)
        seating.refresh_posts(change, match, but_in=actor.channel_id if replying else None)
        return await seating.sit(change, match, seat, member)


@operation
async def turn_down(host: Host, actor: Player, seen: Match, cancelling: bool) -> Match:
    """The challenger cancels; anyone else with a seat declines, or backs out."""
    await visibility.require(host, actor, seen)
    async with host.change(actor) as change:
        match = await change.matches.get(seen.id)
        seating.require_open(change, match)
        seat = match.seat_of(actor.user_id)
        if cancelling and not (seat and seat.number == match.challenger):
            raise Refusal("not-challenger")
        if seat is None:
            raise Refusal("nothing-to-decline")
        if seat.standing:  # or it would be back at once
            change.standing_seeks.remove(seat.user_id, seat.guild_id, match.game)
        await seating.leave(change, match, seat, declining=True)
        return visibility.in_or_outside(match, seat.guild_id)


@operation
async def open_to_pool(host: Host, actor: Actor, seen: Match) -> Update | Match:
    """Put one's waiting seek in the pool, where it may meet another at once."""
    await visibility.require(host, actor, seen)
    member = await guards.require_member(host, actor, seen.guild_id)
    place = await guards.find_place(host, seen.guild_id, seen.channel_id or 0)
    async with host.change(actor) as change:
        match = await change.matches.get(seen.id)
        seating.require_open(change, match)
        if match.challenger_seat.user_id != actor.user_id:
            raise Refusal("not-your-seek")
        if not (match.pooled or seeks.may_enter_pool(match)):
            raise Refusal("others-are-seated")
        match.pooled = True
        require_allowed(await change.people.server(member.guild_id), match)
        change.matches.save(match)
        seating.refresh_posts(change, match)
        if len(match.people) == 1 and place:
            return await seeks.meet(change, actor, member, match, place) or match
        return match.in_server(member.guild_id)


@operation
async def note_post(host: Host, system: System, posted: Match, message_id: int) -> None:
    """A challenge has been posted in one of its channels. It may have changed in the meantime."""
    async with host.change(system) as change:
        change.outbox.clear_kind(notices.lane(posted), notices.Invitation.kind)
        match = await change.matches.get(posted.id)
        stands = match.status == "open" and match.people_in(posted.guild_id)
        if stands and posted.channel_id:
            view = View(match_id=posted.id, address=posted.channel_id, message_id=message_id)
            change.views.save(view)
        if not stands or [s.accepted for s in match.seats] != [s.accepted for s in posted.seats]:
            seating.refresh_post(change, replace(posted, message_id=message_id))
