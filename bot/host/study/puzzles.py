"""Solving puzzles: which comes next, what a try comes to, and the streak.

Only someone's first try at a puzzle counts. Giving up is a try.
"""

from dataclasses import dataclass, replace
from functools import partial

from bot.host.actor import Player
from bot.host.core import Host
from bot.host.operations import operation
from bot.host.positions import Position
from bot.host.refusal import Refusal
from bot.host.study.choices import Choice
from bot.store.rows.learning import Solver
from games import puzzles
from games.protocol import PASS, State
from games.puzzles import GRADES, Puzzle, Verdict

# A miss costs twice what a success earns, so the grade settles where two in three are solved.
LEVELS_A_GRADE, SOLVED, MISSED = 3, 1, -2
_TOP_LEVEL = LEVELS_A_GRADE * len(GRADES) - 1


@dataclass(frozen=True)
class Trial:
    """A move, and best play after it."""

    puzzle: Puzzle
    move: str
    verdict: Verdict
    turns: list[Position]  # after each play of the move, and of the verdict's line

    @property
    def end(self) -> Position:
        events = tuple(event for turn in self.turns for event in turn.events)
        return Position(self.turns[-1].state, events)


@dataclass(frozen=True)
class Screen:
    """A puzzle as it is posed, or a try at it."""

    puzzle: Puzzle
    solver: Solver
    counts: bool  # it had not been tried before
    draft: str | None = None  # a first play, in a turn that could go on
    unconfirmed: str | None = None  # a whole move, which would count
    trial: Trial | None = None
    shown: bool = False  # the answer was asked for, and not found
    turn: int | None = None  # the one turn of the trial that is being looked at

    @property
    def choices(self) -> list[Choice]:
        puzzle, game, trial = (self.puzzle.id,), (self.puzzle.game,), self.trial
        show_me = Choice("show-me", "puzzle-answer", puzzle)
        if trial is None and self.counts:
            return [
                Choice("give-up-puzzle", "puzzle-answer", puzzle),
                Choice("learn", "learn", game),
            ]
        if trial is None:
            return [show_me, Choice("next-puzzle", "puzzles", game)]
        again = Choice("try-it" if self.shown else "try-again", "puzzle", puzzle)
        choices = [Choice("next-puzzle", "puzzles", game, primary=True), again]
        if not trial.verdict.solved:
            choices.append(show_me)
        if self.turn is not None:
            steps = [("back-step", self.turn - 1), ("on-step", self.turn + 1)]
            return [*(self._step(trial, label, turn) for label, turn in steps), *choices]
        return [*choices, self._step(trial, "step-through", 0)] if trial.turns[1:] else choices

    def _step(self, trial: Trial, label: str, turn: int) -> Choice:
        arguments = self.puzzle.id, trial.move, turn
        return Choice(label, "puzzle-turn", arguments, enabled=turn in range(len(trial.turns)))


def find(puzzle_id: str) -> Puzzle:
    if (puzzle := puzzles.find(puzzle_id)) is None:
        raise Refusal("no-such-puzzle")
    return puzzle


def grade_for(solver: Solver) -> int:
    return GRADES[solver.level // LEVELS_A_GRADE]


@operation
async def deal(host: Host, actor: Player, game: str) -> Screen:
    """The same puzzle until it has been tried, so that a streak cannot be kept by skipping."""
    if not (shelf := puzzles.puzzles(game)):
        raise Refusal("no-such-puzzle")
    async with host.change(actor) as change:
        solver = await change.learning.solver(actor.user_id, game)
        tried = await change.learning.tried(actor.user_id)
        if not (fresh := {each.id: each for each in shelf if each.id not in tried}):
            raise Refusal("no-more-puzzles", game=game, count=len(shelf))
        if solver.puzzle is None or solver.puzzle not in fresh:
            gaps = {key: abs(each.grade - grade_for(solver)) for key, each in fresh.items()}
            least = min(gaps.values())
            solver.puzzle = host.random.choice([key for key in gaps if gaps[key] == least])
            change.learning.save(solver)
        return Screen(fresh[solver.puzzle], solver, counts=True)


@operation
async def pose(host: Host, actor: Player, puzzle_id: str) -> Screen:
    puzzle, learning = find(puzzle_id), host.read.learning
    solver = await learning.solver(actor.user_id, puzzle.game)
    return Screen(puzzle, solver, puzzle.id not in await learning.tried(actor.user_id))


@operation
async def pick(host: Host, actor: Player, puzzle_id: str, text: str) -> Screen:
    """A move that would count is shown first, to someone who confirms their moves."""
    posed = await pose(host, actor, puzzle_id)
    state = posed.puzzle.position()
    if state.follow_ups(move := state.apply(text)[0]):
        return replace(posed, draft=move)
    if posed.counts and (move == PASS or (await host.read.people.get(actor.user_id)).confirm):
        return replace(posed, unconfirmed=move)
    return await answer(host, actor, puzzle_id, move)


@operation
async def answer(host: Host, actor: Player, puzzle_id: str, move: str | None) -> Screen:
    """With no move, they give up and an answer is played. An illegal move is no try."""
    puzzle = find(puzzle_id)
    trial = await _judge(host, actor.user_id, puzzle, puzzle.answers[0] if move is None else move)
    solved = move is not None and trial.verdict.solved
    async with host.change(actor) as change:
        solver = await change.learning.solver(actor.user_id, puzzle.game)
        if counts := puzzle.id not in await change.learning.tried(actor.user_id):
            solver.level = max(0, min(_TOP_LEVEL, solver.level + (SOLVED if solved else MISSED)))
            solver.streak = solver.streak + 1 if solved else 0
            solver.best = max(solver.best, solver.streak)
            change.learning.save(solver)
            change.learning.note_try(actor.user_id, puzzle.id)
    return Screen(puzzle, solver, counts, trial=trial, shown=move is None)


@operation
async def go_over(host: Host, actor: Player, puzzle_id: str, move: str, turn: int) -> Screen:
    """A try again, to look at one of its turns. Never before the try that counts."""
    posed = await pose(host, actor, puzzle_id)
    if posed.counts:
        raise Refusal("puzzle-untried")
    trial = await _judge(host, actor.user_id, posed.puzzle, move)
    if turn not in range(len(trial.turns)):
        raise Refusal("no-such-puzzle")
    return replace(posed, trial=trial, turn=turn)


@operation
async def streaks(host: Host, actor: Player) -> dict[str, Solver]:
    """For each game in which someone has been dealt a puzzle."""
    return await host.read.learning.solvers(actor.user_id)


async def _judge(host: Host, user_id: int, puzzle: Puzzle, text: str) -> Trial:
    start = puzzle.position()
    move, state = start.apply(text)
    async with host.workers.engine.hints.turn(user_id):
        verdict = await host.workers.engine.run(partial(puzzles.judge, puzzle, move))
    turns = _plays(start, move, state)
    for reply in verdict.line:
        forced, before = state.must_pass, state.spared()
        state = before.play(reply)
        if forced:  # nobody chose it, so it is told with the turn before
            turns[-1] = Position(state, (*turns[-1].events, *state.events))
        else:
            turns += _plays(before, reply, state)
    return Trial(puzzle, move, verdict, turns)


def _plays(before: State, move: str, after: State) -> list[Position]:
    """A turn of two plays is stepped through one at a time."""
    first, _, second = move.partition(",")
    if second in ("", PASS):
        return [Position(after, after.events)]
    half = before.preview(first)
    return [Position(half, half.events), Position(after, after.events[len(half.events) :])]
