"""The computer opponent. docs/computer.md says how it works and how strong it is."""

from games.ai.players import BASELINES, LEVELS, choose

__all__ = ["BASELINES", "LEVELS", "choose"]
