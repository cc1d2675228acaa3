"""Plays seeded games and keeps their puzzles: `python -m games.puzzles.generate`."""

import argparse
import json
from collections import Counter
from collections.abc import Collection, Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random

from games import referee
from games.catalog import rules_of
from games.protocol import PASS, Options, State
from games.puzzles import diagrams, shelf
from games.puzzles.goals import GOALS
from games.puzzles.puzzle import GRADES, Puzzle

SEED = 1
EACH_GRADE = 24
MOST_GAMES = 20_000
LONGEST_GAME = 200


def identify(game: str, options: Options, state: State) -> str:
    text = json.dumps([game, options, diagrams.write(state)], sort_keys=True)
    return sha256(text.encode()).hexdigest()[:8]


def played(game: str, options: Options, random: Random) -> Iterator[tuple[State, str, State]]:
    """Each turn of a game that led straight to someone's choice: before, the move, and after."""
    state = referee.settled(rules_of(game, diagrams.RULES_VERSION).start(options), random)
    for _ in range(LONGEST_GAME):
        before, (move, after) = state, state.apply(GOALS[game].choose(state, random))
        state = referee.settled(after, random)
        if state.outcome:
            return
        if state is after and move != PASS:
            yield before, move, after


def mine(game: str, seed: int, number: int, grades: Collection[int]) -> Iterator[Puzzle]:
    """The puzzles of these grades in one game."""
    goal = GOALS[game]
    options = goal.boards[number % len(goal.boards)]
    for before, last, after in played(game, options, Random(f"{game} {seed} {number}")):
        if goal.suits(after) and (found := goal.examine(after, grades)):
            yield Puzzle(
                id=identify(game, options, after),
                game=game,
                grade=found.grade,
                goal=goal.code,
                facts=found.facts,
                answers=found.answers,
                options=options,
                diagram=diagrams.write(before),
                last=last,
            )


def generate(game: str, seed: int, each: int, most_games: int = MOST_GAMES) -> Iterator[Puzzle]:
    """`each` puzzles of every grade. No two come from one game, or have the same answers and the
    same last move."""
    counts: Counter[int] = Counter()
    ids, ideas = set(), set()
    for number in range(most_games):
        if not (wanted := [grade for grade in GRADES if counts[grade] < each]):
            return
        found = mine(game, seed, number, wanted)
        fresh = [p for p in found if p.id not in ids and (p.last, p.answers) not in ideas]
        if fresh:
            puzzle = min(fresh, key=lambda p: counts[p.grade])
            counts[puzzle.grade] += 1
            ids.add(puzzle.id)
            ideas.add((puzzle.last, puzzle.answers))
            yield puzzle


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m games.puzzles.generate")
    parser.add_argument("--game", choices=list(GOALS), action="append", help="default: all")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--each", type=int, default=EACH_GRADE, help="puzzles of each grade")
    parser.add_argument("--games", type=int, default=MOST_GAMES, help="the most games to play")
    parser.add_argument("--data", type=Path, default=shelf.DATA, help="the folder to write to")
    given = parser.parse_args(arguments)
    for game in given.game or GOALS:
        found = sorted(generate(game, given.seed, given.each, given.games), key=lambda p: p.grade)
        shelf.save(game, found, given.data)
        print(game, Counter(p.grade for p in found))
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
