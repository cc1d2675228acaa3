"""One goal for each game. Each searches with that game's engine."""

from functools import cache
from pkgutil import resolve_name
from typing import Any

from games.puzzles.goals.goal import Goal

# By name, so that only a process that judges loads an engine.
GOALS = {
    "tritium": "games.puzzles.goals.tritium:Win",
    "tricouleur": "games.puzzles.goals.tricouleur:Gain",
    "trihex": "games.puzzles.goals.trihex:Material",
}


@cache
def goal_of(game: str) -> Goal[Any]:
    goal: Goal[Any] = resolve_name(GOALS[game])()
    return goal
