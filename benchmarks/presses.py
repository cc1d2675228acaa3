"""Presses from Move to the posted board: the real bot in SimCord, on the default boards.

python -m benchmarks.presses [--games 10] [--turns 30] [--confirm]
"""

import argparse
import asyncio
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean

from bot.host.workers import Workers
from games.catalog import GAMES
from tests.support.club import open_club
from tests.support.picking import random_turn, tap_out


async def one_game(club, game, seed, turns):
    players, random = (club.ada, club.ben, club.cleo)[: GAMES[game].seats], Random(seed)
    channel, counts = club.guild.create_text_channel(f"{game}-{seed}"), []
    options = {"form": "long"} if game == "trihex" else {}  # a short one may end too soon
    board = await club.start(game, *players, channel=channel, **options)
    while len(counts) < turns and (match := await club.host.read.matches.live_in(channel.id)):
        state = (await club.host.position(match)).state
        move = random_turn(state, random)
        board, presses = await tap_out(club, players[state.turn], board, move)
        counts.append(presses)
    return mean(counts)


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--turns", type=int, default=30)
    parser.add_argument("--confirm", action="store_true", help="leave /settings confirm on")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Workers()) as workers:
        async with open_club(Path(folder, "games.db"), workers) as club:
            for person in (club.ada, club.ben, club.cleo):
                await club.slash(person, "settings", confirm=asked.confirm)
            for game in GAMES:
                means = [await one_game(club, game, n, asked.turns) for n in range(asked.games)]
                spread = f"{min(means):.2f} to {max(means):.2f} in single games"
                print(f"{game}: {mean(means):.2f} presses a turn; {spread}")


if __name__ == "__main__":
    asyncio.run(main())
