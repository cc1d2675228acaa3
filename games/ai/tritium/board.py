"""One position, changed in place.

Cells count from 1, and 0 is what lies beyond an edge. A move is four times its cell, plus a colour
or `FLAG`. A region goes by one of its cells, its head.
"""

from games.ai.jit import Ints, entry, jit

CELLS = 128
MOVES = 4 * CELLS
FLAG, PASS = 3, 0

# Where each part of the position starts in `board`. One table, so that it is saved in one copy.
TURN, PLACED, VACANT = 0, 1, 2  # the seat to move, and how many cells are full and empty
FIRST = 3  # the seat that planted the first flag, plus 1
MARGIN = 4  # the first seat's score less the second's
MOST_FLAGS = 5  # for each seat, in the short form
FLAGS = 6  # by seat
SUPPLY, HELD = 8, 11  # by colour: the tiles left, and its part of the margin
PASSES = 14  # in a row
HEAD = 16  # by cell, and 0 for an empty one
RING = HEAD + CELLS  # by cell: the next of its region, in a circle
ORDER = RING + CELLS  # the empty cells, and then the full ones
PLACE = ORDER + CELLS  # by cell: where it is in that order
COLOUR = PLACE + CELLS  # this and the rest by head
SIZE = COLOUR + CELLS
MAJORITY = SIZE + CELLS  # the first seat's flags less the second's
FREE = MAJORITY + CELLS  # the size of a region with no flag, and otherwise 0
TALLY = FREE + CELLS  # see `tally`
LENGTH = TALLY + CELLS

# What follows is not part of the position.
NEIGHBOURS = LENGTH  # six for each cell
DICE = NEIGHBOURS + 6 * CELLS  # two numbers
SCRATCH = DICE + 2  # the policy's


@jit
def roll(board: Ints, sides: int) -> int:
    """From 0 to below `sides`, by multiply-with-carry."""
    product = 2000001276 * board[DICE] + board[DICE + 1]
    board[DICE], board[DICE + 1] = product & 0x7FFFFFFF, product >> 31
    return board[DICE] * sides >> 31


@jit
def may_flag(board: Ints, seat: int) -> bool:
    if board[MOST_FLAGS]:
        return board[FLAGS + seat] < board[MOST_FLAGS]
    return board[FLAGS + seat] <= board[FLAGS + 1 - seat]


@entry
def largest_free(board: Ints) -> int:
    """The head of the largest region with no flag, or 0."""
    best = 0
    for cell in range(1, board[PLACED] + board[VACANT] + 1):
        best = max(best, board[FREE + cell] << 8 | cell)
    return best & 255 if best >> 8 else 0


@entry
def play(board: Ints, move: int) -> None:
    if move & 3 == FLAG:
        _plant(board, move >> 2)
    elif move != PASS:
        _place(board, move >> 2, move & 3)
    board[PASSES] = board[PASSES] + 1 if move == PASS else 0
    board[TURN] ^= 1


@jit
def _plant(board: Ints, head: int) -> None:
    seat = board[TURN]
    board[MAJORITY + head] = 1 - 2 * seat
    board[FREE + head] = 0
    _count(board, head, 0)
    board[FLAGS + seat] += 1
    if not board[FIRST]:
        board[FIRST] = seat + 1


@jit
def _place(board: Ints, cell: int, colour: int) -> None:
    board[SUPPLY + colour] -= 1
    board[PLACED] += 1
    board[VACANT] -= 1
    last = board[ORDER + board[VACANT]]
    board[ORDER + board[PLACE + cell]] = last
    board[PLACE + last] = board[PLACE + cell]
    board[ORDER + board[VACANT]] = cell

    board[HEAD + cell] = cell
    board[RING + cell] = cell
    board[COLOUR + cell] = colour
    board[SIZE + cell] = 1
    board[FREE + cell] = 1
    board[TALLY + cell] = 1 << 8 | 1
    head = cell
    for n in range(6 * cell, 6 * cell + 6):
        other = board[HEAD + board[NEIGHBOURS + n]]
        if board[COLOUR + other] == colour and other != head:
            larger = board[SIZE + other] >= board[SIZE + head]
            head = _merge(board, other, head) if larger else _merge(board, head, other)


@jit
def _merge(board: Ints, head: int, other: int) -> int:
    cell = other
    for _ in range(board[SIZE + other]):
        board[HEAD + cell] = head
        cell = board[RING + cell]
    cell = board[RING + head]
    board[RING + head] = board[RING + other]
    board[RING + other] = cell

    before = _score(board, head) + _score(board, other)
    board[SIZE + head] += board[SIZE + other]
    board[MAJORITY + head] += board[MAJORITY + other]
    board[FREE + head] = board[SIZE + head] if board[FREE + head] * board[FREE + other] else 0
    board[FREE + other] = 0
    _count(board, head, before)
    return head


@jit
def _count(board: Ints, head: int, before: int) -> None:
    score = _score(board, head)
    board[MARGIN] += score - before
    board[HELD + board[COLOUR + head]] += score - before
    board[TALLY + head] = tally(
        score, board[MAJORITY + head], board[FREE + head], board[SIZE + head]
    )


@entry
def tally(score: int, majority: int, free: int, size: int) -> int:
    """A region's figures, a byte each, so that one addition sums them all."""
    return (score << 24) + (majority << 16) + (free << 8) + size


@jit
def _score(board: Ints, head: int) -> int:
    return board[SIZE + head] * max(-1, min(board[MAJORITY + head], 1))


@jit
def finish(board: Ints) -> int:
    """On a full board, plant the last flags, largest regions first. Returns the winner."""
    head = largest_free(board)
    while head and (may_flag(board, 0) or may_flag(board, 1)):
        if may_flag(board, board[TURN]):
            play(board, 4 * head + FLAG)
            head = largest_free(board)
        else:
            play(board, PASS)
    return leader(board)


@entry
def leader(board: Ints) -> int:
    if board[MARGIN]:
        return int(board[MARGIN] < 0)
    return int(board[FIRST] == 1)  # a tie goes against the first flag
