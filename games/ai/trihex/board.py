"""The rules, on one table that is changed in place.

No plague ever strikes here. The cataclysm comes on time, but without its fragments, which fall by
lot. A play is its source, plus `CELLS` times its route. A step's route is twice its target. A
capture's is odd: above that bit stand the directions of its jumps, the first one lowest, as digits
from 1 to 6 in base 7.
"""

from games.ai.best_first import HEADER, MOST_PLAYS, RANKS, TURN
from games.ai.bits import (
    STRIDE,
    WORDS,
    Bits,
    count,
    grown,
    holds,
    layout_of,
    load,
    lowest,
    only,
    store,
    wide,
)
from games.ai.jit import Ints, entry, jit
from games.ai.position import NO_PLAY
from games.hexgrid import DIAGONALS, DIRECTIONS, Vector
from games.trihex import board as facts
from games.trihex.position import CATACLYSM_AT, WARNING_AT
from games.trihex.state import BLOCKED_TURNS

LAYOUT = layout_of(facts.GRID, first=3 * STRIDE)  # so that no jump or step leads below cell 0
CELLS = 512
SCOUT, SENTINEL, TITAN, EMPRESS = range(4)
CENTRE = LAYOUT.index[facts.CENTRE]
PLAYING = 3  # in `FELL`
_LONGEST = 7**17  # the last digit that a play has room for: an 18th jump

# Where each part of the position starts.
CALM, RUINED, GOAL = range(HEADER, HEADER + 3)  # the goal is 0 in the long form
BLOCKED = GOAL + 1  # this and the next two by seat
CAPTURED = BLOCKED + 3
FELL = CAPTURED + 3  # how many were out before it
ARMIES = FELL + 3  # by seat
KINDS = ARMIES + 3 * WORDS  # by kind
EXEMPT = KINDS + 4 * WORDS  # the pieces that the development rule does not hold back
WAITING = EXEMPT + WORDS  # the front cells not yet left
OPEN = WAITING + WORDS  # the cells with neither piece nor fragment
LENGTH = BOARD = OPEN + WORDS  # from here on, nothing changes
CORNERS = BOARD + WORDS
PROMOTION = CORNERS + WORDS  # by seat
SIZE = PROMOTION + 3 * WORDS


def _offset(vector: Vector) -> int:
    x, y = vector
    return y * STRIDE + (x + y) // 2


AROUND = tuple(map(_offset, DIRECTIONS))
# By seat: the twelve steps, so ordered that each kind has the first few.
STEPS = tuple(
    tuple(
        map(_offset, dict.fromkeys((a, b, (-a[0], -a[1]), (-b[0], -b[1]), *DIRECTIONS, *DIAGONALS)))
    )
    for a, b in facts.FORWARD
)
_STEP_COUNTS = (2, 4, 6, 12)


@jit
def army(board: Ints, seat: int) -> Bits:
    return load(board, ARMIES + WORDS * (seat % 3))


@jit
def of_kind(board: Ints, kind: int) -> Bits:
    return load(board, KINDS + WORDS * kind)


@jit
def kind_at(board: Ints, cell: int) -> int:
    piece = only(cell)
    for kind in range(EMPRESS):
        if of_kind(board, kind) & piece:
            return kind
    return EMPRESS


@jit
def material(board: Ints, cells: Bits) -> int:
    total = 0
    for kind in range(4):
        total += (kind + 1) * count(cells & of_kind(board, kind))
    return total


@jit
def between(cells: Bits, one: Bits, other: Bits) -> Bits:
    """Those of the cells that have `one` on a side, and `other` opposite."""
    found = one << 1 & other >> 1 | one >> 1 & other << 1
    found |= one << STRIDE & other >> STRIDE | one >> STRIDE & other << STRIDE
    found |= one << STRIDE + 1 & other >> STRIDE + 1 | one >> STRIDE + 1 & other << STRIDE + 1
    return cells & found


@jit
def list_captures(board: Ints, plays: Ints) -> int:
    """Every whole chain. A chain that can go on is replaced in the list by its continuations."""
    seat, free = board[TURN], load(board, OPEN)
    enemies = army(board, seat + 1) | army(board, seat + 2)
    victims = between(enemies, army(board, seat), free)
    if not victims:
        return 0
    listed, sources = 0, army(board, seat) & grown(victims, load(board, BOARD))
    while sources:
        source = lowest(sources)
        sources ^= only(source)
        n = listed
        plays[listed] = source + CELLS
        listed += 1
        while n < listed:
            play = plays[n]
            cell, jumped, digit = _follow(play)
            deadly = board[RUINED] and holds(board, CORNERS, cell)
            landings, found = free | jumped | only(source), 0
            for way in range(0 if deadly or digit > _LONGEST else 6):
                over = cell + AROUND[way]
                if enemies & ~jumped & only(over) and landings & only(over + AROUND[way]):
                    plays[listed if found else n] = play + 2 * CELLS * digit * (way + 1)
                    listed += found and listed < MOST_PLAYS - 32
                    found = 1
            if not found:
                if jumped:
                    n += 1
                else:
                    listed -= 1
    return listed


@jit
def _follow(play: int) -> tuple[int, Bits, int]:
    """Where a chain ends, what it jumps, and the value of its next digit."""
    cell, route, jumped, digit = play % CELLS, play // (2 * CELLS), wide(0), 1
    while route:
        step = AROUND[route % 7 - 1]
        jumped |= only(cell + step)
        cell, route, digit = cell + 2 * step, route // 7, 7 * digit
    return cell, jumped, digit


@jit
def effect(play: int) -> tuple[int, Bits]:
    """Where a play ends, and what it jumps."""
    if play & CELLS:
        target, jumped, _ = _follow(play)
        return target, jumped
    return play // (2 * CELLS), wide(0)


@entry
def list_plays(board: Ints, plays: Ints) -> int:
    listed = list_captures(board, plays)
    if listed:
        return listed
    seat, free = board[TURN], load(board, OPEN)
    sources = army(board, seat)
    if sources & load(board, WAITING):
        sources &= of_kind(board, SCOUT) | load(board, EXEMPT)
    while sources:
        source = lowest(sources)
        sources ^= only(source)
        for n in range(_STEP_COUNTS[kind_at(board, source)]):
            target = source + STEPS[seat][n]
            if free & only(target):
                plays[listed] = source + 2 * CELLS * target
                listed += 1
    plays[listed] = NO_PLAY
    return max(listed, 1)


@entry
def make(board: Ints, play: int) -> None:
    seat = board[TURN]
    board[CALM] += 1
    if play == NO_PLAY:
        _wait(board, seat)
    else:
        board[BLOCKED + seat] = 0
        _move(board, seat, play)
    _settle(board, seat + 1)
    strike_if_due(board)


@jit
def _add(board: Ints, at: int, cells: Bits) -> None:
    store(board, at, load(board, at) | cells)


@jit
def _lift(board: Ints, cells: Bits) -> None:
    for at in range(ARMIES, OPEN, WORDS):
        store(board, at, load(board, at) & ~cells)
    _add(board, OPEN, cells)


@jit
def _move(board: Ints, seat: int, play: int) -> None:
    source = play % CELLS
    target, jumped = effect(play)
    kind, start, end = kind_at(board, source), only(source), only(target)
    exempt = bool(load(board, EXEMPT) & start)
    waited = load(board, WAITING) & start & end  # a chain may end where it began
    _lift(board, start | jumped)
    if jumped:
        board[CAPTURED + seat] += count(jumped)
        board[CALM] = 0
    if board[RUINED]:
        if load(board, CORNERS) & end:
            return
        if target == CENTRE:
            kind = EMPRESS
    elif kind == SCOUT and load(board, PROMOTION + WORDS * seat) & end:
        kind = SENTINEL
    elif kind == SENTINEL and target == CENTRE:
        kind = TITAN
    _add(board, ARMIES + WORDS * seat, end)
    _add(board, KINDS + WORDS * kind, end)
    _add(board, WAITING, waited)
    store(board, OPEN, load(board, OPEN) ^ end)
    if exempt:
        _add(board, EXEMPT, end)


@jit
def _wait(board: Ints, seat: int) -> None:
    board[BLOCKED + seat] = (board[BLOCKED + seat] + 1) % BLOCKED_TURNS
    if not board[BLOCKED + seat]:
        scouts = army(board, seat) & of_kind(board, SCOUT)
        store(board, KINDS + WORDS * SCOUT, of_kind(board, SCOUT) ^ scouts)
        _add(board, KINDS + WORDS * SENTINEL, scouts)
        store(board, WAITING, load(board, WAITING) & ~scouts)


@entry
def strike_if_due(board: Ints) -> None:
    if board[CALM] < CATACLYSM_AT or board[RANKS]:
        return
    if board[RUINED]:
        _finish(board)
    else:
        _lift(board, load(board, CORNERS) & (army(board, 0) | army(board, 1) | army(board, 2)))
        board[RUINED], board[CALM] = 1, 0
        _settle(board, board[TURN])


@jit
def _settle(board: Ints, turn: int) -> None:
    """Note who is out, and give the turn to the first seat in play from this one on."""
    out = left = pieces = most = 0
    for seat in range(3):
        out += board[FELL + seat] != PLAYING
    for seat in range(3):
        size = count(army(board, seat))
        if not size:
            board[FELL + seat] = min(board[FELL + seat], out)
        left, pieces, most = left + (size > 0), pieces + size, max(most, board[CAPTURED + seat])
    if pieces <= 2:
        board[CALM] = max(board[CALM], WARNING_AT)
    board[TURN] = turn % 3 if army(board, turn) else (turn + 1) % 3
    if left <= 1 or 0 < board[GOAL] <= most:
        _finish(board)


@jit
def _merit(board: Ints, seat: int) -> int:
    """What ranks a seat, a byte for each figure, the first one highest."""
    worth, fell, taken = (
        material(board, army(board, seat)),
        board[FELL + seat],
        board[CAPTURED + seat],
    )
    captured = taken if worth else 0
    if board[GOAL]:
        return (taken >= board[GOAL]) << 24 | fell << 16 | captured << 8 | worth
    return fell << 16 | worth << 8 | captured


@jit
def _finish(board: Ints) -> None:
    for seat in range(3):
        own = _merit(board, seat)
        board[RANKS + seat] = (
            1 + (_merit(board, (seat + 1) % 3) > own) + (_merit(board, (seat + 2) % 3) > own)
        )


@entry
def can_capture(board: Ints, seat: int) -> bool:
    enemies = army(board, seat + 1) | army(board, seat + 2)
    return bool(between(enemies, army(board, seat), load(board, OPEN)))


@entry
def losses(board: Ints, play: int, seat: int) -> int:
    """The material that a play would take from a seat."""
    return material(board, effect(play)[1] & army(board, seat))
