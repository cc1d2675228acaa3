"""Tricouleur's goal: the two plays that gain the most, where the greediest play falls short."""

from bisect import bisect
from collections.abc import Collection, Mapping
from random import Random

from games.ai.position import NO_PLAY, Play
from games.ai.tricouleur.position import TricouleurPosition
from games.hexgrid import Cell
from games.puzzles.goals.goal import Finding, Goal
from games.puzzles.puzzle import Verdict
from games.tricouleur import Tricouleur

MOST_PLAYS = 140
MOST_ANSWERS = 8
LEAST_GAIN = 5
FEWEST_KINDS = 5  # of the six that two armies have
MOST_UNEVEN = 1.6  # a game that is already decided makes a dull puzzle
MAKING_ROOM = 3  # points of difficulty for landing where the first play has made room
GRADE_STARTS = (9, 11, 13, 16)  # the points at which grades 2 to 5 begin


class Gain(Goal[Tricouleur]):
    code = "tricouleur-gain"
    boards = ({"size": 7},)

    def choose(self, state: Tricouleur, random: Random) -> str:
        """Greedy, one play at a time, and often careless."""
        start = position = TricouleurPosition.of(state)
        turn: list[Play] = []
        while not turn or position.mid_turn:
            gains = position.gains(1) or position.gains(0) or {NO_PLAY: 0}
            turn.append(max(gains, key=lambda play: gains[play] + 3 * random.random()))
            position = position.after(turn[-1])
        return start.notation(turn)

    def suits(self, state: Tricouleur) -> bool:
        smaller, larger = sorted(state.scores)
        room = len(state.grid.cells) - len(state.pieces)
        varied = len(set(state.pieces.values())) >= FEWEST_KINDS
        # No play hits more than six pieces, so no first play can end the game.
        return min(smaller, room) > 6 and larger <= MOST_UNEVEN * smaller and varied

    def examine(self, state: Tricouleur, grades: Collection[int]) -> Finding | None:
        root = TricouleurPosition.of(state)
        firsts = root.gains()
        if not 0 < len(firsts) <= MOST_PLAYS:
            return None
        seconds = {play: root.after(play).gains(1) for play in firsts}
        totals = {play: firsts[play] + max(seconds[play].values(), default=0) for play in firsts}
        top, best = max(firsts.values()), max(totals.values())
        if best < LEAST_GAIN or any(totals[p] == best for p in firsts if firsts[p] == top):
            return None
        pairs = [
            (a, b) for a in firsts for b, gain in seconds[a].items() if firsts[a] + gain == best
        ]
        ideas = {frozenset(root.ends(play)[1] for play in pair) for pair in pairs}
        if len(pairs) > MOST_ANSWERS or len(ideas) > 1:
            return None
        hits = (root.ends(play) for play in firsts if firsts[play] > 1)
        tempting = {(state.pieces[source].kind, target) for source, target in hits}
        theme = _theme(state, [root.ends(second)[1] for _, second in pairs])
        points = len(tempting) + len(state.pieces) // 10 + MAKING_ROOM * (theme != "share")
        grade = 1 + bisect(GRADE_STARTS, points)
        answers = tuple(sorted(map(root.notation, pairs)))
        return Finding(grade, theme, {"gain": best}, answers) if grade in grades else None

    def judge(self, state: Tricouleur, after: Tricouleur, facts: Mapping[str, int]) -> Verdict:
        own, other = (after.scores[s] - state.scores[s] for s in (state.turn, 1 - state.turn))
        return Verdict(own - other >= facts["gain"], (), {"gain": own - other})


def _theme(state: Tricouleur, second_targets: list[Cell]) -> str:
    """Whether the second play lands where a piece leapt from or an enemy was removed. If neither,
    the two plays share out pieces or victims that the greedy play would use up."""
    displaced = list(map(state.pieces.get, second_targets))
    if not all(displaced):
        return "share"
    return "refill" if any(p and p.seat == state.turn for p in displaced) else "clear"
