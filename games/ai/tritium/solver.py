"""Who wins with best play, by a search of every move that can matter."""

from typing import NamedTuple

from games.ai.jit import Ints, copy, entry, ints, jit, mixed
from games.ai.tritium.board import (
    CELLS,
    COLOUR,
    FIRST,
    FLAG,
    FLAGS,
    FREE,
    HEAD,
    LENGTH,
    MAJORITY,
    MARGIN,
    MOST_FLAGS,
    MOVES,
    NEIGHBOURS,
    ORDER,
    PASS,
    PLACED,
    SIZE,
    SUPPLY,
    TURN,
    VACANT,
    finish,
    play,
)
from games.ai.tritium.policy import LISTED, PRIORS, list_moves

UNKNOWN = 2

_LONGEST = 2 * CELLS + 1
_SLOTS = 1 << 20


class Memory(NamedTuple):
    known: Ints  # twice a position's key, plus its winner
    edges: Ints  # see `position_key`
    boards: Ints  # this and the rest by depth
    keys: Ints
    tries: Ints
    tried: Ints  # where in `tries` the next one is
    listed: Ints  # and where they end


def new_memory() -> Memory:
    by_depth = ints(_LONGEST * LENGTH), ints(_LONGEST, "q"), ints(_LONGEST * MOVES)
    return Memory(ints(_SLOTS, "q"), new_edges(), *by_depth, ints(_LONGEST), ints(_LONGEST))


def new_edges() -> Ints:
    return ints(2 * CELLS, "q")


@entry
def solve(board: Ints, memory: Memory, move: int, positions: int) -> int:
    """The winner after this move, or now if it is a pass, or `UNKNOWN` after so many positions.

    What was learnt is kept, so another call goes on from there.
    """
    copy(memory.boards, 0, board, 0, LENGTH)
    if move != PASS:
        play(board, move)
    winner = _winner(board, memory, positions)
    copy(board, 0, memory.boards, 0, LENGTH)
    return winner


@jit
def _winner(board: Ints, memory: Memory, positions: int) -> int:
    """Depth first, with a stack of its own: Numba cannot cache a function that calls itself."""
    known, keys, tried, listed = memory.known, memory.keys, memory.tried, memory.listed
    depth = 0
    while True:
        key, winner = 0, UNKNOWN
        if board[VACANT]:
            key = position_key(board, memory.edges)
            if known[key % _SLOTS] >> 1 == key:
                winner = known[key % _SLOTS] & 1
        else:
            winner = finish(board)
        if winner == UNKNOWN:
            if positions <= 0:
                return UNKNOWN
            positions, depth = positions - 1, depth + 1
            keys[depth], tried[depth] = key, depth * MOVES
            listed[depth] = _list_tries(board, memory, depth * MOVES)
            copy(memory.boards, depth * LENGTH, board, 0, LENGTH)
        else:
            while depth and (
                winner == memory.boards[depth * LENGTH + TURN] or tried[depth] == listed[depth]
            ):
                known[keys[depth] % _SLOTS] = 2 * keys[depth] + winner
                depth -= 1
            if not depth:
                return winner
            copy(board, 0, memory.boards, depth * LENGTH, LENGTH)
        play(board, _take_best(memory, tried[depth], listed[depth]))
        tried[depth] += 1


@jit
def _list_tries(board: Ints, memory: Memory, start: int) -> int:
    """Each move with its prior. Of regions that cannot grow, only the largest is worth a flag."""
    end = start
    sealed = 0
    for n in range(list_moves(board)):
        move = board[LISTED + n]
        if move & 3 == FLAG and not memory.edges[move >> 2]:
            if board[FREE + (move >> 2)] > board[FREE + (sealed >> 2 & 255)]:
                sealed = board[PRIORS + n] + 100_000 << 10 | move
        else:
            memory.tries[end] = board[PRIORS + n] + 100_000 << 10 | move
            end += 1
    memory.tries[end] = sealed
    return end + (sealed != 0)


@jit
def _take_best(memory: Memory, start: int, end: int) -> int:
    best = start
    for n in range(start + 1, end):
        if memory.tries[n] > memory.tries[best]:
            best = n
    move = memory.tries[best] & 1023
    memory.tries[best] = memory.tries[start]
    return move


@entry
def position_key(board: Ints, edges: Ints) -> int:
    """Equal for positions with the same future, wherever their tiles lie.

    It leaves in `edges`, by head, a digest of the cells where the region can still grow, or 0. The
    table's second half keeps a cell from being added to one edge twice.
    """
    for head in range(board[PLACED] + board[VACANT] + 1):
        edges[head] = 0
    key = 0
    for n in range(board[VACANT]):
        cell = board[ORDER + n]
        key += mixed(cell) >> 8
        for m in range(6 * cell, 6 * cell + 6):
            head = board[HEAD + board[NEIGHBOURS + m]]
            if head and board[SUPPLY + board[COLOUR + head]] and edges[CELLS + head] != key:
                edges[CELLS + head] = key
                edges[head] += mixed(cell + CELLS) >> 8
    for head in range(1, board[PLACED] + board[VACANT] + 1):
        edges[CELLS + head] = 0
        if edges[head]:
            facts = (board[MAJORITY + head] << 8 | board[SIZE + head]) << 2 | board[COLOUR + head]
            key += mixed(edges[head] + 2 * facts + (board[FREE + head] != 0)) >> 8
        elif board[FREE + head]:
            key += mixed(board[FREE + head] + 2 * CELLS) >> 8
    flags = board[FLAGS] - board[FLAGS + 1]
    if board[MOST_FLAGS]:
        flags += 8 * board[FLAGS]
    facts = (board[MARGIN] << 6) + flags << 3 | board[FIRST] << 1 | board[TURN]
    for colour in range(3):
        facts = facts << 8 | min(board[SUPPLY + colour], board[VACANT])
    return mixed((key ^ mixed(facts)) & (1 << 62) - 1)
