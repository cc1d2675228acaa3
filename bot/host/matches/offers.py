"""Undos and draws. Each needs everyone's consent, and lapses at a move that goes against it."""

from typing import Literal

from bot.host.actor import Player, System
from bot.host.core import Change, Host
from bot.host.matches import actions, deadlines, notices, planned_replies, posts, progress
from bot.host.matches.notices import Update
from bot.host.matches.play import acting_seat
from bot.host.operations import operation
from bot.host.positions import Position
from bot.host.refusal import Refusal
from bot.host.timing import clocks
from bot.store.database import Store
from bot.store.rows.matches import LogEntry, Match, Seat
from bot.store.rows.posts import Posted
from games import referee
from games.protocol import Event

Kind = Literal["undo", "draw"]


@operation
async def propose(
    host: Host, actor: Player, seen: Match, kind: Kind, *, replying: bool = False
) -> Update | Match:
    """Returns the match with the offer open, or the new board if nobody else need agree."""
    await acting_seat(host, actor, seen, kind)
    async with deadlines.in_time(host, actor, seen, replying) as (change, match):
        seat = actions.seat_for(match, actor.user_id, kind)
        if kind == "undo":
            await _undoable(change, seat)
        if match.offer is None:
            match.refused_offer = None
            match.offer, match.offered_by, match.offer_version = kind, seat.number, match.version
            for other in undecided(match):
                if other is not seat and notices.way(match, other) == "dm":
                    notices.by_dm(change, match, other, "offer")
        result = await _agree(change, match, seat)
        if isinstance(result, Match):
            notices.offer(change, match)
        return result


@operation
async def answer(
    host: Host,
    actor: Player,
    seen: Match,
    offer: tuple[str, int],
    agrees: bool,
    *,
    replying: bool = False,
) -> Update | Match:
    """Answer the offer (kind, asker) that a button stands for. A no, from anyone, closes it."""
    await acting_seat(host, actor, seen, "answer")
    async with deadlines.in_time(host, actor, seen, replying) as (change, match):
        seat = actions.seat_for(match, actor.user_id, "answer")
        if (match.offer, match.offered_by) != offer:
            raise Refusal("stale")
        if agrees:
            if seat.agrees:
                raise Refusal("already-agreed")
            return await _agree(change, match, seat)
        why = "withdrawn" if seat.number == match.offered_by else "declined"
        await posts.close_offer(change, match, why, by=seat.number)
        match.refused_offer = [*offer, why, seat.number]
        change.matches.save(match)
        return notices.for_actor(change, match)


@operation
async def note_post(
    host: Host,
    system: System,
    seen: Match,
    channel_id: int,
    message_id: int,
    to: Seat | None = None,
) -> None:
    """An offer's question has been put: in a channel, or by DM `to` one player."""
    asker = seen.seats[seen.offered_by or 0]
    local = (seat for seat in (asker, *seen.seats) if seat.guild_id == seen.guild_id)
    post = Posted(
        match_id=seen.id,
        topic="offer",
        seat=(to or next(local)).number,
        private=to is not None,
        channel_id=channel_id,
        message_id=message_id,
        version=seen.offer_version or 0,
    )
    async with host.change(system) as change:
        match = await change.matches.get(seen.id)
        holds = post.version == match.offer_version and not match.seats[post.seat].vacant
        await posts.keep(change, post, holds, posts.Edit(offer=seen.offer, asker=seen.offered_by))


def undecided(match: Match) -> list[Seat]:
    return [seat for seat in match.people if seat.active and not seat.agrees]


async def _agree(change: Change, match: Match, seat: Seat) -> Update | Match:
    seat.agrees = True
    if undecided(match):
        change.matches.save(match)
        return notices.for_actor(change, match)
    kind, asker = match.offer, match.seats[match.offered_by or 0]
    await posts.close_offer(change, match, "agreed")
    if kind == "draw":
        return await progress.declare(change, match, referee.DRAW, actor=seat)
    return await _undo(change, match, asker, actor=seat)


async def at_stake(store: Store, match: Match) -> list[LogEntry]:
    """All that the open offer would erase from the log."""
    asker = match.seats[match.offered_by or 0]
    return await store.matches.last_turn(asker) if match.offer == "undo" else []


@operation
async def would_erase(host: Host, system: System, match: Match) -> list[LogEntry]:
    """As `at_stake`, for wording the question."""
    return await at_stake(host.read, match)


async def _undoable(change: Change, asker: Seat) -> list[LogEntry]:
    entries = await change.matches.last_turn(asker)
    if any(entry.text.startswith((referee.RESIGN, referee.TIMEOUT)) for entry in entries):
        raise Refusal("undo-departure")
    return entries


async def _undo(change: Change, match: Match, asker: Seat, actor: Seat) -> Update:
    """Go back to the asker's last turn, with every clock as it stood when that turn began."""
    entries = await _undoable(change, asker)
    if waiting := match.on_turn:
        unspent = waiting.bank
        clocks.stop(match, change.clock_time(match))
        waiting.bank = unspent
    for entry in reversed(entries):
        if entry.seat is not None:
            match.seats[entry.seat].bank = entry.bank
            match.seats[entry.seat].moves -= 1
    planned_replies.drop(change, match)
    match.seq = entries[0].seq
    change.matches.truncate(match.id, match.seq)
    earlier = await change.replay(match)
    events = (Event("undo", asker.number),)
    return await progress.publish(change, match, Position(earlier.state, events), actor)
