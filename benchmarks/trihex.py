"""A thousand seeded random games of TriHex: that they end, how long they take, and who wins.

python -m benchmarks.trihex
"""

from collections import Counter
from random import Random
from statistics import median

from games import referee
from games.trihex import GAME
from games.trihex.board import COLOURS

GAMES, GIVE_UP = 1000, 5000


def play(seed: int):
    """The outcome, and the plies that it took."""
    random, state, plies = Random(seed), GAME.start(), 0
    while plies < GIVE_UP:
        for line, after in referee.automatic(state, random):
            state, plies = after, plies + (line == "pass")
        if state.outcome:
            return state.outcome, plies
        state, plies = state.play(random.choice(state.legal_moves())), plies + 1
    raise SystemExit(f"Game {seed} had not ended after {GIVE_UP} plies")


if __name__ == "__main__":
    outcomes, lengths = zip(*map(play, range(GAMES)), strict=True)
    firsts = Counter(
        COLOURS[o.ranks.index(1)] if o.ranks.count(1) == 1 else "shared" for o in outcomes
    )
    print(f"All {GAMES} ended: {dict(Counter(outcome.reason for outcome in outcomes))}")
    print(f"Plies: least {min(lengths)}, median {median(lengths):.0f}, most {max(lengths)}")
    print(f"First places: {dict(sorted(firsts.items()))}")
