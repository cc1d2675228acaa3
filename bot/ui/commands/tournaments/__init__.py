"""/tournament, and the buttons of its posts."""

from bot.ui.commands.tournaments import editing, entering, managing, steering, tables, viewing  # noqa: F401
