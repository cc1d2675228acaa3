"""The one path by which a match changes: log, clock, result, ratings and notices, together."""

import logging
from collections.abc import Sequence

from bot.host.core import Change
from bot.host.matches import notices, planned_replies, posts
from bot.host.matches.notices import Update
from bot.host.positions import Position
from bot.host.timing import clocks
from bot.store.rows.matches import LogEntry, Match, Seat
from games import referee
from games.protocol import Event, Outcome, State

log = logging.getLogger(__name__)


async def move(change: Change, match: Match, line: str, state: State) -> Update:
    """Record the move of the seat on turn, which led to `state`, and any replies planned to it."""
    mover = match.on_turn
    assert mover is not None
    plans = await planned_replies.tracker(change, match, state)
    events: list[Event] = []
    turn: tuple[str, State] | None = line, state
    seat, turns = mover, 0
    while turn:
        # A draw offer stands through the moves of those who want it, and of those who planned
        # theirs before they could have seen it.
        if match.offer and not (match.offer == "draw" and (seat.agrees or turns)):
            await posts.close_offer(change, match, "moved", by=seat.number)
        plans.advance(turn[1])
        position = _append(
            change, match, [_spend_turn(change, match, seat, turn[0])], turn[1], plans
        )
        events += position.events
        seat, turn, turns = match.seats[position.state.turn], plans.reply(), turns + 1
    plans.save(change, match)
    # After a planned reply the mover has news too.
    actor = None if mover.computer or turns > 1 else mover
    position = Position(position.state, tuple(events))
    return await publish(change, match, position, actor, keep_offer=True)


def _spend_turn(change: Change, match: Match, seat: Seat, line: str) -> LogEntry:
    logged = LogEntry(match_id=match.id, seq=match.seq, text=line, seat=seat.number, bank=seat.bank)
    clocks.stop(match, change.clock_time(match))
    if seat.bank is not None:
        seat.bank = clocks.Clock.stored(match.clock).after_move(seat.bank)
    seat.moves += 1
    return logged


async def declare(change: Change, match: Match, line: str, actor: Seat | None = None) -> Update:
    """Record a resignation, a timeout or an agreed draw."""
    before = match.on_turn
    planned_replies.drop(change, match)
    line, state = referee.apply_line(match.rules, (await change.position(match)).state, line)
    position = _append(
        change, match, [LogEntry(match_id=match.id, seq=match.seq, text=line)], state
    )
    if position.state.outcome:
        return await publish(change, match, position, actor)
    # Whoever stays on turn has been told already. Whoever has just dropped out has not.
    now_on_turn = match.seats[position.state.turn]
    alert = [] if now_on_turn is before else [now_on_turn]
    alert += [s for s in match.seats if s.active and s.number not in position.state.playing]
    return await publish(change, match, position, actor, [s for s in alert if s is not actor])


async def resign(change: Change, match: Match, seat: Seat, actor: Seat | None = None) -> Update:
    return await declare(change, match, referee.departure(referee.RESIGN, seat.number), actor)


async def open_board(change: Change, match: Match, actor: Seat | None, why: str) -> Update:
    """Begin a game, or go on with it after a pause. A new game makes its first roll here."""
    match.paused, draft = None, match.draft
    state = (await change.position(match)).state
    rolled = _append(change, match, [], state) if match.version == 0 else Position(state, ())
    position = Position(rolled.state, (Event(why), *rolled.events))
    others = [seat for seat in match.seats if seat.active and seat is not actor]
    update = await publish(change, match, position, actor, alert=others)
    if draft:  # with no time on it, so it is shown again before it is played
        match.draft = draft
        change.matches.save(match)
    if await change.host.competition_of(match).is_paused(change, match):
        hold(change, match)
    return update


def hold(change: Change, match: Match) -> None:
    """Pause a game with its competition. One that is paused already is held when that ends."""
    if match.status == "live" and not match.paused and not clocks.has_run_out(change, match):
        clocks.stop(match, change.clock_time(match))
        match.paused = "event"
        change.matches.save(match)
        change.views.correct_at(match.id, change.now)


async def abort(change: Change, match: Match, reason: str, actor: Seat | None = None) -> Update:
    """End a game with no result."""
    state = (await change.position(match)).state
    await _finish(change, match, None, reason)
    return await publish(change, match, Position(state, ()), actor)


def _append(
    change: Change,
    match: Match,
    entries: list[LogEntry],
    state: State,
    plans: planned_replies.PlanTracker | None = None,
) -> Position:
    """Append to the log, and then the chance events and forced passes that follow."""
    events = state.events if entries else ()
    for text, after in referee.automatic(state, change.host.random):
        entries.append(LogEntry(match_id=match.id, seq=match.seq + len(entries), text=text))
        state, events = after, (*events, *after.events)
        if plans:
            plans.undergo(text, after)
    change.matches.append(entries)
    match.seq += len(entries)
    return Position(state, events)


async def publish(
    change: Change,
    match: Match,
    position: Position,
    actor: Seat | None,
    alert: Sequence[Seat] | None = None,
    keep_offer: bool = False,
) -> Update:
    """Save a match in a new position, and owe its board.

    The `actor` is the person who brought it about. By default the next player is alerted, or
    everyone if the game has ended; never the actor.
    """
    state = position.state
    if match.status == "live" and state.outcome:
        await _finish(change, match, state.outcome, state.outcome.reason)
    elif match.status == "live":
        clocks.stop(match, change.clock_time(match))
        match.turn = state.turn
    match.version, match.idle_since = match.version + 1, change.now
    someone_left = any(s.active and s.number not in state.playing for s in match.seats)
    for seat in match.seats:
        seat.active = match.status == "live" and seat.number in state.playing
    if someone_left and match.pooled and match.status == "live":
        match.sum_up_trouble()
    clocks.start(match, change.now)  # in a channel, not until the board has been shown
    match.thinking = bool(match.on_turn and match.on_turn.computer and not match.paused)
    match.draft = match.draft_at = match.refused_offer = None
    if match.status != "live":
        await posts.close_offer(change, match, "over")
    elif someone_left or not keep_offer:
        await posts.close_offer(change, match, "overtaken")
    by_dm = match.stranded or match.channel_id is None
    if by_dm or any(s.person.pings in ("dm", "digest") for s in match.seats):
        await posts.retire(change, match.id, "board", posts.Edit())
    change.matches.save(match)
    change.positions[match.id] = match.version, position
    if alert is None:
        concerned = [match.on_turn] if match.on_turn else match.seats
        alert = [seat for seat in concerned if seat is not actor]
    return notices.board(change, match, position, alert)


async def _finish(change: Change, match: Match, outcome: Outcome | None, reason: str) -> None:
    """Every game ends here, whatever ended it, and only once."""
    if match.status != "live":
        return
    clocks.stop(match, change.clock_time(match))
    planned_replies.drop(change, match)
    match.status = "over" if outcome else "aborted"
    match.turn, match.paused, match.ended_at, match.reason = None, None, change.now, reason
    log.info("Game %d (%s) ends after %d lines: %s", match.id, match.game, match.seq, reason)
    if outcome:
        for seat, rank in zip(match.seats, outcome.ranks, strict=True):
            seat.rank = rank
    for feature in change.host.features:
        await feature.match_ended(change, match)
    await change.host.competition_of(match).record(change, match)
