"""How good a move looks at a glance, in hundredths of a tile, and quick play by such looks."""

from games.ai.native.tables import Ints
from games.ai.tritium_engine.board import (
    CELLS,
    COLOUR,
    FLAG,
    FREE,
    HEAD,
    HELD,
    ORDER,
    SIZE,
    SUPPLY,
    TALLY,
    TURN,
    VACANT,
    board,
    largest_free,
    may_flag,
    neighbours,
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
_CELLS_SEEN, _TILE_WHIM, _FLAG_WHIM = 3, 225, 65  # for each move of a quick game

_NEVER = -100_000

ratings = Ints(3)  # by colour, for the cell last rated
moves, looks = Ints(4 * CELLS), Ints(4 * CELLS)  # as last listed

_seen = Ints(CELLS)  # by head: the glance that last counted it
_beside = Ints(4)  # by colour: the sum of the tallies beside a cell


def rate_tiles(cell: int) -> None:
    """By what each colour would gain here, deny the opponent, and offer to a flag."""
    for colour in range(3):
        _beside[colour] = 128 << 16  # so that a majority below 0 borrows nothing from the score
    glance = _seen[0] + 1
    room = 0
    for n in range(6 * cell, 6 * cell + 6):
        head = board[HEAD + neighbours[n]]
        room += (head == 0) & (neighbours[n] != 0)
        _beside[board[COLOUR + head]] += board[TALLY + head] * (_seen[head] != glance)
        _seen[head] = glance
    _seen[0] = glance

    side = 1 - 2 * board[TURN]
    opposed = may_flag(1 - board[TURN])
    threat = 0
    for colour in range(3):
        ratings[colour] = _NEVER
        if board[SUPPLY + colour]:
            size = _beside[colour] & 255
            owner = max(-1, min((_beside[colour] >> 16 & 255) - 128, 1))
            gain = side * ((size + 1) * owner - (_beside[colour] >> 24))
            threat = max(threat, -gain)
            rating = _GAIN * gain + (_GAIN_ROOM * room if gain > 0 else _WASTE * _lead(colour))
            offer = (
                _GIFT * size + _GIFT_ROOM * room if opposed else _KEPT * size + _KEPT_ROOM * room
            )
            ratings[colour] = rating + offer * (_beside[colour] >> 8 & 255 == size)
    denial = _THREAT * threat + (_THREAT_ROOM * room + _BLOCK) * (threat > 0)
    for colour in range(3):
        ratings[colour] += denial


def rate_flag(cell: int) -> int:
    """By the region's size and its room to grow from this cell, less the worth of a spare flag."""
    head = board[HEAD + cell]
    room = 0
    for n in range(6 * cell, 6 * cell + 6):
        room += (board[HEAD + neighbours[n]] == 0) & (neighbours[n] != 0)
    colour = board[COLOUR + head]
    left = board[SUPPLY + colour]
    rating = _FLAG_TILE * board[SIZE + head] + _FLAG_LEAD * _lead(colour)
    rating += _FLAG_ROOM * min(room, left) + (_FLAG_SUPPLY * room * left >> 3)
    rating -= min(_SPARE_FLAG, _SPARE_PER_CELL * board[VACANT])
    return rating - (_WAIT if may_flag(1 - board[TURN]) else _WAIT_UNOPPOSED)


def _lead(colour: int) -> int:
    return max(-4, min((1 - 2 * board[TURN]) * board[HELD + colour], 4))


def list_moves() -> int:
    """Fill `moves` and `looks` while a cell is empty, with one flag a region. Returns how many."""
    count = 0
    for n in range(board[VACANT]):
        cell = board[ORDER + n]
        rate_tiles(cell)
        for colour in range(3):
            if board[SUPPLY + colour]:
                moves[count] = 4 * cell + colour
                looks[count] = ratings[colour]
                count += 1
    if may_flag(board[TURN]):
        for head in range(CELLS):
            if board[FREE + head]:
                moves[count] = 4 * head + FLAG
                looks[count] = rate_flag(head)
                count += 1
    return count


def quick_move(theirs: int, ours: int) -> int:
    """The best, give or take, of a few moves: some at random, some near each seat's last cell."""
    best = _NEVER << 10
    for n in range(_CELLS_SEEN):
        cell = 0
        if n < 2:
            cell = _empty_beside(theirs if n else ours)
        if not cell:
            cell = board[ORDER + roll(board[VACANT])]
        rate_tiles(cell)
        for colour in range(3):
            best = max(best, ratings[colour] + roll(_TILE_WHIM) << 10 | 4 * cell + colour)
    if may_flag(board[TURN]):
        cell = theirs
        if not board[FREE + board[HEAD + cell]]:
            cell = largest_free()
        if cell:
            rating = rate_flag(cell) + roll(_FLAG_WHIM)
            best = max(best, rating << 10 | 4 * board[HEAD + cell] + FLAG)
    return best & 1023


def _empty_beside(cell: int) -> int:
    n = roll(6)
    for _ in range(6):
        other = neighbours[6 * cell + n]
        if other and not board[HEAD + other]:
            return other
        n = n + 1 if n < 5 else 0
    return 0
