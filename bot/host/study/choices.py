"""What someone may do next in a lesson or a puzzle. Each front end makes a button of it."""

from dataclasses import dataclass
from typing import Literal

# These are also the names in the ids of Discord's buttons, and posted buttons must go on working.
Action = Literal[
    "learn", "lesson", "lesson-answer", "first-game",
    "puzzles", "puzzle", "puzzle-answer", "puzzle-turn",
]  # fmt: skip


@dataclass(frozen=True)
class Choice:
    label: str  # its words are `button-LABEL`
    action: Action
    arguments: tuple[str | int, ...]
    primary: bool = False
    enabled: bool = True
