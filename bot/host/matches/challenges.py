"""Challenges: making, accepting and dropping them, and starting the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from bot.host import guards, notices
from bot.host.core import Change, Host, Place, Refusal
from bot.host.matches import progress, seeks, views
from bot.host.notices import Update
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.store.rows.matches import DIRECT, Match, Seat
from bot.store.rows.people import Member
from games.ai import LEVELS
from games.catalog import rules_of
from games.protocol import Game, Options

CHALLENGE_LIFE = DAY  # if it names everyone
MOST_GAMES = 50  # unfinished games and challenges for one person in one server

First = Literal["me", "opponent", "random"]


@dataclass(frozen=True)
class Terms:
    game: str
    options: Options
    clock: str
    rated: bool = False
    rules_version: int | None = None  # by default, the newest

    @property
    def rules(self) -> Game:
        return rules_of(self.game, self.rules_version)


def new_match(guild_id: int, terms: Terms, seats: list[Seat], now: float) -> Match:
    """The terms' clock is in its stored form."""
    game = terms.rules
    for seat in seats:
        seat.bank = Clock.stored(terms.clock).base
    return Match(
        guild_id=guild_id,
        game=game.name,
        options=game.complete(terms.options),
        rules_version=game.rules_version,
        clock=terms.clock,
        rated=terms.rated,
        created_at=now,
        seats=seats,
    )


async def challenge(
    host: Host,
    place: Place | None,
    challenger: Member,
    terms: Terms,
    *,
    invited: Sequence[Member] = (),
    computer: str | None = None,
    first: First = "random",
    locale: str | None = None,
    replying: bool = False,
    can_see: Callable[[int], bool] = lambda channel_id: True,
) -> Update | Match:
    """Returns the first board if the game starts now, and otherwise the match.

    One that is open to anyone joins another with the same terms, if there is one in a channel that
    the challenger `can_see`. With no place, the game is played without a channel.
    """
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
    async with host.change(replying=replying) as change:
        for member in invited:
            await change.remember(member)
        await change.remember(challenger, locale)
        match = new_match(challenger.guild_id, terms, seats, change.now)
        if not (invited or computer) and (
            met := await seeks.counterpart(change, match, challenger.user_id, first, can_see)
        ):
            if place:
                await guards.require_allowed(change, match.guild_id, place)
            match, seat = met
            seat.user_id, seat.came = challenger.user_id, first
            _refresh_post(change, match)
            return await _accept(change, match, challenger)
        return await _post(change, match, place, challenger)


async def rematch(
    host: Host, place: Place | None, old: Match, member: Member, *, replying: bool = False
) -> Update | Match:
    """The same terms, with the seats rotated. If it has been asked for already, this accepts."""
    guards.require_same_server(old, member.guild_id)
    async with host.change(replying=replying) as change:
        old = await change.matches.get(old.id)
        if old.seat_of(member.user_id) is None:
            raise Refusal("not-playing")
        if old.status not in ("over", "aborted"):
            raise Refusal("rematch-unfinished")
        if old.ladder_id:
            raise Refusal("ladder-rematch")
        if any(seat.vacant for seat in old.seats):
            raise Refusal("rematch-gone")
        await change.remember(member)
        if asked := await change.matches.rematch_of(old.id):
            _refresh_post(change, asked)
            return await _accept(change, asked, member)
        seats = [
            Seat(user_id=seat.user_id, computer=seat.computer, accepted=bool(seat.computer))
            for seat in (*old.seats[1:], old.seats[0])
        ]
        terms = Terms(
            old.game, old.rules.hosted(old.options), old.clock, old.rated, old.rules_version
        )
        match = new_match(old.guild_id, terms, seats, change.now)
        match.rematch_of = old.id
        return await _post(change, match, place, member)


def place_of(match: Match) -> Place | None:
    """For a rematch that is asked for from outside the channel."""
    return Place(match.channel_id, match.parent_id, vetted=True) if match.channel_id else None


async def _post(
    change: Change, match: Match, place: Place | None, challenger: Member
) -> Update | Match:
    if place:
        await guards.require_allowed(change, match.guild_id, place)
        match.channel_id, match.parent_id = place.channel_id, place.parent_id
    match.challenger = [seat.user_id for seat in match.seats].index(challenger.user_id)
    sought = any(seat.vacant for seat in match.seats)
    life = seeks.life(match) if sought else CHALLENGE_LIFE
    match.running_since, match.deadline = change.now, change.now + life
    await _needs_thread(change, match)
    result = await _accept(change, await change.matches.add(match), challenger)
    if isinstance(result, Match) and result.status == "open":
        notices.invitation(change, result)
        if sought:
            await seeks.call(change, result)
    return result


async def accept(
    host: Host, match_id: int, member: Member, locale: str | None, *, replying: bool = False
) -> Update | Match:
    async with host.change(replying=replying) as change:
        await change.remember(member, locale)
        match = await change.matches.get(match_id)
        if not replying:
            _refresh_post(change, match)
        return await _accept(change, match, member)


async def _accept(change: Change, match: Match, member: Member) -> Update | Match:
    guards.require_same_server(match, member.guild_id)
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
        views.leave_home(change, match)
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
        if match.guild_id == member.guild_id and not match.in_competition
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


async def turn_down(
    host: Host, match_id: int, user_id: int, cancelling: bool, *, replying: bool = False
) -> Match:
    """The challenger cancels; anyone else with a seat declines, or backs out."""
    async with host.change() as change:
        match = await change.matches.get(match_id)
        _require_open(match, change.clock_time(match))
        seat = match.seat_of(user_id)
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
    match.seats[seat.number] = Seat(match_id=match.id, number=seat.number, bank=seat.bank)
    change.matches.save(match)
    if refresh:
        _refresh_post(change, match)


def drop(change: Change, match: Match, reason: str, refresh: bool = True) -> None:
    match.status, match.reason = "dropped", reason
    match.running_since = match.deadline = None
    for seat in match.seats:
        seat.active = False
    change.matches.save(match)
    if refresh:
        _refresh_post(change, match)


async def note_post(host: Host, posted: Match, message_id: int) -> None:
    """A challenge has been posted in its channel. It may have been answered in the meantime."""
    async with host.change() as change:
        change.outbox.clear_kind(notices.match_lane(posted.id), "invitation")
        if (await change.matches.get(posted.id)).status == "open":
            change.matches.shown(posted, message_id)
        else:
            _refresh_post(change, replace(posted, message_id=message_id))


def _refresh_post(change: Change, match: Match) -> None:
    if match.message_id and not match.version:  # from then on, the message is a board
        where = {"channel": match.channel_id, "message": match.message_id}
        notices.owe(change, f"challenge:{match.id}", "challenge", match.id, **where)
