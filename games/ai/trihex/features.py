"""What the search is told of a position: its candidates, and the network's inputs."""

from math import sqrt

from games.ai import network
from games.ai.best_first import RANKS, TURN, Scratch
from games.ai.bits import WORDS, around, count, grown, load, only
from games.ai.jit import Floats, Ints, entry, jit
from games.ai.network import CHANCES
from games.ai.trihex import board as rules
from games.ai.trihex.board import (
    BOARD,
    CALM,
    CAPTURED,
    CENTRE,
    CORNERS,
    EMPRESS,
    GOAL,
    OPEN,
    PROMOTION,
    RUINED,
    SCOUT,
    SENTINEL,
    TITAN,
    WAITING,
    army,
    between,
    material,
    of_kind,
)
from games.trihex.position import CATACLYSM_AT

_PER_SEAT = 19  # features, the seat on turn first
_OVERALL = 3 * _PER_SEAT


@jit
def list_candidates(board: Ints, plays: Ints, ratings: Floats) -> int:
    """Every play. They are few enough for the network to judge them all."""
    listed = rules.list_plays(board, plays)
    for n in range(listed):
        ratings[n] = 0
    return listed


@jit
def _describe_seat(board: Ints, seat: int, features: Floats, n: int) -> None:
    whole, free, goal = load(board, BOARD), load(board, OPEN), board[GOAL]
    own, taken = army(board, seat), board[CAPTURED + seat]
    scouts, worth = own & of_kind(board, SCOUT), material(board, own)
    sentinels = own & of_kind(board, SENTINEL)
    loose = between(own, free, free)  # with no friend or edge to cover them on some axis
    lateness = board[CALM] / CATACLYSM_AT
    middle = grown(around(CENTRE), whole)
    features[n] = 0.3 * count(sentinels)
    features[n + 1] = 0.5 * count(own & of_kind(board, TITAN))
    features[n + 2] = 0.7 * count(own & of_kind(board, EMPRESS))
    features[n + 3] = 0.7 * sqrt(count(own))
    features[n + 4] = 0.3 * taken if goal else 0.0
    features[n + 5] = 2 / max(goal - taken, 1) if goal else 0.0
    features[n + 6] = 0.0 if goal else 0.15 * worth
    features[n + 7] = lateness * board[RUINED] * (0.3 * taken if goal else 0.3 * worth)
    features[n + 8] = 0.3 * count(own & load(board, WAITING))
    features[n + 9] = 0.3 * count(loose)
    for other in range(2):
        enemy = army(board, seat + 1 + other)
        near = grown(grown(enemy, whole), whole)
        features[n + 10 + other] = sqrt(count(between(own, enemy, free)))
        features[n + 12 + other] = 0.4 * count(loose & near)
        features[n + 14 + other] = 0.25 * count(own & grown(near, whole))
    features[n + 16] = 0.3 * count(own & middle)
    if board[RUINED]:
        features[n + 17] = 0
        features[n + 18] = count(own & ~of_kind(board, EMPRESS) & around(CENTRE))
    else:
        goals = grown(grown(load(board, PROMOTION + WORDS * seat), whole), whole)
        features[n + 17] = 0.3 * lateness**3 * material(board, own & load(board, CORNERS))
        features[n + 18] = 0.3 * count(scouts & goals | sentinels & middle)


@entry
def describe(board: Ints, features: Floats) -> int:
    """Returns which seats are playing."""
    playing = 0
    for n in range(3):
        seat = (board[TURN] + n) % 3
        _describe_seat(board, seat, features, n * _PER_SEAT)
        playing |= bool(army(board, seat)) << n
    features[_OVERALL] = board[GOAL] > 0
    features[_OVERALL + 1] = board[CALM] / CATACLYSM_AT
    features[_OVERALL + 2] = board[RUINED]
    features[_OVERALL + 3] = not playing & 2
    features[_OVERALL + 4] = not playing & 4
    features[_OVERALL + 5] = bool(load(board, OPEN) & only(CENTRE))
    return playing


@jit
def evaluate(board: Ints, weights: Floats, scratch: Scratch) -> None:
    """Compulsory captures are played out first, each time by the chain that takes the most."""
    features, plays = scratch.features, scratch.replies
    listed = rules.list_captures(board, plays)
    while listed:
        best = most = 0
        for n in range(listed):
            jumped = rules.effect(plays[n])[1]
            worth = 8 * count(jumped) + material(board, jumped)
            if worth > most:
                best, most = n, worth
        rules.make(board, plays[best])
        if board[RANKS]:
            return
        listed = rules.list_captures(board, plays)
    network.judge(weights, features, describe(board, features))
    chances = features[CHANCES], features[CHANCES + 1], features[CHANCES + 2]
    for n in range(3):
        features[CHANCES + (board[TURN] + n) % 3] = chances[n]
