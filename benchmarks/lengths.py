"""How long games between computer players last, and how the seats fare.

python -m benchmarks.lengths GAME [NAME=VALUE ...] [--games 300] [--level medium] [--first 0]
"""

import argparse
from collections import Counter
from random import Random
from statistics import median, quantiles

from games import referee
from games.ai import choose
from games.catalog import GAMES

GIVE_UP, QUIET_RUN = 1000, 20


def play(game, options, level, seed):
    """The last position, and for each turn whether it captured."""
    dice, whims = Random(f"dice {seed}"), Random(f"whims {seed}")
    state, captures = referee.settled(game.start(options), dice), []
    while not state.outcome and len(captures) < GIVE_UP:
        state = state.play(choose(game, state, level, whims, seconds=60))
        captures.append(any(event.kind.endswith("captured") for event in state.events))
        for line, after in referee.automatic(state, dice):
            state, captures = after, captures + [False] * (line == "pass")
    return state, captures


def quiet_turns(captures):
    runs = "".join("x" if captured else "." for captured in captures).split("x")
    return sum(len(run) for run in runs if len(run) >= QUIET_RUN)


def report(game, options, level, seeds):
    ends, turns = zip(*(play(game, options, level, seed) for seed in seeds), strict=True)
    lengths, count = sorted(map(len, turns)), len(ends)
    reach = round(0.98 * count**0.5)  # of the 95 % interval of a median, in places
    low, high = lengths[max(0, count // 2 - reach)], lengths[min(count - 1, count // 2 + reach)]
    print(f"Turns: median {median(lengths):.0f} ({low} to {high}), most {lengths[-1]}")
    if any(map(any, turns)):
        draws = Random(0)
        samples = [turns, *(draws.choices(turns, k=count) for _ in range(200))]
        shares = [sum(map(quiet_turns, each)) / sum(map(len, each)) for each in samples]
        least, *_, most = quantiles(shares, n=40)
        print(f"In quiet runs: {shares[0]:.0%} ({least:.0%} to {most:.0%})")
    outcomes = [end.outcome for end in ends if end.outcome]
    for seat in range(game.seats):
        share = sum((o.ranks[seat] == 1) / o.ranks.count(1) for o in outcomes) / count
        margin = 1.96 * (share * (1 - share) / count) ** 0.5
        print(f"Seat {seat + 1} first: {share:.0%} ± {margin:.0%}")
    print(
        f"Endings: {dict(Counter(o.reason for o in outcomes))}; unfinished {count - len(outcomes)}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("options", nargs="*")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--level", default="medium")
    asked = parser.parse_args()
    chosen = dict(option.split("=") for option in asked.options)
    report(GAMES[asked.game], chosen, asked.level, range(asked.first, asked.first + asked.games))
