"""`hexhost arena`."""

from bot.arena import add_arguments, run

__all__ = ["add_arguments", "run"]
