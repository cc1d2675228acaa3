"""How long a board takes to draw, beside python-chess with CairoSVG at the same pixel count.

    python -m benchmarks.drawing

Needs the `bench` extra. Times are CPU times. Each position is drawn once, in the order of play,
after other games have warmed the cache, as on a bot that has been running for a while.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from io import BytesIO
from math import prod
from random import Random
from statistics import mean, quantiles
from time import process_time
from typing import NamedTuple

import cairosvg
import chess
import chess.svg
from PIL import Image

import render
from bot.locales import words
from games.catalog import GAMES
from games.protocol import Game, State
from tests.support import reference

LOOK = render.Look(words())
NAMES = (render.Name("Alice"), render.Name("Bob"), render.Name("Carol"))
CHESS_POSITIONS = 30


class Run(NamedTuple):
    ms: list[float]
    kb: list[float]


def measure(drawings: Sequence[Callable[[], bytes]]) -> Run:
    run = Run([], [])
    for draw in drawings:
        start = process_time()
        data = draw()
        run.ms.append(1000 * (process_time() - start))
        run.kb.append(len(data) / 1000)
    return run


def middle_games(game: Game) -> Iterator[list[State]]:
    """The middle half of each reference game on the default board."""
    for played in reference.games(game.name):
        states = [state for _, state in reference.record(played).steps()]
        if states[0].grid is game.start().grid:
            yield states[len(states) // 4 : 3 * len(states) // 4]


def chess_positions() -> Iterator[chess.Board]:
    random, board = Random(1), chess.Board()
    for ply in range(20 + CHESS_POSITIONS):
        board.push(random.choice(list(board.legal_moves)))
        if ply >= 20:
            yield board.copy()


def draw_ours(game: Game, state: State) -> bytes:
    return render.board(game, state, LOOK, names=NAMES).data


def draw_chess(board: chess.Board, side: int) -> bytes:
    svg = chess.svg.board(board, lastmove=board.peek(), size=side)
    return bytes(cairosvg.svg2png(bytestring=svg.encode()))


def compare(game: Game) -> str:
    games = [[partial(draw_ours, game, state) for state in states] for states in middle_games(game)]
    half = len(games) // 2
    warming = measure([draw for drawings in games[:half] for draw in drawings])
    ours = measure([draw for drawings in games[half:] for draw in drawings])
    size = Image.open(BytesIO(games[0][0]())).size
    side = round(prod(size) ** 0.5)
    theirs = measure([partial(draw_chess, board, side) for board in chess_positions()])
    return (
        f"| {game.name} | {size[0]}×{size[1]} | {len(ours.ms)} | {warming.ms[0]:.0f}"
        f" | {mean(ours.ms):.1f} | {quantiles(ours.ms, n=100, method='inclusive')[-1]:.1f}"
        f" | {mean(ours.kb):.0f} | {max(ours.kb):.0f}"
        f" | {mean(theirs.ms):.0f} | {mean(theirs.ms) / mean(ours.ms):.1f}× |"
    )


def main() -> None:
    heads = "Game,Pixels,Boards,First ms,Mean ms,p99 ms,Mean kB,Most kB,python-chess ms,Speed-up"
    print(f"| {heads.replace(',', ' | ')} |")
    print("|---" * len(heads.split(",")) + "|")
    for game in GAMES.values():
        print(compare(game))


if __name__ == "__main__":
    main()
