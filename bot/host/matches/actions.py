"""What someone may do in a match. The guards go by this, and so do the buttons."""

from itertools import pairwise
from typing import Literal, get_args

from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.store.rows.matches import Match, Seat
from games.ai import LEVELS

Action = Literal[
    "move", "hint", "resign", "undo", "draw", "answer", "plan", "resume",
    "rematch", "next-level", "review",
]  # fmt: skip


def obstacle(match: Match, user_id: int | None, action: Action) -> Refusal | None:
    """Why someone who can see a match may not do this in it, if they may not."""
    seat = match.seat_of(user_id) if user_id else None
    if action == "review":
        return _against_review(match)
    if action == "rematch":
        return _against_rematch(match) if seat else Refusal("not-playing")
    if action == "next-level":
        return obstacle(match, user_id, "rematch") or (
            None if next_level(match) else Refusal("stale")
        )
    if match.status != "live":
        return Refusal("hint-finished") if action == "hint" else Refusal("game-over")
    if seat is None:
        return Refusal("not-playing")
    return _in_play(match, seat, action) if seat.active else Refusal("eliminated")


def allowed(match: Match, user_id: int | None) -> list[Action]:
    return [action for action in get_args(Action) if not obstacle(match, user_id, action)]


def open_to_anyone(match: Match, action: Action) -> bool:
    """For a button that a whole channel sees."""
    people = [None, *(seat.user_id for seat in match.people)]
    return any(not obstacle(match, user_id, action) for user_id in people)


def require(match: Match, user_id: int | None, action: Action) -> None:
    if refusal := obstacle(match, user_id, action):
        raise refusal


def seat_for(match: Match, user_id: int, action: Action) -> Seat:
    """As `require`, for what only a player does. Returns their seat."""
    require(match, user_id, action)
    seat = match.seat_of(user_id)
    assert seat is not None
    return seat


def _in_play(match: Match, seat: Seat, action: Action) -> Refusal | None:
    match action:
        case "move" | "hint" if seat is not match.on_turn:
            return Refusal("not-your-turn")
        case "move" | "hint" if match.paused == "event":
            return Refusal("event-paused")
        case "hint" if len(match.people) > 1 or not any(each.computer for each in match.seats):
            return Refusal("hint-with-people")
        case "undo" if match.rated:
            return Refusal("undo-rated")
        case "undo" if not seat.moves:
            return Refusal("undo-nothing")
        case "draw" if not match.rules.draws:
            return Refusal("no-draws", game=match.game)
        case "draw" if any(each.computer and each.active for each in match.seats):
            return Refusal("computer-plays-on")
        case "undo" | "draw" if match.offer and (seat.agrees or {match.offer, action} != {"draw"}):
            return Refusal("offer-pending")  # but two offers of a draw agree
        case "answer" if match.offer is None:
            return Refusal("stale")
        case "plan" if (clock := Clock.stored(match.clock)).base and not clock.slow:
            return Refusal("plan-fast-clock")
        case "resume" if not seat.stranded:
            return Refusal("not-stranded")
    return None


def _against_rematch(match: Match) -> Refusal | None:
    if match.status not in ("over", "aborted"):
        return Refusal("rematch-unfinished")
    if match.opening_seq:  # a new one must be checked against the games that are on by then
        return Refusal("opening-rematch")
    if match.competition:
        return Refusal("competition-rematch")
    return Refusal("rematch-gone") if any(seat.vacant for seat in match.seats) else None


def next_level(match: Match) -> str | None:
    """For someone who has beaten the computer alone, unless that was at its best."""
    winners = [seat for seat in match.seats if seat.rank == 1]
    levels = [seat.computer for seat in match.seats if seat.computer]
    if not levels or len(match.people) != 1 or winners != match.people:
        return None
    return dict(pairwise(LEVELS)).get(levels[0])


def _against_review(match: Match) -> Refusal | None:
    if match.status == "live":
        return Refusal("review-unfinished")
    if match.suspended:
        return Refusal("review-suspended")
    played = match.opening_seq or any(seat.moves for seat in match.seats)
    return None if played else Refusal("review-empty")
