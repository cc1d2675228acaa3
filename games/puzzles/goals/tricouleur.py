"""Tricouleur's goal: the two plays that gain the most, where the greediest play falls short."""

from bisect import bisect
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from games.hexgrid import Cell, Grid
from games.protocol import PASS
from games.puzzles.goals.goal import Finding, Goal
from games.puzzles.puzzle import Verdict
from games.tricouleur import BEATS, KINDS, Play, Tricouleur

MOST_PLAYS = 140
MOST_ANSWERS = 8
LEAST_GAIN = 5
FEWEST_KINDS = 5  # of the six that two armies have
MOST_UNEVEN = 1.6  # a game that is already decided makes a dull puzzle
MAKING_ROOM = 3  # points of difficulty for landing where the first play has made room
GRADE_STARTS = (9, 11, 13, 16)  # the points at which grades 2 to 5 begin


class Spot(NamedTuple):
    """A cell, and sets of cells as bits."""

    cell: Cell
    bit: int
    near: int
    far: int


class Landing(NamedTuple):
    """A kind of piece arriving on a cell, and the enemies that it would hit there."""

    most: int  # what it gains as a spawn, if they are all still there
    kind: str
    spot: Spot
    weaker: int
    equal: int


class Step(NamedTuple):
    play: Play
    kind: str
    gain: int
    empty: int  # after it
    gone: int  # its source, and the enemies that it hit


@cache
def _spots(grid: Grid) -> list[Spot]:
    bit = {cell: 1 << n for n, cell in enumerate(grid.cells)}
    return [
        Spot(
            cell,
            bit[cell],
            sum(bit[c] for c in grid.neighbours[cell]),
            sum(bit[c] for c in grid.second_ring[cell]),
        )
        for cell in grid.cells
    ]


class Turn:
    """Every way to play one turn, in a position where no first play ends the game."""

    def __init__(self, state: Tricouleur) -> None:
        self.cells, spots = state.grid.cells, _spots(state.grid)
        self.own, enemy, self.empty = dict.fromkeys(KINDS, 0), dict.fromkeys(KINDS, 0), 0
        for spot in spots:
            if piece := state.pieces.get(spot.cell):
                (self.own if piece.seat == state.turn else enemy)[piece.kind] |= spot.bit
            else:
                self.empty |= spot.bit
        self.landings = []
        for kind, army in self.own.items():
            for spot in spots:
                if (spot.near | spot.far) & army:
                    weaker, equal = spot.near & enemy[BEATS[kind]], spot.near & enemy[kind]
                    most = 1 + 2 * weaker.bit_count() + equal.bit_count()
                    self.landings.append(Landing(most, kind, spot, weaker, equal))
        self.landings.sort(key=lambda landing: -landing.most)

    def plays(self, least: int = 0, after: Step | None = None) -> Iterator[Step]:
        """The first plays that gain at least so much, or the second plays after one."""
        empty, gone = (after.empty, after.gone) if after else (self.empty, 0)
        for most, kind, spot, weaker, equal in self.landings:
            if most < least:  # a first play only takes victims away, so `most` bounds a second too
                return
            if not spot.bit & empty:
                continue
            weaker, equal = weaker & ~gone, equal & ~gone
            hits = 2 * weaker.bit_count() + equal.bit_count()
            for leap, ring in ((False, spot.near), (True, spot.far)):
                gain = hits + (not leap)
                sources = ring & self.own[kind] & ~gone if gain >= least else 0
                while sources:
                    source = sources & -sources
                    sources ^= source
                    play = Play(self.cells[source.bit_length() - 1], spot.cell, leap)
                    left = empty ^ spot.bit | equal | source * leap
                    yield Step(play, kind, gain, left, source | weaker | equal)

    def total(self, first: Step, known: int = 0) -> int:
        """The most that a turn with this first play gains, or `known` if that is more."""
        known = max(known, first.gain)
        while second := next(self.plays(known - first.gain + 1, first), None):
            known = first.gain + second.gain
        return known


class Gain(Goal[Tricouleur]):
    code = "tricouleur-gain"
    boards = ({"size": 7},)

    def choose(self, state: Tricouleur, random: Random) -> str:
        """Greedy, one play at a time, and often careless."""
        turn = Turn(state)

        def pick(after: Step | None) -> Step | None:
            steps = list(turn.plays(1, after)) or list(turn.plays(0, after))
            return max(steps, key=lambda step: step.gain + 3 * random.random(), default=None)

        if not (first := pick(None)):
            return PASS
        ended = state.opening or state.preview(str(first.play)).outcome
        second = None if ended else pick(first)
        return f"{first.play},{second.play}" if second else str(first.play)

    def suits(self, state: Tricouleur) -> bool:
        smaller, larger = sorted(state.scores)
        room = len(state.grid.cells) - len(state.pieces)
        varied = len(set(state.pieces.values())) >= FEWEST_KINDS
        # No play hits more than six pieces, so no first play can end the game.
        return min(smaller, room) > 6 and larger <= MOST_UNEVEN * smaller and varied

    def examine(self, state: Tricouleur, grades: Collection[int]) -> Finding | None:
        turn = Turn(state)
        firsts = list(turn.plays())
        if not 0 < len(firsts) <= MOST_PLAYS:
            return None
        top = max(first.gain for first in firsts)
        best = greedy = max(turn.total(first) for first in firsts if first.gain == top)
        for first in firsts:
            best = turn.total(first, best)
        if best == greedy or best < LEAST_GAIN:
            return None
        pairs = [(one, two) for one in firsts for two in turn.plays(best - one.gain, one)]
        ideas = {frozenset(step.play.target for step in pair) for pair in pairs}
        if len(pairs) > MOST_ANSWERS or len(ideas) > 1:
            return None
        tempting = {(first.kind, first.play.target) for first in firsts if first.gain > 1}
        theme = _theme(state, pairs)
        points = len(tempting) + len(state.pieces) // 10 + MAKING_ROOM * (theme != "share")
        grade = 1 + bisect(GRADE_STARTS, points)
        answers = tuple(sorted(f"{one.play},{two.play}" for one, two in pairs))
        return Finding(grade, theme, {"gain": best}, answers) if grade in grades else None

    def judge(self, state: Tricouleur, after: Tricouleur, facts: Mapping[str, int]) -> Verdict:
        own, other = (after.scores[s] - state.scores[s] for s in (state.turn, 1 - state.turn))
        return Verdict(own - other >= facts["gain"], (), {"gain": own - other})


def _theme(state: Tricouleur, pairs: list[tuple[Step, Step]]) -> str:
    """Whether the second play lands where a piece leapt from or an enemy was removed. If neither,
    the two plays share out pieces or victims that the greedy play would use up."""
    displaced = [state.pieces.get(second.play.target) for _, second in pairs]
    if not all(displaced):
        return "share"
    return "refill" if any(p and p.seat == state.turn for p in displaced) else "clear"
