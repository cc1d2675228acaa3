"""Each move's prior, which is how good it looks in hundredths of a tile, and the playout policy."""

from games.ai.jit import Ints, entry, jit
from games.ai.tritium.board import (
    CELLS,
    COLOUR,
    FLAG,
    FREE,
    HEAD,
    HELD,
    MOVES,
    NEIGHBOURS,
    ORDER,
    SCRATCH,
    SIZE,
    SUPPLY,
    TALLY,
    TURN,
    VACANT,
    largest_free,
    may_flag,
    roll,
)

# Rounded from what won most often when the search played itself with weights a little apart.
_GAIN, _GAIN_ROOM = 100, 56  # for each tile won, and each empty neighbour of a tile that wins any
_THREAT, _THREAT_ROOM, _BLOCK = 84, 7, 45  # the same for what the opponent would win on the cell
_GIFT, _GIFT_ROOM = -84, -45  # adding to a free region while the opponent may flag,
_KEPT, _KEPT_ROOM = 80, 18  # and while they may not
_WASTE = -7  # using up a colour for no gain, for each of the first tiles of one's lead in it
_FLAG_TILE, _FLAG_ROOM, _FLAG_SUPPLY, _FLAG_LEAD = 42, 85, 14, 20
_SPARE_FLAG, _SPARE_PER_CELL = 400, 40  # what a flag is worth in hand, and near the end
_WAIT, _WAIT_UNOPPOSED = 65, 165  # for not flagging yet
_CELLS_SEEN, _TILE_NOISE, _FLAG_NOISE = 3, 225, 65  # for each move of a playout

_NEVER = -100_000

# Where each part of the scratch space starts in `board`.
RATINGS = SCRATCH  # by colour, for the cell last rated
BESIDE = RATINGS + 3  # by colour: the sum of the tallies beside a cell
SEEN = BESIDE + 4  # by head: the glance that last counted it
LISTED = SEEN + CELLS  # the moves last listed
PRIORS = LISTED + MOVES  # and their priors
BOARD_SIZE = PRIORS + MOVES


@jit
def rate_tiles(board: Ints, cell: int) -> None:
    """By what each colour would gain here, deny the opponent, and offer to a flag."""
    for colour in range(3):
        board[BESIDE + colour] = (
            128 << 16
        )  # so that a majority below 0 borrows nothing from the score
    glance = board[SEEN] + 1 & 0x7FFFFFFF
    room = 0
    for n in range(6 * cell, 6 * cell + 6):
        head = board[HEAD + board[NEIGHBOURS + n]]
        room += (head == 0) & (board[NEIGHBOURS + n] != 0)
        board[BESIDE + board[COLOUR + head]] += board[TALLY + head] * (board[SEEN + head] != glance)
        board[SEEN + head] = glance
    board[SEEN] = glance

    side = 1 - 2 * board[TURN]
    opposed = may_flag(board, 1 - board[TURN])
    threat = 0
    for colour in range(3):
        board[RATINGS + colour] = _NEVER
        if board[SUPPLY + colour]:
            size = board[BESIDE + colour] & 255
            owner = max(-1, min((board[BESIDE + colour] >> 16 & 255) - 128, 1))
            gain = side * ((size + 1) * owner - (board[BESIDE + colour] >> 24))
            threat = max(threat, -gain)
            rating = _GAIN * gain + (
                _GAIN_ROOM * room if gain > 0 else _WASTE * _lead(board, colour)
            )
            offer = (
                _GIFT * size + _GIFT_ROOM * room if opposed else _KEPT * size + _KEPT_ROOM * room
            )
            board[RATINGS + colour] = rating + offer * (board[BESIDE + colour] >> 8 & 255 == size)
    denial = _THREAT * threat + (_THREAT_ROOM * room + _BLOCK) * (threat > 0)
    for colour in range(3):
        board[RATINGS + colour] += denial


@jit
def rate_flag(board: Ints, cell: int) -> int:
    """By the region's size and its room to grow from this cell, less the worth of a spare flag."""
    head = board[HEAD + cell]
    room = 0
    for n in range(6 * cell, 6 * cell + 6):
        room += (board[HEAD + board[NEIGHBOURS + n]] == 0) & (board[NEIGHBOURS + n] != 0)
    colour = board[COLOUR + head]
    left = board[SUPPLY + colour]
    rating = _FLAG_TILE * board[SIZE + head] + _FLAG_LEAD * _lead(board, colour)
    rating += _FLAG_ROOM * min(room, left) + (_FLAG_SUPPLY * room * left >> 3)
    rating -= min(_SPARE_FLAG, _SPARE_PER_CELL * board[VACANT])
    return rating - (_WAIT if may_flag(board, 1 - board[TURN]) else _WAIT_UNOPPOSED)


@jit
def _lead(board: Ints, colour: int) -> int:
    return max(-4, min((1 - 2 * board[TURN]) * board[HELD + colour], 4))


@entry
def list_moves(board: Ints) -> int:
    """Fill `LISTED` and `PRIORS`, with one flag for each region. Returns how many."""
    count = 0
    for n in range(board[VACANT]):
        cell = board[ORDER + n]
        rate_tiles(board, cell)
        for colour in range(3):
            if board[SUPPLY + colour]:
                board[LISTED + count] = 4 * cell + colour
                board[PRIORS + count] = board[RATINGS + colour]
                count += 1
    if may_flag(board, board[TURN]):
        for head in range(CELLS):
            if board[FREE + head]:
                board[LISTED + count] = 4 * head + FLAG
                board[PRIORS + count] = rate_flag(board, head)
                count += 1
    return count


@jit
def playout_move(board: Ints, theirs: int, ours: int) -> int:
    """The best, give or take, of a few moves: some at random, some near each seat's last cell."""
    best = _NEVER << 10
    for n in range(_CELLS_SEEN):
        cell = 0
        if n < 2:
            cell = _empty_beside(board, theirs if n else ours)
        if not cell:
            cell = board[ORDER + roll(board, board[VACANT])]
        rate_tiles(board, cell)
        for colour in range(3):
            best = max(
                best, board[RATINGS + colour] + roll(board, _TILE_NOISE) << 10 | 4 * cell + colour
            )
    if may_flag(board, board[TURN]):
        cell = theirs
        if not board[FREE + board[HEAD + cell]]:
            cell = largest_free(board)
        if cell:
            rating = rate_flag(board, cell) + roll(board, _FLAG_NOISE)
            best = max(best, rating << 10 | 4 * board[HEAD + cell] + FLAG)
    return best & 1023


@jit
def _empty_beside(board: Ints, cell: int) -> int:
    n = roll(board, 6)
    for _ in range(6):
        other = board[NEIGHBOURS + 6 * cell + n]
        if other and not board[HEAD + other]:
            return other
        n = n + 1 if n < 5 else 0
    return 0
