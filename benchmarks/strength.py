"""This checkout's computer against the same level in another checkout, on the same terms.

python -m benchmarks.strength PATH/TO/CHECKOUT GAME [--games 60] [--seconds 0.05] [--level hard]
                              [--first 0] [--option NAME=VALUE]

The other checkout takes every other seat, in a process of its own.
"""

import argparse
import json
import sys
from random import Random
from statistics import fmean
from subprocess import PIPE, Popen
from time import process_time

from bot.cli.arena import interval
from games import referee
from games.ai import choose
from games.ai.position import shares
from games.catalog import GAMES
from games.protocol import Outcome

MOST_TURNS = 400  # the published Tricouleur need not end, so it is then counted as it stands

# Run from the other checkout, so it uses only names of the first release.
OTHER = """
import json, random, sys, time
from games.ai import choose
from games.catalog import GAMES
from games.record import Record

for asked in sys.stdin:
    name, options, lines, level, seconds = json.loads(asked)
    game = GAMES[name]
    state = Record(game, game.complete(options), lines).replay()
    whims = random.Random(" ".join(lines))
    print(choose(game, state, level, whims, seconds, time.process_time), flush=True)
"""


def play(other, game, options, number, level, seconds):
    """This checkout's share of first place."""
    seat, dice, whims = number % game.seats, Random(f"dice {number}"), Random(f"whims {number}")
    state, lines = game.start(options), []
    while not state.outcome and len(lines) < MOST_TURNS * (game.seats - 1):
        if state.turn == seat:
            move = choose(game, state, level, whims, seconds, process_time)
        else:
            asked = game.name, options, lines, level, seconds
            print(json.dumps(asked), file=other.stdin, flush=True)
            move = other.stdout.readline().strip()
        steps = [state.apply(move)]
        steps += referee.automatic(steps[0][1], dice)
        lines += [line for line, _ in steps]
        state = steps[-1][1]
    return shares((state.outcome or Outcome.by(state.scores, "")).ranks)[seat]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout")
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=0.05)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    asked = parser.parse_args()
    options = dict(each.split("=") for each in asked.option)
    chosen, command = GAMES[asked.game], [sys.executable, "-c", OTHER]
    with Popen(command, cwd=asked.checkout, stdin=PIPE, stdout=PIPE, text=True) as process:
        score = fmean(
            play(process, chosen, options, number, asked.level, asked.seconds)
            for number in range(asked.first, asked.first + asked.games)
        )
    low, high = interval(score, asked.games)
    print(f"{score:.0%} ({low:.0%} to {high:.0%}); an even match gives {1 / chosen.seats:.0%}")
