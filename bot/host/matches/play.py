"""What players do in a game: move, or resign."""

from contextlib import suppress
from dataclasses import dataclass

from bot.host import guards
from bot.host.core import Host, Refusal
from bot.host.matches import challenges, deadlines, progress
from bot.host.notices import Update
from bot.host.timing.durations import MINUTE
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Member
from games import referee
from games.protocol import RulesError, State

DRAFT_IN_MIND = 5 * MINUTE  # after which a first play is shown again before anything joins it


@dataclass(frozen=True)
class Draft:
    """A first play that has not been made yet, because the turn could go on."""

    move: str


@dataclass(frozen=True)
class Unconfirmed(Draft):
    """A whole turn that has not been made yet, because its player should see it first."""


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
    if match.paused == "event":
        raise Refusal("event-paused")
    return seat


async def move(
    host: Host,
    seen: Match,
    user_id: int,
    text: str,
    *,
    replying: bool = False,
    at: float | None = None,
    careful: bool = False,
) -> Update | Draft:
    """Play a move in the match as it was seen. Of two sent at once, the second finds it stale.

    With `replying`, here as in every operation, the caller undertakes to show the result itself.
    `at` is when the move reached the bot, which is when its clock stops. If `careful`, a pass that
    ends the game is handed back, and so is a turn that begins with a draft long out of sight.
    """
    at = host.now() if at is None else at
    seat_on_turn(seen, user_id)
    state = (await host.position(seen)).state
    line, after, joined = _read(state, text, seen.draft)
    if state.follow_ups(line):
        return Draft(line)
    forgotten = joined and at - (seen.draft_at or 0) > DRAFT_IN_MIND
    if careful and (forgotten or referee.ended_by_pass(state, line)):
        return Unconfirmed(line)
    async with deadlines.in_time(host, seen, replying, at) as (change, match):
        seat_on_turn(match, user_id)  # a pause leaves the version as it was
        return await progress.move(change, match, line, after)


async def read(host: Host, match: Match, text: str) -> str:
    """The notation of what `move` would make of some text."""
    return _read((await host.position(match)).state, text, match.draft)[0]


def _read(state: State, text: str, draft: str | None) -> tuple[str, State, bool]:
    """With a first play waiting, text joins it as the second if it can, and is else a new turn."""
    if draft is None:
        return *state.apply(text), False
    try:
        return *state.apply(f"{draft},{text}"), True
    except RulesError:
        with suppress(RulesError):
            return *state.apply(text), False
        raise


def dropped_by(match: Match, move: str | None) -> str | None:
    """The draft, if a move leaves it out."""
    return match.draft if move and not f"{move},".startswith(f"{match.draft},") else None


async def keep_draft(host: Host, seen: Match, draft: str | None) -> None:
    """Its player has this draft before them, or none."""
    if draft != seen.draft or (draft and host.now() - (seen.draft_at or 0) > MINUTE):
        async with host.change() as change:
            match = await change.current(seen)
            match.draft, match.draft_at = draft, change.now if draft else None
            change.matches.save(match)


async def resign(host: Host, match_id: int, user_id: int, *, replying: bool = False) -> Update:
    async with deadlines.in_time(host, match_id, replying) as (change, match):
        seat = playing_seat(match, user_id)
        line = referee.departure(referee.RESIGN, seat.number)
        return await progress.declare(change, match, line, actor=seat)


async def abort(host: Host, match_id: int, manager: Member | None = None) -> Match:
    """End a stuck game or a challenge, for a manager or, with nobody named, for a script."""
    async with host.change() as change:
        match = await change.matches.get(match_id)
        if manager:
            guards.require_same_server(match, manager.guild_id)
            guards.require_manager(manager)
        if match.status == "open":
            challenges.drop(change, match, "by-manager")
            return match
        if match.status != "live":
            raise Refusal("game-over")
        return (await progress.abort(change, match, "by-manager")).match
