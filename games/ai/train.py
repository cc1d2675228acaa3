"""Fits a game's network to its own play: `python -m games.ai.train GAME`.

Each round plays some games with the newest weights, and then trains on the latest rounds. A
position's target is TD(λ): a blend of what the searches that followed it found, and of the result.
"""

import argparse
import json
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from games import referee
from games.ai.budget import Budget
from games.ai.engines import engine_of
from games.ai.network import HIDDEN, INPUTS, SEATS
from games.ai.network_position import NetworkPosition
from games.ai.position import Chances, shares
from games.catalog import GAMES
from games.protocol import Options

Array = NDArray[Any]

# The games of a round take these options in turn.
BOARDS: dict[str, list[Options]] = {
    "tricouleur": [{"size": size, "stall": "on"} for size in (8, 7, 8, 9, 8, 7, 8, 10)],
    "trihex": [{"form": form} for form in ("short", "short", "short", "long")],
}
WITH_CHANCE = {"trihex"}
# So that the games differ, and hold mistakes: the noise in most turns, and in a few wild ones.
NOISE, WILD, RANDOM_OPENING, BLUNDERS = 0.02, 0.5, 4, 0.02
LONGEST_GAME, ROUNDS_KEPT = 400, 6
BATCH, STEPS, DECAY = 512, 1500, 1e-5


class Samples(NamedTuple):
    inputs: Array
    playing: Array
    targets: Array


def _engine(name: str) -> type[NetworkPosition]:
    return cast(type[NetworkPosition], engine_of(GAMES[name]))


def self_play(name: str, weights: Array, positions: int, fade: float, number: int) -> Samples:
    engine, random = _engine(name), Random(number)
    engine.weights[:] = memoryview(weights.tobytes()).cast("f")
    start = GAMES[name].start(BOARDS[name][number % len(BOARDS[name])])
    state = referee.settled(start, random)
    position, ranks = engine.of(state), None
    turns: list[tuple[list[NetworkPosition], Chances]] = []
    while not ranks and len(turns) < LONGEST_GAME:
        wild = len(turns) < RANDOM_OPENING or random.random() < BLUNDERS
        best = next(position.search(Budget(positions=positions), random, WILD if wild else NOISE))
        halfway = position.after(best.line[0])
        turns.append(([position, halfway][: 1 + halfway.mid_turn], best.chances))
        move, position = next(position.turns(best.line))
        ranks = position.ranks
        if name in WITH_CHANCE:  # which only the plain rules know
            state = referee.settled(state.play(move), random)
            ranks = state.outcome.ranks if state.outcome else None
            position = engine.of(state)

    target, rows = np.array(shares(ranks) if ranks else turns[-1][1]), []
    for seen, chances in reversed(turns):
        target = fade * target + (1 - fade) * np.array(chances)
        seat = seen[0].turn
        own_first = [*target[seat:], *target[:seat], 0][:SEATS]
        for inputs, playing in map(engine.features, seen):
            rows.append((inputs, [playing >> n & 1 for n in range(SEATS)], own_first))
    return Samples(*(np.array(column, np.float32) for column in zip(*rows, strict=True)))


def _layers(weights: Array) -> tuple[Array, Array]:
    split = INPUTS * HIDDEN
    return weights[:split].reshape(HIDDEN, INPUTS), weights[split:].reshape(SEATS, HIDDEN)


def gradient(weights: Array, batch: Samples) -> tuple[float, Array]:
    """The cross-entropy, and its gradient."""
    first, second = _layers(weights)
    hidden = np.maximum(batch.inputs @ first.T, 0)
    odds = np.exp(np.clip(hidden @ second.T, -40, 40)) * batch.playing
    chances = odds / odds.sum(axis=1, keepdims=True)
    targets = batch.targets * batch.playing
    error = (chances * targets.sum(axis=1, keepdims=True) - targets) / len(hidden)
    slopes = (error @ second * (hidden > 0)).T @ batch.inputs, error.T @ hidden
    loss = -(targets * np.log(chances + 1e-9)).sum() / len(hidden)
    return float(loss), np.concatenate([slope.ravel() for slope in slopes]) + DECAY * weights


def fit(
    weights: Array, data: Samples, orders: Array, rate: float, lots: np.random.Generator
) -> float:
    """Adam, at a rate that falls to 0. Returns the loss on the last batches."""
    mean, square, losses = np.zeros_like(weights), np.zeros_like(weights), []
    for step in range(1, STEPS + 1):
        rows = lots.integers(len(data.inputs), size=BATCH)
        inputs = data.inputs[rows][:, orders[step % len(orders)]]
        loss, slope = gradient(weights, Samples(inputs, data.playing[rows], data.targets[rows]))
        mean += 0.1 * (slope - mean)
        square += 0.01 * (slope**2 - square)
        size = rate * min(step / 50, 1 - step / STEPS)
        weights -= size * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)
        losses.append(loss)
    return float(np.mean(losses[-100:]))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m games.ai.train")
    parser.add_argument("game", choices=list(BOARDS))
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--games", type=int, default=200, help="in each round")
    parser.add_argument("--positions", type=int, default=500, help="searched for each turn")
    parser.add_argument("--lambda", type=float, default=0.9, dest="fade", help="of TD(λ)")
    parser.add_argument("--rate", type=float, default=0.004, help="of learning")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="games to play at once")
    parser.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--out", type=Path, help="default: the game's own weights.json")
    given = parser.parse_args(arguments)
    engine, lots = _engine(given.game), np.random.default_rng(given.seed)
    weights, orders = np.array(engine.weights), np.array(list(engine.symmetries()))
    if given.afresh:
        weights[:] = lots.normal(0, 0.1, len(weights))
    kept: deque[Samples] = deque(maxlen=ROUNDS_KEPT * given.games)
    with ProcessPoolExecutor(given.jobs) as pool:
        for number in range(1, given.rounds + 1):
            play = partial(self_play, given.game, weights, given.positions, given.fade)
            kept += pool.map(play, lots.integers(1 << 60, size=given.games).tolist())
            data = Samples(*map(np.concatenate, zip(*kept, strict=True)))
            loss = fit(weights, data, orders, given.rate, lots)
            rows = (row for layer in _layers(weights.astype(float).round(3)) for row in layer)
            lines = (json.dumps(row.tolist(), separators=(",", ":")) for row in rows)
            (given.out or engine.WEIGHTS_FILE).write_text("[\n" + ",\n".join(lines) + "\n]\n")
            print(
                f"round {number}: {len(data.inputs):,} positions, loss {loss:.4f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
