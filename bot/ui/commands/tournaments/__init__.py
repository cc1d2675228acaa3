"""/tournament, and the buttons of its posts."""

from bot.ui.commands.tournaments import entering, managing, viewing  # noqa: F401
