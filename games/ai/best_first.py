"""Best-first search for two or three seats, over a network's estimates.

Each step goes down the tree by UCT, and evaluates every candidate at the leaf that it reaches. A
node then takes its chances from its children, mostly from the best one for the seat on turn (maxⁿ).
"""

from collections.abc import Callable
from math import log, sqrt
from typing import NamedTuple

from games.ai.jit import Floats, Ints, clone, copy, entry, floats, inline, ints, jit, mixed
from games.ai.network import CHANCES, FEATURES, SEATS

# How each game's board begins. `RANKS` has one entry a seat, and is 0 until the game is over.
TURN, MID_TURN, RANKS = range(3)
HEADER = RANKS + SEATS

MOST_PLAYS = 4096  # that a game may list for one position
ROOT_WIDTH = 100
_NODES, _DEEPEST = 1_000_000, 200
_FIRST_PLAYS = 16  # that are followed to the end of the turn, however small the budget
_TINY, _WON = 1e-12, 1000.0


class Tree(NamedTuple):
    """Tables by node. The root is 0, and a node's children stand side by side."""

    play: Ints
    first: Ints  # child
    children: Ints  # how many. -1 where the game is over
    visits: Ints
    chances: Floats  # `SEATS` for each node
    halfway: Ints  # only for the root's children: whether the turn goes on
    size: Ints  # one number: the nodes in use besides the root


class Style(NamedTuple):
    root_width: int  # how many candidates are evaluated at the root, up to `ROOT_WIDTH`
    width: int  # and further down
    exploration: float
    blend: float  # the part of a node's chances that is its children's mean, and not the best's
    trust: float  # in log-odds, for each e-fold of a turn's visits: a well searched turn is safer


class Scratch(NamedTuple):
    style: Style
    board: Ints
    child: Ints
    path: Ints  # nodes, each with the seat on turn there
    plays: Ints
    ratings: Floats
    replies: Ints  # for an evaluation's own lists of plays
    features: Floats


def new_tree() -> Tree:
    links = ints(_NODES, "q"), ints(_NODES), ints(_NODES)
    return Tree(*links, ints(_NODES), floats(SEATS * _NODES), ints(ROOT_WIDTH + 1), ints(1))


def new_scratch(style: Style, board: Ints) -> Scratch:
    lists = ints(MOST_PLAYS, "q"), floats(MOST_PLAYS), ints(MOST_PLAYS, "q")
    return Scratch(style, clone(board), clone(board), ints(_DEEPEST + 1), *lists, floats(FEATURES))


def grower(
    length: int,
    make: Callable[[Ints, int], None],
    list_candidates: Callable[[Ints, Ints, Floats], int],
    evaluate: Callable[[Ints, Floats, Scratch], None],
) -> Callable[[Tree, Ints, Floats, Scratch, int], int]:
    """The search, for a game whose board changes only in its first `length` words.

    `evaluate` leaves the chances in the scratch's features, and may play on to a quiet position.
    """

    @inline
    def grow(tree: Tree, root: Ints, weights: Floats, scratch: Scratch, wanted: int) -> int:
        """Evaluate about so many more positions, and return how many, or 0 if the tree is full.

        However few are wanted, it takes a first look at the likeliest turns.
        """
        board, style, done = scratch.board, scratch.style, 0
        while tree.size[0] + ROOT_WIDTH < _NODES:
            forced = _unfinished_turn(tree)
            if tree.children[0] and not forced and done >= wanted:
                break
            copy(board, 0, root, 0, length)
            node = depth = 0
            while tree.children[node] > 0 and depth < _DEEPEST:
                scratch.path[depth] = node << 2 | board[TURN]
                node = forced if forced and not depth else _select(tree, node, board[TURN], style)
                make(board, tree.play[node])
                depth += 1
            done += 1
            if not tree.children[node]:
                listed = list_candidates(board, scratch.plays, scratch.ratings)
                tree.first[node] = tree.size[0] + 1
                for n in range(min(listed, style.width if depth else style.root_width)):
                    play = take_best(scratch, n, listed)
                    if n and board[MID_TURN] and _is_transposed(tree, scratch, depth, node, play):
                        continue
                    copy(scratch.child, 0, board, 0, length)
                    make(scratch.child, play)
                    over = scratch.child[RANKS] != 0
                    if not over:
                        evaluate(scratch.child, weights, scratch)
                    _add_child(tree, node, play, over, scratch)
                    done += 1
            scratch.path[depth] = node << 2 | board[TURN]
            _back_up(tree, scratch.path, depth, style)
        return done

    return grow


@jit
def _unfinished_turn(tree: Tree) -> int:
    """One of the root's first children that has yet to be followed to the end of the turn, or 0."""
    for child in range(1, min(tree.children[0], _FIRST_PLAYS) + 1):
        if tree.halfway[child] and not tree.children[child]:
            return child
    return 0


@entry
def list_turns(tree: Tree, scratch: Scratch, seat: int, noise: float, seed: int) -> int:
    """Each whole turn from the root, as its first node << 32 | its last, rated in log-odds."""
    listed = 0
    for first in range(1, tree.children[0] + 1):
        start, count = (
            (tree.first[first], tree.children[first]) if tree.halfway[first] else (first, 1)
        )
        for last in range(start, start + count):
            own = tree.chances[SEATS * last + seat]
            others = tree.chances[SEATS * last + (seat + 1) % SEATS]
            others += tree.chances[SEATS * last + (seat + 2) % SEATS]
            rating = log((own + _TINY) / (others + _TINY)) + scratch.style.trust * log(
                tree.visits[last] + 1
            )
            if tree.children[last] < 0 and own == 1:
                rating = _WON
            lots = mixed(seed + last)  # three fair numbers add up to a nearly normal one
            error = ((lots & 0xFFFF) + (lots >> 16 & 0xFFFF) + (lots >> 32 & 0xFFFF)) / 0x8000 - 3
            scratch.plays[listed], scratch.ratings[listed] = (
                first << 32 | last,
                rating + noise * error,
            )
            listed += 1
    return listed


@jit
def _select(tree: Tree, node: int, seat: int, style: Style) -> int:
    chance = tree.chances[SEATS * node + seat]
    # Where a game is lopsided all chances lie close together, and so must the bonuses.
    weight = style.exploration * sqrt((chance * (1 - chance) + 1e-6) * log(tree.visits[node] + 1))
    best, highest = 0, -1e9
    for child in range(tree.first[node], tree.first[node] + tree.children[node]):
        urge = tree.chances[SEATS * child + seat] + weight / sqrt(tree.visits[child] + 1)
        if urge > highest:
            best, highest = child, urge
    return best


@entry
def take_best(scratch: Scratch, start: int, end: int) -> int:
    plays, ratings, best = scratch.plays, scratch.ratings, start
    for n in range(start + 1, end):
        if ratings[n] > ratings[best]:
            best = n
    play = plays[best]
    plays[best], ratings[best] = plays[start], ratings[start]
    return play


@jit
def _is_transposed(tree: Tree, scratch: Scratch, depth: int, node: int, second: int) -> bool:
    """Whether the tree already has this turn's two plays in the other order."""
    if depth:
        parent = scratch.path[depth - 1] >> 2
        for other in range(tree.first[parent], tree.first[parent] + tree.children[parent]):
            if tree.play[other] == second:
                for child in range(tree.first[other], tree.first[other] + tree.children[other]):
                    if tree.play[child] == tree.play[node]:
                        return True
    return False


@jit
def _add_child(tree: Tree, node: int, play: int, over: bool, scratch: Scratch) -> None:
    board = scratch.child
    tree.children[node] += 1
    tree.size[0] += 1
    child = tree.size[0]
    tree.play[child], tree.children[child] = play, -over
    if not node:
        tree.halfway[child] = board[MID_TURN]
    winners = (board[RANKS] == 1) + (board[RANKS + 1] == 1) + (board[RANKS + 2] == 1)
    for seat in range(SEATS):
        tree.chances[SEATS * child + seat] = (
            (board[RANKS + seat] == 1) / winners if winners else scratch.features[CHANCES + seat]
        )


@jit
def _back_up(tree: Tree, path: Ints, depth: int, style: Style) -> None:
    chances = tree.chances
    for n in range(depth, -1, -1):
        node, seat = path[n] >> 2, path[n] & 3
        tree.visits[node] += 1
        if tree.children[node] > 0:
            best = tree.first[node]
            visits, first, second = 0, 0.0, 0.0
            for child in range(best, best + tree.children[node]):
                if chances[SEATS * child + seat] > chances[SEATS * best + seat]:
                    best = child
                visits += tree.visits[child]
                first += tree.visits[child] * chances[SEATS * child]
                second += tree.visits[child] * chances[SEATS * child + 1]
            blend = style.blend if visits and chances[SEATS * best + seat] < 1 else 0.0
            for each, total in enumerate((first, second, visits - first - second)):
                mean = max(total, 0.0) / max(visits, 1)
                top = chances[SEATS * best + each]
                chances[SEATS * node + each] = top + blend * (mean - top)
