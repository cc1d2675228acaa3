"""What players do in a game: move, or resign."""

from contextlib import suppress
from dataclasses import dataclass

from bot.host import deadlines, guards, progress
from bot.host.core import Host, Refusal
from bot.host.notices import Update
from bot.store.matches import Match, Seat
from bot.store.people import Member
from games import referee
from games.protocol import RulesError, State


@dataclass(frozen=True)
class Draft:
    """A first play that has not been made yet, because the turn could go on."""

    move: str


def playing_seat(match: Match, user_id: int) -> Seat:
    seat = match.seat_of(user_id)
    if match.status != "live":
        raise Refusal("game-over")
    if seat is None:
        raise Refusal("not-playing")
    if not seat.active:
        raise Refusal("eliminated")
    return seat


def seat_on_turn(match: Match, user_id: int) -> Seat:
    seat = playing_seat(match, user_id)
    if seat is not match.on_turn:
        raise Refusal("not-your-turn")
    return seat


async def move(
    host: Host,
    seen: Match,
    user_id: int,
    text: str,
    *,
    replying: bool = False,
    at: float | None = None,
) -> Update | Draft:
    """Play a move in the match as it was seen. Of two sent at once, the second finds it stale.

    With `replying`, here as in every operation, the caller undertakes to show the result itself.
    `at` is when the move reached the bot, which is when its clock stops.
    """
    at = host.now() if at is None else at
    seat_on_turn(seen, user_id)
    state = (await host.position(seen)).state
    line, after = _read(state, text, seen.draft)
    if state.follow_ups(line):
        return Draft(line)
    async with deadlines.in_time(host, seen, replying, at) as (change, match):
        return await progress.move(change, match, line, after)


def _read(state: State, text: str, draft: str | None) -> tuple[str, State]:
    """With a first play waiting, text is its second play if it can be, and else a new turn."""
    if draft is None:
        return state.apply(text)
    try:
        return state.apply(f"{draft},{text}")
    except RulesError:
        with suppress(RulesError):
            return state.apply(text)
        raise


async def keep_draft(host: Host, seen: Match, draft: str | None) -> None:
    if draft != seen.draft:
        async with host.change() as change:
            match = await change.current(seen)
            match.draft = draft
            change.matches.save(match)


async def resign(host: Host, match_id: int, user_id: int, *, replying: bool = False) -> Update:
    async with deadlines.in_time(host, match_id, replying) as (change, match):
        seat = playing_seat(match, user_id)
        line = referee.departure(referee.RESIGN, seat.number)
        return await progress.declare(change, match, line, actor=seat)


async def abort(host: Host, match_id: int, manager: Member | None = None) -> Match:
    """End a stuck game, for one of its server's managers or, with nobody named, for a script."""
    async with host.change() as change:
        match = await change.matches.get(match_id)
        if manager:
            guards.require_same_server(match, manager.guild_id)
            guards.require_manager(manager)
        if match.status != "live":
            raise Refusal("game-over")
        return (await progress.abort(change, match, "by-manager")).match
