"""Proves every puzzle again by the plain rules: `python -m games.puzzles.check`."""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from time import process_time

from tqdm import tqdm

from games.protocol import RulesError, State
from games.puzzles import diagrams, judge, plain, shelf
from games.puzzles.goals import GOALS
from games.puzzles.puzzle import Puzzle, Verdict
from games.tricouleur import Tricouleur
from games.trihex import TriHex
from games.tritium import Tritium


def faults(puzzle: Puzzle) -> list[str]:
    """What is wrong with a puzzle, or with the verdict on any try at it."""
    try:
        return list(_faults(puzzle))
    except RulesError as error:
        return [f"a move is not legal ({error.code})"]


def _faults(puzzle: Puzzle) -> Iterator[str]:
    state = puzzle.position()
    if puzzle.id != diagrams.identify(puzzle.game, state):
        yield "the id is not the position's"
    if isinstance(state, Tritium):
        proved = plain.winning_moves(state)
        if puzzle.facts["empty"] != len(state.grid.cells) - len(state.tiles):
            yield "the empty cells are miscounted"
        if len({frozenset(state.play(move).regions) for move in proved}) > 1:
            yield "more than one move wins"
    elif isinstance(state, Tricouleur):
        gains, goal = plain.gains(state), puzzle.facts["gain"]
        proved = {move for move, gain in gains.items() if gain >= goal}
        if max(gains.values()) != goal:
            yield f"the most that a turn gains is {max(gains.values())}"
        if plain.greediest(state) & {move.split(",")[0] for move in proved}:
            yield "the greedy play reaches the goal"
    else:
        assert isinstance(state, TriHex)
        proved = plain.netting(state, puzzle.facts["gain"])
        if state.captures:
            yield "the move is not quiet"
        if plain.netting(state, puzzle.facts["gain"] + 1) or plain.netting(state, 1) != proved:
            yield "a move wins a different amount"
    if not proved:
        yield "nothing reaches the goal"
    yield from (f"{move} does not reach the goal" for move in sorted({*puzzle.answers} - proved))
    yield from (f"{move} is a missing answer" for move in sorted(proved - {*puzzle.answers}))
    for move in sorted({*state.legal_moves(), *proved}):
        verdict = judge(puzzle, move)
        if verdict.solved != (move in proved) or not _borne_out(puzzle, state, move, verdict):
            yield f"{move} is misjudged"


def _borne_out(puzzle: Puzzle, state: State, move: str, verdict: Verdict) -> bool:
    """Whether the verdict's line runs to the end, and ends as the verdict says."""
    solver, line = state.turn, [state, state.play(move)]
    for reply in verdict.line:
        line.append(line[-1].play(reply))
    end = line[-1]
    if isinstance(end, Tritium):
        facts = {"own": end.scores[solver], "other": end.scores[1 - solver]}
        finished, solved = bool(end.outcome), bool(end.outcome and end.outcome.ranks[solver] == 1)
    else:
        if isinstance(end, TriHex):
            worths = [plain.captured(b, solver, a.turn) for a, b in pairwise(line)]
            taken = sum(worth for worth in worths if worth > 0)
            facts = {"gain": sum(worths), "taken": taken, "lost": taken - sum(worths)}
            finished = plain.counted(end, solver, struck=worths[-1] > 0)
        else:
            facts = {"gain": plain.lead(end, solver) - plain.lead(state, solver)}
            finished = not verdict.line
        solved = facts["gain"] >= puzzle.facts["gain"]
    return finished and (verdict.solved, verdict.facts) == (solved, facts)


def slowest_verdict(puzzle: Puzzle) -> float:
    """In seconds of processor time."""

    def seconds(move: str) -> float:
        start = process_time()
        judge(puzzle, move)
        return process_time() - start

    return max(map(seconds, puzzle.position().legal_moves()))


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m games.puzzles.check")
    parser.add_argument("--game", choices=list(GOALS), action="append", help="default: all")
    parser.add_argument("--data", type=Path, default=shelf.DATA, help="the folder to read")
    parser.add_argument("--time", action="store_true", help="also time the slowest verdict")
    given = parser.parse_args(arguments)
    sound = True
    for game in given.game or GOALS:
        try:
            puzzles = shelf.load(game, given.data)
        except OSError as error:
            parser.error(str(error))
        proved = []
        for puzzle in tqdm(puzzles, desc=game, disable=None, leave=False):
            if found := faults(puzzle):
                tqdm.write(f"{game} {puzzle.id}: {'; '.join(found)}")
            else:
                proved.append(puzzle)
        print(f"{game}: {len(proved)} of {len(puzzles)} puzzles proved")
        if given.time and proved:
            print(f"{game}: the slowest verdict took {max(map(slowest_verdict, proved)):.3f} s")
        sound &= 0 < len(proved) == len(puzzles)
    return 0 if sound else 1


if __name__ == "__main__":
    raise SystemExit(main())
