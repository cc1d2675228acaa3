"""The computer opponent. docs/contributing.md says how it works and how strong it is."""

from games.ai.players import BASELINES, LEVELS, choose

__all__ = ["BASELINES", "LEVELS", "choose"]
