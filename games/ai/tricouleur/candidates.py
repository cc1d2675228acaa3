"""The plays that are worth evaluating, each rated at a glance."""

from games.ai.best_first import TURN
from games.ai.bits import Bits, around, count, grown, load, lowest, only, wide
from games.ai.jit import Floats, Ints, jit
from games.ai.position import NO_PLAY
from games.ai.tricouleur.board import BOARD, CELLS, EMPTY, PASSED, SPENT, army, pieces

_SCARCITY = 4  # how much more a hit is worth on the last piece of a kind
_FEW = 3  # pieces of a kind, so few that one may leap only to escape


@jit
def _reach(board: Ints, cells: Bits) -> Bits:
    whole = load(board, BOARD)
    return grown(grown(cells, whole), whole) & load(board, EMPTY)


@jit
def list_candidates(board: Ints, plays: Ints, ratings: Floats) -> int:
    """One play for each kind and target. Returns how many, and never 0.

    A leap must hit, escape or reach new ground, and a pass must win or be all there is. That keeps
    the game moving towards its end.
    """
    seat, whole, empty = board[TURN], load(board, BOARD), load(board, EMPTY)
    new_ground = empty & ~grown(army(board, seat), whole)
    contested = _reach(board, army(board, 1 - seat))
    listed = 0
    for kind in range(3):
        own = pieces(board, seat, kind)
        prey, peers = pieces(board, 1 - seat, kind - 1), pieces(board, 1 - seat, kind)
        movable, hits = own & ~load(board, SPENT), grown(prey | peers, whole)
        exposed = grown(_reach(board, pieces(board, 1 - seat, kind + 1)), whole)
        hunting = grown(_reach(board, prey), whole)
        spawns = grown(movable, whole) & empty
        leaps = _reach(board, movable) & ~spawns
        escapes = _reach(board, movable & exposed) & ~exposed if count(own) <= _FEW else wide(0)
        targets = spawns | leaps & (hits | escapes)
        if not targets:
            targets = leaps & new_ground
        per_prey = 2 + _SCARCITY / max(count(prey), 1)
        per_peer = 1 + _SCARCITY / max(count(peers), 1)
        growth = 1 + 1 / (count(own) + 1)
        while targets:
            target = lowest(targets)
            end, beside = only(target), around(target)
            targets ^= end
            rating = 0.0
            if end & hits:
                rating += per_prey * count(beside & prey) + per_peer * count(beside & peers)
            rating += 0.2 * bool(end & hunting) - 0.6 * bool(end & exposed) + bool(end & escapes)
            if end & spawns:
                rating += growth + 0.1 * count(beside & new_ground) + 0.2 * bool(beside & contested)
                sources = beside & movable
            else:
                sources = grown(beside & whole, whole) & movable
                if sources & exposed:
                    sources &= exposed
            plays[listed], ratings[listed] = lowest(sources) * CELLS + target, rating
            listed += 1
    if not listed or (board[PASSED] and count(army(board, seat)) > count(army(board, 1 - seat))):
        plays[listed], ratings[listed] = NO_PLAY, 100
        listed += 1
    return listed
