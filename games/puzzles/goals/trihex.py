"""TriHex's goal: a quiet move that wins material through compulsory captures."""

from bisect import bisect
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from games.hexgrid import Cell
from games.protocol import PASS
from games.puzzles.goals.goal import Finding, Goal
from games.puzzles.puzzle import Verdict
from games.puzzles.search import Search, TooHard
from games.trihex import TriHex
from games.trihex.board import (
    CENTRE,
    GRID,
    JUMPS,
    MATERIAL,
    PROMOTION,
    REACH,
    SCOUT,
    SEATS,
    SENTINEL,
    TITAN,
    Piece,
)
from games.trihex.position import WARNING_AT
from games.trihex.state import BLOCKED_TURNS

FEWEST_CHOICES = 6
LONGEST_LINE = 11
BUDGET = 15_000  # positions, to find the exact score of every move
GRADE_STARTS = (7, 9, 11, 15)  # the points at which grades 2 to 5 begin

_BIT = {cell: 1 << n for n, cell in enumerate(GRID.cells)}
_JUMPS = {c: [(_BIT[over], _BIT[to], to) for over, to in JUMPS[c]] for c in GRID.cells}
_NEAR = {cell: sum(jump[0] for jump in jumps) for cell, jumps in _JUMPS.items()}

Army = tuple[tuple[Cell, Piece], ...]


class Node(NamedTuple):
    turn: int
    armies: tuple[Army, ...]
    held: tuple[int, ...]  # by seat: its cells, as bits
    waiting: int  # the front cells that have not been left
    passes: tuple[int, ...]
    taken: int = 0
    lost: int = 0
    struck: bool = False  # whether the solver has just captured


class Exchange(Search[Node]):
    """The score is what the solver takes less what they lose, until the count stops. It knows
    nothing of plagues or the cataclysm."""

    def __init__(self, state: TriHex, budget: float = inf) -> None:
        super().__init__(budget)
        self.solver = state.turn
        self.closed = sum(_BIT[cell] for cell in state.fragments)

    def node(self, state: TriHex) -> Node:
        pieces = sorted(state.pieces.items())
        armies = tuple(tuple(each for each in pieces if each[1].seat == s) for s in SEATS)
        held = tuple(sum(_BIT[cell] for cell, _ in army) for army in armies)
        waiting = sum(_BIT[cell] for cells in state.waiting for cell in cells)
        return Node(state.turn, armies, held, waiting, state.blocked)

    def result(self, node: Node) -> int | None:
        if node.turn == self.solver:
            goes_on = bool(self.captures(node))
        else:
            goes_on = bool(node.held[self.solver]) and (not node.struck or self.tense(node))
        return None if goes_on else node.taken - node.lost

    def tense(self, node: Node) -> bool:
        """Whether either opponent would have a capture, if it were their turn."""
        others = (seat for seat in SEATS if seat != self.solver)
        return any(self.captures(node._replace(turn=seat)) for seat in others)

    def solver_moves(self, node: Node) -> bool:
        return node.turn == self.solver

    def children(self, node: Node) -> Iterator[tuple[str, Node]]:
        if chains := self.captures(node):
            for piece, path, jumped in sorted(chains, key=lambda chain: -chain[2].bit_count()):
                yield "x".join(path), self._after(node, piece, path[0], path[-1], jumped)
            return
        full, stuck = sum(node.held) | self.closed, True
        locked = node.waiting & node.held[node.turn]
        for cell, piece in node.armies[node.turn]:
            if piece.kind == SCOUT or piece.exempt or not locked:
                for there in REACH[piece.seat, piece.kind][cell]:
                    if not _BIT[there] & full:
                        stuck = False
                        yield f"{cell}-{there}", self._after(node, piece, cell, there, 0)
        if stuck:
            yield PASS, self._passed(node)

    def captures(self, node: Node) -> list[tuple[Piece, tuple[Cell, ...], int]]:
        """Each whole chain: the piece, its path and the cells that it jumps."""
        everyone = sum(node.held)
        enemies, full = everyone ^ node.held[node.turn], everyone | self.closed
        return [
            (piece, *chain)
            for cell, piece in node.armies[node.turn]
            if _NEAR[cell] & enemies
            for chain in _chains((cell,), 0, enemies, full ^ _BIT[cell])
        ]

    def _after(self, node: Node, piece: Piece, source: Cell, target: Cell, jumped: int) -> Node:
        seat, armies, held = node.turn, [*node.armies], [*node.held]
        taken, lost, struck = node.taken, node.lost, bool(jumped) and seat == self.solver
        for other in SEATS:
            if held[other] & jumped:
                worth = sum(MATERIAL[p.kind] for cell, p in armies[other] if _BIT[cell] & jumped)
                taken += worth * (seat == self.solver)
                lost += worth * (other == self.solver)
                armies[other] = tuple(each for each in armies[other] if not _BIT[each[0]] & jumped)
                held[other] &= ~jumped
        if piece.kind == SCOUT and target in PROMOTION[seat]:
            piece = piece._replace(kind=SENTINEL)
        elif piece.kind == SENTINEL and target == CENTRE:
            piece = piece._replace(kind=TITAN)
        others = [each for each in armies[seat] if each[0] != source]
        armies[seat] = tuple(sorted([*others, (target, piece)]))
        moved = _BIT[source] ^ _BIT[target]
        held[seat] ^= moved
        passes = (*node.passes[:seat], 0, *node.passes[seat + 1 :])
        waiting = node.waiting & ~(moved | jumped)
        turn = _next(seat, held)
        return Node(turn, tuple(armies), tuple(held), waiting, passes, taken, lost, struck)

    def _passed(self, node: Node) -> Node:
        seat, armies, waiting, passes = node.turn, [*node.armies], node.waiting, [*node.passes]
        passes[seat] = (passes[seat] + 1) % BLOCKED_TURNS
        if not passes[seat]:
            waiting &= ~node.held[seat]
            armies[seat] = tuple(
                (cell, piece._replace(kind=SENTINEL) if piece.kind == SCOUT else piece)
                for cell, piece in armies[seat]
            )
        turn = _next(seat, node.held)
        return Node(turn, tuple(armies), node.held, waiting, tuple(passes), node.taken, node.lost)


def _next(seat: int, held: Sequence[int]) -> int:
    following = (seat + 1) % 3
    return following if held[following] else _next(following, held)


def _chains(
    path: tuple[Cell, ...], jumped: int, enemies: int, full: int
) -> list[tuple[tuple[Cell, ...], int]]:
    chains = []
    for over, landing, cell in _JUMPS[path[-1]]:
        if over & enemies and not landing & full:
            chains += _chains((*path, cell), jumped | over, enemies ^ over, full ^ over)
    return chains or ([(path, jumped)] if jumped else [])


def _theme(solver: int, jumps: list[tuple[int, int]], gain: int) -> str:
    """`jumps` has the seat and the length of each capture in the main line."""
    if len({seat for seat, _ in jumps}) == len(SEATS):
        return "relay"
    if any(seat == solver and length > 1 for seat, length in jumps):
        return "chain"
    return "prize" if gain > 1 else "trade"


class Material(Goal[TriHex]):
    code = "trihex-material"
    boards = ({},)

    def choose(self, state: TriHex, random: Random) -> str:
        """Takes the longest chain. Otherwise drifts to the middle, and seldom leaves a capture."""
        rules = Exchange(state)
        root = rules.node(state)
        steps = list(rules.children(root))
        if state.ruined or rules.captures(root):
            return state.legal_moves()[0] if state.ruined else steps[0][0]

        def appeal(step: tuple[str, Node]) -> float:
            source, target = step[0].split("-")
            nearer = GRID.distance(source, CENTRE) - GRID.distance(target, CENTRE)
            return nearer - 3 * rules.tense(step[1]) + 3 * random.random()

        return max(random.sample(steps, min(len(steps), 5)), key=appeal)[0]

    def suits(self, state: TriHex) -> bool:
        counting = state.ruined or state.calm >= WARNING_AT or any(state.blocked)
        return not (counting or state.captures) and len(state.playing) == 3

    def examine(self, state: TriHex, grades: Collection[int]) -> Finding | None:
        search = Exchange(state, BUDGET)
        steps = list(search.children(search.node(state)))
        if len(steps) < FEWEST_CHOICES:
            return None
        try:
            offers = [step for step in steps if search.tense(step[1])]
            win = next((step for step in offers if search.reaches(step[1], 1)), None)
            if not win or any(search.reaches(step[1], 1) for step in steps if step is not win):
                return None
            line = search.line(win[1])
            movers = [node.turn for _, node in (win, *line)]
            jumps = [
                (seat, m.count("x")) for seat, (m, _) in zip(movers, line, strict=False) if "x" in m
            ]
            # The gain must come of an opponent's compulsory capture, and must not be left hanging.
            if jumps[0][0] == state.turn or search.tense(line[-1][1]) or len(line) > LONGEST_LINE:
                return None
            points = len(jumps) + sum(count for _, count in jumps) + len(offers) // 2
            grade = 1 + bisect(GRADE_STARTS, points)
            if grade not in grades:
                return None
            for _, after in steps:  # so that no try is slow to judge
                search.line(after)
            gain = search.value(win[1])
            return Finding(grade, _theme(state.turn, jumps, gain), {"gain": gain}, (win[0],))
        except TooHard:
            return None

    def judge(self, state: TriHex, after: TriHex, facts: Mapping[str, int]) -> Verdict:
        search = Exchange(state)
        line = search.line(search.node(after))
        end = line[-1][1]
        counts = {"gain": end.taken - end.lost, "taken": end.taken, "lost": end.lost}
        return Verdict(counts["gain"] >= facts["gain"], tuple(move for move, _ in line), counts)
