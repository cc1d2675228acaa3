"""Tritium endgames, and who wins them by the plain rules."""

from random import Random

from games.protocol import PASS
from games.record import Record
from games.tritium import GAME


def endgame(seed, empty, form, size=4):
    """Random play until so many cells are empty. Flags come often, so that few regions are free."""
    options, random, lines = {"size": size, "form": form}, Random(seed), []
    state = GAME.start(options)
    while len(state.grid.cells) - len(state.tiles) > empty:
        moves = state.legal_moves()
        flags = [move for move in moves if move.startswith("flag") and random.random() < 0.2]
        lines.append(random.choice(flags or moves))
        state = state.play(lines[-1])
    return Record(GAME, options, lines)


def winner(state, known=None):
    """By trying every move."""
    if state.outcome:
        return state.outcome.ranks.index(1)
    known = {} if known is None else known
    key = frozenset(state.regions), state.turn, state.passes, next(iter(state.flags.values()), None)
    if key not in known:
        moves = state.legal_moves() or [PASS]
        wins = any(winner(state.play(move), known) == state.turn for move in moves)
        known[key] = state.turn if wins else 1 - state.turn
    return known[key]
