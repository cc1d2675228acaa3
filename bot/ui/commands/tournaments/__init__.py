"""/tournament, and the buttons of its posts."""

from bot.ui.commands.tournaments import (  # noqa: F401
    editing,
    entering,
    managing,
    series,
    steering,
    tables,
    viewing,
)
