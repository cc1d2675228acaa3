"""What the network is told of a position. Square roots, because the first few count most."""

from math import sqrt

from games.ai import network
from games.ai.best_first import MID_TURN, TURN, Scratch
from games.ai.bits import STRIDE, Bits, count, grown, load, wide
from games.ai.jit import Floats, Ints, entry, jit
from games.ai.network import CHANCES
from games.ai.tricouleur.board import BOARD, EMPTY, PATIENCE, SPENT, army, pieces

PER_KIND = 9  # features for each kind of each army, the army on turn first
_OVERALL = 6 * PER_KIND
_HORIZON = 16  # turns, from which the stall rule's count matters


@jit
def _root(cells: Bits) -> float:
    return sqrt(count(cells))


@jit
def _beside_two(cells: Bits) -> Bits:
    """The cells that have two or more of these as neighbours."""
    a, b, c = cells << 1, cells << STRIDE, cells << STRIDE + 1
    d, e, f = cells >> 1, cells >> STRIDE, cells >> STRIDE + 1
    return a & b | (a | b) & c | d & e | (d | e) & f | (a | b | c) & (d | e | f)


@jit
def _describe_army(board: Ints, seat: int, features: Floats, at: int) -> tuple[Bits, Bits]:
    """Returns the empty cells that one of its kinds can reach, and those that two can."""
    whole, empty, spent = load(board, BOARD), load(board, EMPTY), load(board, SPENT)
    once = twice = wide(0)
    for kind in range(3):
        own = pieces(board, seat, kind)
        prey, peers = pieces(board, 1 - seat, kind - 1), pieces(board, 1 - seat, kind)
        two = grown(grown(own, whole), whole)
        reach = empty & (grown(grown(own & ~spent, whole), whole) if own & spent else two)
        struck = grown(reach, whole)
        five = grown(grown(grown(two, whole), whole), whole)
        n = at + PER_KIND * kind
        features[n] = 0.5 * _root(own)
        features[n + 1] = 1 / (count(own) + 1)
        features[n + 2] = 0.2 * _root(reach)
        features[n + 3] = 0.7 * _root(struck & prey)
        features[n + 4] = _root(reach & _beside_two(prey))
        features[n + 5] = 0.7 * _root(struck & peers)
        features[n + 6] = 0.5 * _root(five & prey)
        features[n + 7] = 0.5 * _root(grown(grown(five, whole), whole) & prey)
        features[n + 8] = 0.02 * count(five & empty)
        twice |= once & reach
        once |= reach
    return once, twice


@entry
def describe(board: Ints, features: Floats) -> int:
    """Returns which seats are playing: both."""
    seat, to_fill = board[TURN], count(load(board, EMPTY))
    ours, ours_twice = _describe_army(board, seat, features, 0)
    theirs, theirs_twice = _describe_army(board, 1 - seat, features, 3 * PER_KIND)
    lead = count(army(board, seat)) - count(army(board, 1 - seat))
    territory = count(ours) - count(theirs)
    urgency = max(0, _HORIZON - board[PATIENCE]) / _HORIZON if board[PATIENCE] else 0.0
    features[_OVERALL] = board[MID_TURN]
    features[_OVERALL + 1] = 0.1 * sqrt(to_fill)
    features[_OVERALL + 2] = 0.05 * lead
    features[_OVERALL + 3] = max(-6.0, min((lead + territory) / (to_fill + 3), 6.0))
    features[_OVERALL + 4] = 0.05 * territory
    features[_OVERALL + 5] = 0.05 * count(ours_twice)
    features[_OVERALL + 6] = 0.05 * count(theirs_twice)
    features[_OVERALL + 7] = 0.1 * _root(ours & theirs)
    features[_OVERALL + 8] = urgency * max(-2.0, min(0.3 * lead, 2.0))
    return 0b11


@jit
def evaluate(board: Ints, weights: Floats, scratch: Scratch) -> None:
    features = scratch.features
    network.judge(weights, features, describe(board, features))
    if board[TURN]:
        features[CHANCES], features[CHANCES + 1] = features[CHANCES + 1], features[CHANCES]
