"""The rules, on one table that is changed in place.

Kinds are numbered so that each beats the one before it. A play is its source times `CELLS`, plus
its target.
"""

from games.ai.best_first import HEADER, MID_TURN, RANKS, TURN
from games.ai.bits import WORDS, Bits, around, count, grown, load, lowest, only, store, wide
from games.ai.jit import Ints, copy, entry, jit, mixed
from games.ai.position import NO_PLAY
from games.tricouleur import STALL

CELLS = 512

# Where each part of the position starts.
OPENING, PASSED, PATIENCE = range(HEADER, HEADER + 3)  # patience is 0 without the stall rule
PEAKS = PATIENCE + 1  # by seat
ARMIES = PEAKS + 2  # by seat and kind
EMPTY = ARMIES + 6 * WORDS
SPENT = EMPTY + WORDS  # in mid-turn: the pieces that may not make the second play
LENGTH = BOARD = SPENT + WORDS  # from here on, nothing changes
SEEN_TWICE = BOARD + WORDS  # to the end: the `digest` of each board that may not come again


@jit
def slot(seat: int, kind: int) -> int:
    """Where a seat's pieces of one kind are stored."""
    return ARMIES + WORDS * (3 * seat + (kind + 3) % 3)


@jit
def pieces(board: Ints, seat: int, kind: int) -> Bits:
    return load(board, slot(seat, kind))


@jit
def army(board: Ints, seat: int) -> Bits:
    return pieces(board, seat, 0) | pieces(board, seat, 1) | pieces(board, seat, 2)


@entry
def digest(board: Ints) -> int:
    """Of what the repetition rule compares."""
    number = board[TURN]
    for n in range(ARMIES, EMPTY):
        number = mixed(mixed(number ^ board[n] >> 32) ^ board[n] & 0xFFFFFFFF)
    return number


@entry
def list_plays(board: Ints, plays: Ints) -> int:
    whole, listed = load(board, BOARD), 0
    sources = army(board, board[TURN]) & ~load(board, SPENT)
    while sources:
        source = lowest(sources)
        sources ^= only(source)
        targets = grown(around(source) & whole, whole) & load(board, EMPTY)
        while targets:
            target = lowest(targets)
            targets ^= only(target)
            plays[listed] = source * CELLS + target
            listed += 1
    plays[listed] = NO_PLAY
    return listed + 1


@entry
def make(board: Ints, play: int) -> None:
    seat, second = board[TURN], board[MID_TURN]
    passed = play == NO_PLAY and not second
    over = passed and board[PASSED] != 0
    if play != NO_PLAY:
        _land(board, play // CELLS, play % CELLS)
        over = not load(board, EMPTY) or not army(board, 1 - seat)
    goes_on = play != NO_PLAY and not (over or second or board[OPENING])
    board[PASSED], board[OPENING], board[MID_TURN] = passed, 0, goes_on
    if not goes_on:
        _end_turn(board, over)


@jit
def _land(board: Ints, source: int, target: int) -> None:
    seat, start, end, beside = board[TURN], only(source), only(target), around(target)
    kind = 0 if pieces(board, seat, 0) & start else 1 if pieces(board, seat, 1) & start else 2
    prey, peers = pieces(board, 1 - seat, kind - 1), pieces(board, 1 - seat, kind)
    recoloured, removed, vacated = prey & beside, peers & beside, start & ~beside
    store(board, slot(seat, kind), pieces(board, seat, kind) ^ (end | recoloured | vacated))
    store(board, slot(1 - seat, kind - 1), prey ^ recoloured)
    store(board, slot(1 - seat, kind), peers ^ removed)
    store(board, EMPTY, load(board, EMPTY) ^ (end | removed | vacated))
    store(board, SPENT, start | end | recoloured)


@jit
def _end_turn(board: Ints, over: bool) -> None:
    seat = board[TURN]
    size = count(army(board, seat))
    board[TURN] = 1 - seat
    store(board, SPENT, wide(0))
    if board[PATIENCE]:  # only the army that has moved can have grown
        board[PATIENCE] = STALL if size > board[PEAKS + seat] else board[PATIENCE] - 1
        board[PEAKS + seat] = max(size, board[PEAKS + seat])
        over = over or not board[PATIENCE]
    if len(board) > SEEN_TWICE:
        now = digest(board)
        for n in range(SEEN_TWICE, len(board)):
            over = over or board[n] == now
    if over:
        other = count(army(board, 1 - seat))
        board[RANKS + seat], board[RANKS + 1 - seat] = 1 + (other > size), 1 + (size > other)


@entry
def list_gains(board: Ints, spare: Ints, plays: Ints, gains: Ints) -> int:
    """As `list_plays`, but without the pass, and with what each adds to its player's lead."""
    seat, listed = board[TURN], list_plays(board, plays) - 1
    lead = count(army(board, seat)) - count(army(board, 1 - seat))
    for n in range(listed):
        copy(spare, 0, board, 0, LENGTH)
        _land(spare, plays[n] // CELLS, plays[n] % CELLS)
        gains[n] = count(army(spare, seat)) - count(army(spare, 1 - seat)) - lead
    return listed
