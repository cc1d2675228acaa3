"""Monte Carlo tree search, led at first by looks and by how a move fared when played later."""

from math import sqrt

from games.ai.native.tables import Floats, Ints, copy
from games.ai.tritium_engine.board import (
    CELLS,
    LENGTH,
    MARGIN,
    MOVES,
    TURN,
    VACANT,
    board,
    finish,
    play,
)
from games.ai.tritium_engine.policy import list_moves, looks, moves, quick_move

_HEARSAY = 34  # the visits that a move's later results count for
_EVEN = 9  # the even results that those start with
_LOOKS, _BEST_LOOKS = 0.016, 400  # the wins that a point of looks counts for, up to so many points
_CURIOSITY = 0.025
_RIPE = 8  # the visits after which a node is given children
_MARGIN_PART, _ROUT = 0.48, 15  # of a reward, and the margin that earns it all

_NODES = 400_000  # once they are used up, the tree stops growing
_LONGEST = 2 * CELLS + 1

# By node. The root is 0, and a node's children stand side by side.
_move, _first, _children, _visits = Ints(_NODES), Ints(_NODES), Ints(_NODES), Ints(_NODES)
_reward, _bias = Floats(_NODES), Floats(_NODES)  # for the seat that made the move
_later, _later_reward = Floats(_NODES), Floats(_NODES)  # when that seat made it at any later turn

_grown = Ints(1)  # the nodes in use, besides the root
_wins, _refuted = Ints(MOVES + 1), Ints(MOVES + 1)  # for the root's children
_root, _path = Ints(LENGTH), Ints(_LONGEST)
_made = Ints(2 * MOVES)  # by move and seat: the last game that had it


def grow(games: int) -> None:
    """Play so many more games from the position on the board, which has an empty cell."""
    copy(_root, 0, board, 0, LENGTH)
    if not _children[0]:
        _expand(0)
    for _ in range(games):
        _simulate()
        copy(board, 0, _root, 0, LENGTH)


def favourite() -> int:
    """The root's most visited child, and if possible one that has not been refuted."""
    best = 1
    for node in range(2, _children[0] + 1):
        if _visits[node] - (_refuted[node] << 30) > _visits[best] - (_refuted[best] << 30):
            best = node
    return best


def move_of(node: int) -> int:
    return _move[node]


def win_rate(node: int) -> float:
    return (_wins[node] + 1) / (_visits[node] + 2)


def refute(node: int) -> bool:
    """Note that a child of the root loses. Returns whether any is left that may not."""
    _refuted[node] = 1
    return _refuted[favourite()] == 0


def _expand(node: int) -> None:
    _first[node] = _grown[0] + 1
    _children[node] = list_moves()
    _grown[0] += _children[node]
    for n in range(_children[node]):
        _move[_first[node] + n] = moves[n]
        _bias[_first[node] + n] = _LOOKS * max(-_BEST_LOOKS, min(looks[n], _BEST_LOOKS))


def _select(node: int) -> int:
    best = 0
    highest = -1e9
    curiosity = _CURIOSITY * sqrt(_visits[node] + 1)
    for child in range(_first[node], _first[node] + _children[node]):
        hearsay = (_later_reward[child] + 0.5 * _EVEN) / (_later[child] + _EVEN)
        urge = _reward[child] + _HEARSAY * hearsay + _bias[child] + curiosity
        urge /= _visits[child] + _HEARSAY
        if not node:
            urge -= 10 * _refuted[child]
        if urge > highest:
            best = child
            highest = urge
    return best


def _simulate() -> None:
    game = _visits[0] + 1
    depth = 0
    node = 0
    theirs = 0
    ours = 0
    while board[VACANT]:
        if _children[node]:
            node = _select(node)
            depth += 1
            _path[depth] = node
            move = _move[node]
        elif _visits[node] >= _RIPE and _grown[0] + MOVES < _NODES:
            _expand(node)
            continue
        else:
            move = quick_move(theirs, ours)
        _made[2 * move + board[TURN]] = game
        play(move)
        ours = theirs
        theirs = move >> 2
    _learn(game, depth, finish())


def _learn(game: int, depth: int, winner: int) -> None:
    # The margin counts too: it tells more than a bare result, and lost games are fought.
    lead = max(-1.0, min(board[MARGIN] / _ROUT, 1.0))
    first_seats = (1 - _MARGIN_PART) * (1 - winner) + _MARGIN_PART * (1 + lead) / 2
    seat = _root[TURN]
    _visits[0] = game
    _wins[_path[1]] += winner == seat
    for n in range(depth):
        reward = 1 - first_seats if seat else first_seats
        _visits[_path[n + 1]] += 1
        _reward[_path[n + 1]] += reward
        for child in range(_first[_path[n]], _first[_path[n]] + _children[_path[n]]):
            made = _made[2 * _move[child] + seat] == game
            _later[child] += made
            _later_reward[child] += made * reward
        seat ^= 1
