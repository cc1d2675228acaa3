"""All of discord.py: commands, buttons, error handling and the delivery of notices."""

from bot.ui import released

released.install()
