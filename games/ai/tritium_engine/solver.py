"""Who wins with best play, by a search of every move that can matter."""

from games.ai.native.tables import Ints, Longs, copy
from games.ai.tritium_engine.board import (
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
    ORDER,
    PASS,
    PLACED,
    SIZE,
    SUPPLY,
    TURN,
    VACANT,
    board,
    finish,
    neighbours,
    play,
)
from games.ai.tritium_engine.policy import list_moves, looks, moves

UNKNOWN = 2

_LONGEST = 2 * CELLS + 1
_SLOTS, _BITS = 1 << 20, (1 << 62) - 1

_known = Longs(_SLOTS)  # twice a position's key, plus its winner
_boards, _tries = Ints(_LONGEST * LENGTH), Ints(_LONGEST * MOVES)  # by depth
_edge = Longs(CELLS)  # by head: a digest of the cells where the region can still grow, or 0
_counted = Longs(CELLS)  # by head: so that a cell is not added to its edge twice
_allowed = Ints(1)


def solve(move: int, positions: int) -> int:
    """The winner after this move, or now if it is a pass, or `UNKNOWN` after so many positions.

    What was learnt is kept, so another call goes on from there.
    """
    _allowed[0] = positions
    copy(_boards, 0, board, 0, LENGTH)
    if move != PASS:
        play(move)
    winner = _winner(1)
    copy(board, 0, _boards, 0, LENGTH)
    return winner


def _winner(depth: int) -> int:
    if not board[VACANT]:
        return finish()
    key = _key()
    if _known[key & _SLOTS - 1] >> 1 == key:
        return _known[key & _SLOTS - 1] & 1
    if _allowed[0] <= 0:
        return UNKNOWN
    _allowed[0] -= 1

    seat = board[TURN]
    winner = 1 - seat
    start = depth * MOVES
    end = _list_tries(start)
    copy(_boards, depth * LENGTH, board, 0, LENGTH)
    for n in range(start, end):
        move = _take_best(n, end)
        play(move)
        winner = _winner(depth + 1)
        if winner == UNKNOWN:
            return UNKNOWN
        if winner == seat:
            break
        copy(board, 0, _boards, depth * LENGTH, LENGTH)
    _known[key & _SLOTS - 1] = 2 * key + winner
    return winner


def _list_tries(start: int) -> int:
    """Each move with its looks. Of regions that cannot grow, only the largest is worth a flag."""
    end = start
    sealed = 0
    for n in range(list_moves()):
        move = moves[n]
        if move & 3 == FLAG and not _edge[move >> 2]:
            if board[FREE + (move >> 2)] > board[FREE + (sealed >> 2 & 255)]:
                sealed = looks[n] + 100_000 << 10 | move
        else:
            _tries[end] = looks[n] + 100_000 << 10 | move
            end += 1
    _tries[end] = sealed
    return end + (sealed != 0)


def _take_best(start: int, end: int) -> int:
    best = start
    for n in range(start + 1, end):
        if _tries[n] > _tries[best]:
            best = n
    move = _tries[best] & 1023
    _tries[best] = _tries[start]
    return move


def _key() -> int:
    """Equal for positions with the same future, wherever their tiles lie. Also fills `_edge`."""
    for head in range(board[PLACED] + board[VACANT] + 1):
        _edge[head] = 0
    key = 0
    for n in range(board[VACANT]):
        cell = board[ORDER + n]
        key += _mixed(cell) >> 8
        for m in range(6 * cell, 6 * cell + 6):
            head = board[HEAD + neighbours[m]]
            if head and board[SUPPLY + board[COLOUR + head]] and _counted[head] != key:
                _counted[head] = key
                _edge[head] += _mixed(cell + CELLS) >> 8
    for head in range(1, board[PLACED] + board[VACANT] + 1):
        _counted[head] = 0
        if _edge[head]:
            facts = (board[MAJORITY + head] << 8 | board[SIZE + head]) << 2 | board[COLOUR + head]
            key += _mixed(_edge[head] + 2 * facts + (board[FREE + head] != 0)) >> 8
        elif board[FREE + head]:
            key += _mixed(board[FREE + head] + 2 * CELLS) >> 8
    flags = board[FLAGS] - board[FLAGS + 1]
    if board[MOST_FLAGS]:
        flags += 8 * board[FLAGS]
    facts = (board[MARGIN] << 6) + flags << 3 | board[FIRST] << 1 | board[TURN]
    for colour in range(3):
        facts = facts << 8 | min(board[SUPPLY + colour], board[VACANT])
    return _mixed(key ^ _mixed(facts))


def _mixed(number: int) -> int:
    number = (number + 1) * 0x2545F4914F6CDD1D & _BITS
    number = (number ^ number >> 31) * 0x1B03738712FAD5C9 & _BITS
    return number ^ number >> 29
