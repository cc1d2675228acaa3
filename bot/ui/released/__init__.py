"""The import paths and names of earlier releases. No live code uses anything here."""

import sys
from importlib import import_module

# An old path leads to the very module that took its place, so that patching through it works.
MOVED = {
    "bot.ui.boards": "bot.ui.delivery.replies",
    "bot.ui.challenges": "bot.ui.messages.challenge",
    "bot.ui.chores": "bot.runtime.jobs",
    "bot.ui.delivery.courier": "bot.ui.delivery.outbox",
    "bot.ui.permissions": "bot.ui.framework.permissions",
    "bot.ui.picking": "bot.ui.messages.picker",
    "bot.ui.post": "bot.ui.framework.post",
    "bot.ui.registry": "bot.ui.framework.registry",
    "bot.ui.request": "bot.ui.released.request",
    "bot.ui.serving": "bot.ui.framework.dispatch",
    "bot.ui.story": "bot.ui.released.story",
    "bot.ui.studio": "bot.runtime.renderer",
    "bot.ui.survey": "bot.ui.delivery.reconcile",
    "bot.ui.throttle": "bot.runtime.rate_limits",
    "bot.ui.tidier": "bot.ui.delivery.cleanup",
    "bot.ui.tournaments": "bot.ui.messages.tournaments",
    "bot.ui.tournaments.bulletins": "bot.ui.messages.tournaments.bulletins",
    "bot.ui.tournaments.pages": "bot.ui.messages.tournaments.pages",
    "bot.ui.tournaments.pictures": "bot.ui.messages.tournaments.pictures",
    "bot.ui.tournaments.signups": "bot.ui.messages.tournaments.signups",
    "bot.ui.transport": "bot.ui.framework.errors",
    "bot.ui.wording": "bot.ui.released.wording",
}


def install() -> None:
    for old, new in MOVED.items():
        package, _, name = old.rpartition(".")
        sys.modules[old] = module = import_module(new)
        setattr(import_module(package), name, module)
    for owner, names in import_module(f"{__name__}.adapters").ADAPTERS.items():
        for name, adapter in names.items():
            setattr(owner, name, adapter)
