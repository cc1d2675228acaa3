"""Every slash command and button, one module a feature. Importing a module declares its own."""

from bot.ui.commands import (  # noqa: F401
    agenda,
    blocking,
    calls,
    coaching,
    exploring,
    guide,
    ladders,
    lessons,
    lists,
    moving,
    offers,
    page,
    planning,
    puzzles,
    replays,
    seeking,
    settings,
    starting,
    tournaments,
)
