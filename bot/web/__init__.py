"""All of aiohttp: the optional page on which games are played and watched."""
