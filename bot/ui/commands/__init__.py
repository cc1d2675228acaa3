"""Every slash command and button, one module a feature. Importing a module declares its own."""

from bot.ui.commands import (  # noqa: F401
    calls,
    coaching,
    exploring,
    guide,
    ladders,
    lists,
    moving,
    offers,
    page,
    planning,
    replays,
    settings,
    starting,
    tournaments,
)
