"""Every slash command and button, one module a feature. Importing a module declares its own."""

from bot.ui.commands import (  # noqa: F401
    coaching,
    guide,
    lists,
    moving,
    offers,
    replays,
    settings,
    starting,
    tournaments,
)
