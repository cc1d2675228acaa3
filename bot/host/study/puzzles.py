"""Solving puzzles: which comes next, what a try comes to, and the streak.

Only someone's first try at a puzzle counts. Giving up is a try.
"""

from dataclasses import dataclass
from functools import partial

from bot.host.core import Host, Position, Refusal
from bot.store.rows.learning import Solver
from games import puzzles
from games.puzzles import GRADES, Puzzle, Verdict

# A miss costs twice what a success earns, so the grade settles where two in three are solved.
LEVELS_A_GRADE, SOLVED, MISSED = 3, 1, -2
_TOP_LEVEL = LEVELS_A_GRADE * len(GRADES) - 1


@dataclass(frozen=True)
class Posed:
    puzzle: Puzzle
    solver: Solver
    counts: bool  # it has not been tried before


@dataclass(frozen=True)
class Trial:
    """A move, and best play after it."""

    puzzle: Puzzle
    move: str
    verdict: Verdict
    turns: list[Position]  # after the move, and after each turn of the verdict's line

    @property
    def end(self) -> Position:
        events = tuple(event for turn in self.turns for event in turn.events)
        return Position(self.turns[-1].state, events)


def find(puzzle_id: str) -> Puzzle:
    if (puzzle := puzzles.find(puzzle_id)) is None:
        raise Refusal("no-such-puzzle")
    return puzzle


def grade_for(solver: Solver) -> int:
    return GRADES[solver.level // LEVELS_A_GRADE]


async def deal(host: Host, user_id: int, game: str) -> Posed:
    """The same puzzle until it has been tried, so that a streak cannot be kept by skipping."""
    if not (shelf := puzzles.puzzles(game)):
        raise Refusal("no-such-puzzle")
    async with host.change() as change:
        solver = await change.learning.solver(user_id, game)
        tried = await change.learning.tried(user_id)
        if not (fresh := {each.id: each for each in shelf if each.id not in tried}):
            raise Refusal("no-more-puzzles", game=game, count=len(shelf))
        if solver.puzzle is None or solver.puzzle not in fresh:
            gaps = {key: abs(each.grade - grade_for(solver)) for key, each in fresh.items()}
            least = min(gaps.values())
            solver.puzzle = host.random.choice([key for key in gaps if gaps[key] == least])
            change.learning.save(solver)
        return Posed(fresh[solver.puzzle], solver, counts=True)


async def pose(host: Host, user_id: int, puzzle_id: str) -> Posed:
    puzzle, learning = find(puzzle_id), host.read.learning
    solver = await learning.solver(user_id, puzzle.game)
    return Posed(puzzle, solver, puzzle.id not in await learning.tried(user_id))


async def answer(host: Host, user_id: int, puzzle_id: str, move: str | None) -> tuple[Trial, Posed]:
    """With no move, they give up and an answer is played. An illegal move is no try."""
    puzzle = find(puzzle_id)
    trial = await _judge(host, user_id, puzzle, puzzle.answers[0] if move is None else move)
    solved = move is not None and trial.verdict.solved
    async with host.change() as change:
        solver = await change.learning.solver(user_id, puzzle.game)
        if counts := puzzle.id not in await change.learning.tried(user_id):
            solver.level = max(0, min(_TOP_LEVEL, solver.level + (SOLVED if solved else MISSED)))
            solver.streak = solver.streak + 1 if solved else 0
            solver.best = max(solver.best, solver.streak)
            change.learning.save(solver)
            change.learning.note_try(user_id, puzzle.id)
    return trial, Posed(puzzle, solver, counts)


async def go_over(host: Host, user_id: int, puzzle_id: str, move: str, turn: int) -> Trial:
    """A try again, to look at one of its turns. Never before the try that counts."""
    posed = await pose(host, user_id, puzzle_id)
    if posed.counts:
        raise Refusal("puzzle-untried")
    trial = await _judge(host, user_id, posed.puzzle, move)
    if turn not in range(len(trial.turns)):
        raise Refusal("no-such-puzzle")
    return trial


async def _judge(host: Host, user_id: int, puzzle: Puzzle, text: str) -> Trial:
    move, state = puzzle.position().apply(text)
    async with host.workers.hints.turn(user_id):
        verdict = await host.workers.quick(partial(puzzles.judge, puzzle, move))
    turns = [Position(state, state.events)]
    for reply in verdict.line:
        forced, state = state.must_pass, state.spared().play(reply)
        if forced:  # nobody chose it, so it is told with the turn before
            turns[-1] = Position(state, (*turns[-1].events, *state.events))
        else:
            turns.append(Position(state, state.events))
    return Trial(puzzle, move, verdict, turns)
