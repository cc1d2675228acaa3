"""Every game, in every version of its rules."""

from games import tricouleur, trihex, tritium
from games.protocol import Game

# Oldest first. A version is never taken out, since stored games and records still name it.
VERSIONS = {game.key: game for game in (tritium.GAME, tricouleur.GAME, trihex.GAME)}

# The rules that a new game gets.
GAMES = {game.name: game for game in VERSIONS.values()}


def rules_of(name: str, version: int | None = None) -> Game:
    """One version of a game: by default, the newest."""
    return VERSIONS[name, version] if version else GAMES[name]
