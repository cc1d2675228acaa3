"""Monte Carlo tree search, led at first by priors and by RAVE.

RAVE judges a move by the playouts in which its seat made it at any later turn.
"""

from math import sqrt
from typing import NamedTuple

from games.ai.jit import Floats, Ints, copy, entry, floats, ints, jit
from games.ai.tritium.board import CELLS, LENGTH, MARGIN, MOVES, TURN, VACANT, finish, play
from games.ai.tritium.policy import LISTED, PRIORS, list_moves, playout_move

_RAVE_VISITS = 34  # that a move's RAVE value counts for
_EVEN = 9  # the even results that it starts with
_PRIOR_WINS, _BEST_PRIOR = 0.016, 400  # that a point of a prior counts for, up to so many points
_EXPLORATION = 0.025
_EXPAND_AT = 8  # visits
_MARGIN_PART, _ROUT = 0.48, 15  # of a reward, and the margin that earns it all

_NODES = 400_000  # once they are used up, the tree stops growing
_LONGEST = 2 * CELLS + 1


class Tree(NamedTuple):
    """Tables by node. The root is 0, and a node's children stand side by side."""

    move: Ints
    first: Ints  # child
    children: Ints  # how many
    visits: Ints
    reward: Floats  # for the seat that made the move
    bias: Floats
    rave_visits: Floats
    rave_reward: Floats
    wins: Ints  # this and the next only for the root's children
    refuted: Ints
    size: Ints  # one number: the nodes in use besides the root
    root: Ints  # the position
    path: Ints
    made: Ints  # by move and seat: the last playout that had it


def new_tree() -> Tree:
    return Tree(
        *(ints(_NODES), ints(_NODES), ints(_NODES), ints(_NODES)),
        *(floats(_NODES), floats(_NODES), floats(_NODES), floats(_NODES)),
        *(ints(MOVES + 1), ints(MOVES + 1), ints(1), ints(LENGTH), ints(_LONGEST), ints(2 * MOVES)),
    )


@entry
def grow(board: Ints, tree: Tree, playouts: int) -> None:
    """Run so many more playouts from the position on the board, which has an empty cell."""
    copy(tree.root, 0, board, 0, LENGTH)
    if not tree.children[0]:
        _expand(board, tree, 0)
    for _ in range(playouts):
        _simulate(board, tree)
        copy(board, 0, tree.root, 0, LENGTH)


@entry
def favourite(tree: Tree) -> int:
    """The root's most visited child, and if possible one that has not been refuted."""
    best, most = 1, -1e18
    for node in range(1, tree.children[0] + 1):
        merit = tree.visits[node] - (tree.refuted[node] << 32) + tree.reward[node] / 1e6
        if merit > most:
            best, most = node, merit
    return best


@jit
def _expand(board: Ints, tree: Tree, node: int) -> None:
    first = tree.first[node] = tree.size[0] + 1
    tree.children[node] = list_moves(board)
    tree.size[0] += tree.children[node]
    for n in range(tree.children[node]):
        tree.move[first + n] = board[LISTED + n]
        tree.bias[first + n] = _PRIOR_WINS * max(-_BEST_PRIOR, min(board[PRIORS + n], _BEST_PRIOR))


@jit
def _select(tree: Tree, node: int) -> int:
    best, highest = 0, -1e9
    exploration = _EXPLORATION * sqrt(tree.visits[node] + 1)
    for child in range(tree.first[node], tree.first[node] + tree.children[node]):
        rave = (tree.rave_reward[child] + 0.5 * _EVEN) / (tree.rave_visits[child] + _EVEN)
        urge = tree.reward[child] + _RAVE_VISITS * rave + tree.bias[child] + exploration
        urge /= tree.visits[child] + _RAVE_VISITS
        if not node:
            urge -= 10 * tree.refuted[child]
        if urge > highest:
            best, highest = child, urge
    return best


@jit
def _simulate(board: Ints, tree: Tree) -> None:
    playout = tree.visits[0] + 1
    depth = node = theirs = ours = 0
    while board[VACANT]:
        if tree.children[node]:
            node = _select(tree, node)
            depth += 1
            tree.path[depth] = node
            move = tree.move[node]
        elif tree.visits[node] >= _EXPAND_AT and tree.size[0] + MOVES < _NODES:
            _expand(board, tree, node)
            continue
        else:
            move = playout_move(board, theirs, ours)
        tree.made[2 * move + board[TURN]] = playout
        play(board, move)
        ours, theirs = theirs, move >> 2
    winner = finish(board)
    _back_up(tree, playout, depth, winner, board[MARGIN])


@jit
def _back_up(tree: Tree, playout: int, depth: int, winner: int, margin: int) -> None:
    # The margin counts too: it tells more than a bare result, and lost games are fought.
    lead = max(-1.0, min(margin / _ROUT, 1.0))
    first_seats = (1 - _MARGIN_PART) * (1 - winner) + _MARGIN_PART * (1 + lead) / 2
    seat, path = tree.root[TURN], tree.path
    tree.visits[0] = playout
    tree.wins[path[1]] += winner == seat
    for n in range(depth):
        reward = 1 - first_seats if seat else first_seats
        tree.visits[path[n + 1]] += 1
        tree.reward[path[n + 1]] += reward
        for child in range(tree.first[path[n]], tree.first[path[n]] + tree.children[path[n]]):
            made = tree.made[2 * tree.move[child] + seat] == playout
            tree.rave_visits[child] += made
            tree.rave_reward[child] += made * reward
        seat ^= 1
