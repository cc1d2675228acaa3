"""Sets a position up for the compiled searches, and shares a budget between them."""

from random import Random

from games.ai.budget import Budget
from games.ai.engine import Verdict
from games.ai.native.machine import Machine
from games.ai.tritium_engine import board, solver, tree
from games.protocol import PASS
from games.tritium import COLOURS, FLAG, SHORT_FORM_FLAGS, Tritium

# By the cells that are empty: from where a proof is tried, and from where one is expected.
_WORTH_SOLVING, _ENDGAME = 15, 12
_GAMES, _POSITIONS = 50, 800  # between two looks at the budget; each takes about as long
_SUREST = 0.99  # without a proof
# By the part of the board that is full. Up to the first, the search's chances did not foretell who
# won in self-play. From the second they did.
_BLIND, _SIGHTED = 0.1, 0.3
_WORDS = (*COLOURS, FLAG)
_FUNCTIONS = (
    *(tree.grow, tree.favourite, tree.move_of, tree.win_rate, tree.refute),
    *(solver.solve, board.largest_free),
)


def judge(state: Tritium, budget: Budget, random: Random) -> Verdict:
    """The best move and its chances. The budget's positions are counted in quick games."""
    machine, empty = _set_up(state, random), len(state.grid.cells) - len(state.tiles)
    if empty:
        move, chance = _search(machine, state.turn, budget, solving=empty <= _WORTH_SOLVING)
        if (full := 1 - empty / len(state.grid.cells)) < _SIGHTED:
            chance = 0.5 + (chance - 0.5) * max(0, full - _BLIND) / (_SIGHTED - _BLIND)
    else:
        move = board.PASS if state.must_pass else 4 * machine.call(board.largest_free) + board.FLAG
        chance = float(machine.call(solver.solve, board.PASS, 0) == state.turn)
    spelled = f"{_WORDS[move & 3]}-{state.grid.cells[(move >> 2) - 1]}" if move else PASS
    return Verdict(spelled, chance, endgame=empty <= _ENDGAME)


def _search(machine: Machine, seat: int, budget: Budget, solving: bool) -> tuple[int, float]:
    """The tree names its favourite, and the solver, in turns with it, proves or refutes that."""
    call, lost = machine.call, False
    while True:
        call(tree.grow, _GAMES)
        budget.used += _GAMES
        while solving:
            node = call(tree.favourite)
            winner = call(solver.solve, move := call(tree.move_of, node), _POSITIONS)
            if winner == seat:
                return move, 1.0
            if winner == solver.UNKNOWN:
                break
            # Once all is lost the tree goes on alone, to find the hardest move to answer.
            solving = call(tree.refute, node)
            lost = not solving
        if budget.is_spent():
            node = call(tree.favourite)
            chance = max(1 - _SUREST, min(call(tree.win_rate, node), _SUREST))
            return call(tree.move_of, node), 0.0 if lost else chance


def _set_up(state: Tritium, random: Random) -> Machine:
    machine, grid = Machine(*_FUNCTIONS), state.grid
    number = {cell: n for n, cell in enumerate(grid.cells, 1)}
    around = [0] * 6 * (len(number) + 1)
    for cell, n in number.items():
        for side, other in enumerate(grid.neighbours[cell]):
            around[6 * n + side] = number[other]
    machine.write(board.neighbours, around)
    machine.write(board.board, _laid_out(state, number))
    machine.write(board.dice, [random.randrange(1, 1 << 60)])
    return machine


def _laid_out(state: Tritium, number: dict[str, int]) -> list[int]:
    table, seats = [0] * board.LENGTH, list(state.flags.values())
    table[board.TURN], table[board.FIRST] = state.turn, seats[0] + 1 if seats else 0
    table[board.PLACED], table[board.VACANT] = len(state.tiles), len(number) - len(state.tiles)
    table[board.MARGIN] = state.scores[0] - state.scores[1]
    table[board.MOST_FLAGS] = SHORT_FORM_FLAGS if state.form == "short" else 0
    table[board.FLAGS : board.FLAGS + 2] = seats.count(0), seats.count(1)
    table[board.SUPPLY : board.SUPPLY + 3] = map(state.tiles_left, COLOURS)
    table[board.COLOUR] = len(COLOURS)  # an empty cell's head has a colour that no tile has
    for place, cell in enumerate(sorted(number, key=state.tiles.__contains__)):
        table[board.ORDER + place], table[board.PLACE + number[cell]] = number[cell], place
    for region in state.regions:
        head, *rest = cells = sorted(number[cell] for cell in region.cells)
        for own, following in zip(cells, [*rest, head], strict=True):
            table[board.HEAD + own], table[board.RING + own] = head, following
        colour = table[board.COLOUR + head] = COLOURS.index(region.colour)
        size = table[board.SIZE + head] = len(cells)
        majority = table[board.MAJORITY + head] = region.flags[0] - region.flags[1]
        free = table[board.FREE + head] = size if region.free else 0
        score = size * max(-1, min(majority, 1))
        table[board.HELD + colour] += score
        table[board.TALLY + head] = board.tally(score, majority, free, size)
    return table
