"""Staying connected to Discord, and knowing when the bot was not."""
