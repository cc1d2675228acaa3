"""One goal for each game. Each has a quick form of the rules, and owes nothing to `games.ai`."""

from collections.abc import Mapping
from typing import Any

from games.puzzles.goals.goal import Goal
from games.puzzles.goals.tricouleur import Gain
from games.puzzles.goals.trihex import Material
from games.puzzles.goals.tritium import Win

GOALS: Mapping[str, Goal[Any]] = {"tritium": Win(), "tricouleur": Gain(), "trihex": Material()}
