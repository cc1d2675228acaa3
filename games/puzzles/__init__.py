"""Puzzles: positions from played games, each with a goal and every turn that reaches it.

`Puzzle` says what each goal means, and `Verdict` what each fact does.
"""

from collections.abc import Sequence
from functools import cache

from games.puzzles import shelf
from games.puzzles.goals import GOALS, goal_of
from games.puzzles.puzzle import GRADES, Puzzle, Verdict

__all__ = ["GRADES", "Puzzle", "Verdict", "find", "judge", "puzzles"]


@cache
def puzzles(game: str) -> Sequence[Puzzle]:
    """A game's puzzles, the easiest grade first. Empty for a game that has none."""
    return shelf.load(game) if game in GOALS else ()


def find(puzzle_id: str) -> Puzzle | None:
    return next((each for game in GOALS for each in puzzles(game) if each.id == puzzle_id), None)


def judge(puzzle: Puzzle, move: str) -> Verdict:
    """What a whole turn achieves, however it is typed. Raises `RulesError` if it is not legal.

    The turn is searched, not looked up in `answers`. In Tricouleur a lone play is a whole turn.
    """
    position = puzzle.position()
    return goal_of(puzzle.game).judge(position, position.play(move), puzzle.facts)
