"""A small neural network: from a position's features to each seat's chances of coming first.

Seats count from the one on turn. `games.ai.train` fits the weights.
"""

import json
from array import array
from math import exp
from pathlib import Path

from games.ai.jit import Floats, jit

INPUTS, HIDDEN, SEATS = 64, 32, 3  # the last input is always 1
_SECOND = INPUTS * HIDDEN  # where the second layer starts
WEIGHTS = _SECOND + SEATS * HIDDEN

# After the inputs, a table of features has room for the hidden layer and for the answer.
_UNITS = INPUTS
CHANCES = _UNITS + HIDDEN
FEATURES = CHANCES + SEATS


def read(path: Path) -> Floats:
    rows = json.loads(path.read_text())
    return memoryview(array("f", (weight for row in rows for weight in row)))


@jit
def judge(weights: Floats, features: Floats, playing: int) -> None:
    """`playing` has a bit for each seat that is still in the game."""
    features[INPUTS - 1] = 1
    for unit in range(HIDDEN):
        total = weights[0] - weights[0]  # a zero as narrow as the weights, which is faster
        for n in range(INPUTS):
            total += weights[unit * INPUTS + n] * features[n]
        features[_UNITS + unit] = max(total, 0)
    odds = 0.0
    for seat in range(SEATS):
        features[CHANCES + seat] = 0
        if playing >> seat & 1:
            total = weights[0] - weights[0]
            for unit in range(HIDDEN):
                total += weights[_SECOND + seat * HIDDEN + unit] * features[_UNITS + unit]
            features[CHANCES + seat] = exp(max(-40.0, min(total, 40.0)))
            odds += features[CHANCES + seat]
    for seat in range(SEATS):
        features[CHANCES + seat] /= odds
