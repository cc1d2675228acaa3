"""Every game, by name."""

from games import tricouleur, trihex, tritium

GAMES = {game.name: game for game in (tritium.GAME, tricouleur.GAME, trihex.GAME)}
