"""Applies the lines of a game's log, and supplies those that no player chooses."""

from collections.abc import Iterable, Iterator
from random import Random

from games import notation
from games.protocol import PASS, Event, Game, IllegalMove, MalformedMove, State

RESIGN, TIMEOUT, DRAW = "resign", "timeout", "draw"
ABORTED, ABANDONED = "aborted", "abandoned"  # with no result: stopped here, or left on another site


def unwritten_endings(game: Game) -> tuple[str, ...]:
    """The ways in which a game can have ended that its rules have no line for."""
    return (ABORTED, ABANDONED) if game.draws else (ABORTED, ABANDONED, DRAW)


def stoppage(events: Iterable[Event]) -> str | None:
    """How the game was stopped with no result, if it was."""
    return next((event.kind for event in events if event.kind in (ABORTED, ABANDONED)), None)


def departure(reason: str, seat: int) -> str:
    """The line for a seat that resigns or runs out of time."""
    return f"{reason} {seat + 1}"


def apply_line(game: Game, state: State, text: str) -> tuple[str, State]:
    """Apply a move, a chance event, a departure or a draw. Returns the line as it is logged."""
    state.require_unfinished()
    line = notation.unnumbered(notation.plain(text))
    if line.startswith("!"):
        return state.befall(line)
    match line.split():
        case ["draw"]:
            if not game.draws:
                raise IllegalMove("no-draws", game=game.name)
            return DRAW, state.drawn()
        case ["resign" | "timeout" as reason, *who]:
            seats = {str(seat + 1): seat for seat in state.playing}
            seat = seats.get(" ".join(who)) if who else state.turn
            if seat is None:
                raise MalformedMove("bad-seat", seats=", ".join(seats))
            return departure(reason, seat), state.without(seat, reason)
    return state.apply(text)


def automatic(state: State, random: Random) -> Iterator[tuple[str, State]]:
    """Chance events and forced passes, until someone has a choice to make or the game is over.

    Call it once after each line: a quiet roll leaves no trace, so a second call would roll again.
    """
    while not state.outcome:
        if event := state.roll(random):
            line, state = state.befall(event)
        elif state.must_pass:
            line, state = state.apply(PASS)
        else:
            return
        yield line, state


def ended_by_pass(state: State, move: str = PASS) -> State | None:
    """The final position, if a move is a pass that ends the game, with any that it forces."""
    if not (state.may_pass and move.endswith(PASS)):
        return None
    after = state.play(move)
    while after.must_pass:
        after = after.play(PASS)
    return after if after.outcome else None


def settled(state: State, random: Random) -> State:
    """The position once everything automatic has happened."""
    return [state, *(after for _, after in automatic(state, random))][-1]
