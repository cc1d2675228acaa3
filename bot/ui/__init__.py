"""All of discord.py: commands, buttons, error handling and the delivery of notices."""
