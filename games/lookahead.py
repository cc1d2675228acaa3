"""Turns that have not been played yet. Chance is assumed to do nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games import notation
from games.protocol import PASS, Event, IllegalMove, RulesError, State


class VariationError(ValueError):
    """A line that is wrong at `turn`, counted from 1."""

    def __init__(self, turn: int, text: str, cause: RulesError) -> None:
        super().__init__(turn, text, cause)
        self.turn, self.text, self.cause = turn, text, cause


@dataclass(frozen=True)
class Step:
    seat: int
    move: str
    state: State  # once any forced passes that follow have been made
    events: tuple[Event, ...]


def follow(state: State, turns: Sequence[str]) -> Iterator[Step]:
    """One step for each turn that is a choice. A forced pass may be written or left out."""
    state, _, unwritten = settled(state)
    for number, text in enumerate(turns, 1):
        try:
            if unwritten and notation.tokens(text) == [PASS]:
                unwritten -= 1
                continue
            if state.fated:
                raise IllegalMove("fated")
            seat, (move, after) = state.turn, state.apply(text)
        except RulesError as error:
            raise VariationError(number, text, error) from None
        state, passing, unwritten = settled(after)
        yield Step(seat, move, state, (*after.events, *passing))


def settled(state: State) -> tuple[State, tuple[Event, ...], int]:
    """The next position with a choice in it, with what the forced passes did and their number."""
    events: tuple[Event, ...] = ()
    passes = 0
    while (state := state.spared()).must_pass and not state.fated:
        state, passes = state.play(PASS), passes + 1
        events += state.events
    return state, events, passes
