"""A second proof of each goal, by the plain rules alone. It shares no code with `goals`."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace

from games.protocol import PASS, State
from games.trihex import TriHex
from games.trihex.board import MATERIAL
from games.tritium import FLAG, Tritium


def whole_turns(state: State) -> Iterator[str]:
    for move in state.legal_moves():
        yield from state.follow_ups(move) or [move]
    if state.may_pass:
        yield PASS


def winning_moves(state: Tritium) -> set[str]:
    ending = Ending(state.turn)
    return {move for move in whole_turns(state) if ending.won(state.play(move))}


def gains(state: State) -> dict[str, int]:
    """What each whole turn of Tricouleur gains."""
    before = lead(state, state.turn)
    return {move: lead(state.play(move), state.turn) - before for move in whole_turns(state)}


def greediest(state: State) -> set[str]:
    """The first plays of Tricouleur that gain the most by themselves."""
    leads = {play: lead(state.play(play), state.turn) for play in state.legal_moves()}
    most = max(leads.values())
    return {play for play in leads if leads[play] == most}


def netting(state: TriHex, need: int) -> set[str]:
    """The quiet moves of TriHex that are sure to win this much."""
    return {move for move in whole_turns(state) if nets(state.play(move), state.turn, need)}


def lead(state: State, seat: int) -> int:
    scores = state.scores
    return scores[seat] - scores[1 - seat]


class Ending:
    """Plays Tritium out in every way that matters."""

    def __init__(self, solver: int) -> None:
        self.solver = solver
        self.known: dict[Hashable, bool] = {}
        self.decisive: Counter[str] = Counter()  # moves to try first, which only saves time

    def won(self, state: Tritium) -> bool:
        if state.outcome:
            return state.outcome.ranks[self.solver] == 1
        first_flag = next(iter(state.flags.values()), None)
        key = frozenset(state.regions), state.turn, state.passes, first_flag
        if key not in self.known:
            wanted = state.turn == self.solver
            moves = sorted(self._moves(state), key=lambda move: -self.decisive[move])
            good = next((move for move in moves if self.won(state.play(move)) == wanted), None)
            if good:
                self.decisive[good] += 1
            self.known[key] = wanted == bool(good)
        return self.known[key]

    def _moves(self, state: Tritium) -> list[str]:
        # Which tile of a region holds the flag changes nothing.
        same = {f"{FLAG}-{c}" for r in state.regions if r.free for c in sorted(r.cells)[1:]}
        return [move for move in state.legal_moves() if move not in same] or [PASS]


def captured(state: State, solver: int, mover: int) -> int:
    """What the move that led here was worth to the solver."""
    victims = [event for event in state.events if event.kind == "trihex-captured"]
    if mover == solver:
        return sum(MATERIAL[str(victim.facts["piece"])] for victim in victims)
    return -sum(MATERIAL[str(v.facts["piece"])] for v in victims if v.seat == solver)


def counted(state: TriHex, solver: int, struck: bool) -> bool:
    """Whether the count of a TriHex exchange stops here. `struck`: the solver has just captured."""
    if state.outcome or solver not in state.playing:
        return True
    if state.turn == solver:
        return not state.captures
    others = (seat for seat in state.playing if seat != solver)
    return struck and not any(replace(state, turn=seat).captures for seat in others)


def nets(state: TriHex, solver: int, need: int, struck: bool = False) -> bool:
    """Whether the solver is sure to take `need` more than they lose, from here on."""
    if counted(state, solver, struck):
        return need <= 0
    own = state.turn == solver
    following = (state.play(move) for move in state.legal_moves() or [PASS])
    outcomes = (
        nets(after, solver, need - captured(after, solver, state.turn), own) for after in following
    )
    return any(outcomes) if own else all(outcomes)
