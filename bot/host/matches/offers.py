"""Undos and draws. Each needs everyone's consent, and lapses at a move that goes against it."""

from typing import Literal

from bot.host import notices
from bot.host.core import Change, Host, Position, Refusal
from bot.host.matches import deadlines, planned_replies, posts, progress
from bot.host.matches.play import playing_seat
from bot.host.notices import Update
from bot.host.timing import clocks
from bot.store.database import Store
from bot.store.rows.matches import LogEntry, Match, Seat
from bot.store.rows.posts import Posted
from games import referee
from games.protocol import Event

Kind = Literal["undo", "draw"]


async def propose(
    host: Host, seen: Match, user_id: int, kind: Kind, *, replying: bool = False
) -> Update | Match:
    """Returns the match with the offer open, or the new board if nobody else need agree."""
    async with deadlines.in_time(host, seen, replying) as (change, match):
        seat = playing_seat(match, user_id)
        if kind == "undo":
            await _undoable(change, match, seat)
        elif not match.rules.draws:
            raise Refusal("no-draws", game=match.game)
        elif any(other.computer and other.active for other in match.seats):
            raise Refusal("computer-plays-on")
        if match.offer is None:
            match.offer, match.offered_by, match.offer_version = kind, seat.number, match.version
            for other in undecided(match):
                if other is not seat and notices.way(match, other) == "dm":
                    notices.by_dm(change, match, other, "offer")
        elif seat.agrees or (match.offer, kind) != ("draw", "draw"):  # two draw offers agree
            raise Refusal("offer-pending")
        result = await _agree(change, match, seat)
        if isinstance(result, Match):
            notices.offer(change, match)
        return result


async def answer(
    host: Host,
    seen: Match,
    user_id: int,
    offer: tuple[str, int],
    agrees: bool,
    *,
    replying: bool = False,
) -> Update | Match:
    """Answer the offer (kind, asker) that a button stands for. A no, from anyone, closes it."""
    async with deadlines.in_time(host, seen, replying) as (change, match):
        seat = playing_seat(match, user_id)
        if (match.offer, match.offered_by) != offer:
            raise Refusal("stale")
        if agrees:
            if seat.agrees:
                raise Refusal("already-agreed")
            return await _agree(change, match, seat)
        why = "withdrawn" if seat.number == match.offered_by else "declined"
        await posts.close_offer(change, match, why, by=seat.number)
        change.matches.save(match)
        return match


async def note_post(
    host: Host, seen: Match, channel_id: int, message_id: int, to: Seat | None = None
) -> None:
    """An offer's question has been put: in a channel, or by DM `to` one player."""
    post = Posted(
        match_id=seen.id,
        topic="offer",
        seat=to.number if to else seen.offered_by or 0,
        private=to is not None,
        channel_id=channel_id,
        message_id=message_id,
        version=seen.offer_version or 0,
    )
    await posts.note(host, post, offer=seen.offer, asker=seen.offered_by)


def undecided(match: Match) -> list[Seat]:
    return [seat for seat in match.people if seat.active and not seat.agrees]


async def _agree(change: Change, match: Match, seat: Seat) -> Update | Match:
    seat.agrees = True
    if undecided(match):
        change.matches.save(match)
        return match
    kind, asker = match.offer, match.seats[match.offered_by or 0]
    await posts.close_offer(change, match, "agreed")
    if kind == "draw":
        return await progress.declare(change, match, referee.DRAW, actor=seat)
    return await _undo(change, match, asker, actor=seat)


async def at_stake(store: Store, match: Match) -> list[LogEntry]:
    """Every line that the open offer would erase."""
    asker = match.seats[match.offered_by or 0]
    return await store.matches.last_turn(asker) if match.offer == "undo" else []


async def _undoable(change: Change, match: Match, asker: Seat) -> list[LogEntry]:
    if match.rated:
        raise Refusal("undo-rated")
    lines = await change.matches.last_turn(asker)
    if not lines:
        raise Refusal("undo-nothing")
    if any(line.text.startswith((referee.RESIGN, referee.TIMEOUT)) for line in lines):
        raise Refusal("undo-departure")
    return lines


async def _undo(change: Change, match: Match, asker: Seat, actor: Seat) -> Update:
    """Go back to the asker's last turn, with every clock as it stood when that turn began."""
    lines = await _undoable(change, match, asker)
    if waiting := match.on_turn:
        unspent = waiting.bank
        clocks.stop(match, change.clock_time(match))
        waiting.bank = unspent
    for line in reversed(lines):
        if line.seat is not None:
            match.seats[line.seat].bank = line.bank
            match.seats[line.seat].moves -= 1
    planned_replies.drop(change, match)
    match.seq = lines[0].seq
    change.matches.truncate(match.id, match.seq)
    earlier = await change.replay(match)
    events = (Event("undo", asker.number),)
    return await progress.publish(change, match, Position(earlier.state, events), actor)
