"""Plays seeded games and keeps their puzzles: `python -m games.puzzles.generate`."""

import argparse
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from random import Random

from tqdm import tqdm

from games import referee
from games.catalog import rules_of
from games.protocol import PASS, Options, State
from games.puzzles import diagrams, shelf
from games.puzzles.goals import GOALS, goal_of
from games.puzzles.puzzle import GRADES, Puzzle

SEED = 1
EACH_GRADE = 24
ONE_THEME = 0.5  # the most of a grade that one kind of idea may fill
MOST_GAMES = 5_000
LONGEST_GAME = 200


def played(game: str, options: Options, random: Random) -> Iterator[tuple[State, str, State]]:
    """Each turn of a game that led straight to someone's choice: before, the move, and after."""
    state = referee.settled(rules_of(game, diagrams.RULES_VERSION).start(options), random)
    for _ in range(LONGEST_GAME):
        before, (move, after) = state, state.apply(goal_of(game).choose(state, random))
        state = referee.settled(after, random)
        if state.outcome:
            return
        if state is after and move != PASS:
            yield before, move, after


def mine(
    game: str, seed: int, number: int, grades: Collection[int]
) -> Iterator[tuple[Puzzle, str]]:
    """The puzzles of these grades in one game, with their themes."""
    goal = goal_of(game)
    options = goal.boards[number % len(goal.boards)]
    for before, last, after in played(game, options, Random(f"{game} {seed} {number}")):
        if goal.suits(after) and (found := goal.examine(after, grades)):
            puzzle = Puzzle(
                id=diagrams.identify(game, after),
                game=game,
                grade=found.grade,
                goal=goal.code,
                facts=found.facts,
                answers=found.answers,
                options=options,
                diagram=diagrams.write(before),
                last=last,
            )
            yield puzzle, found.theme


def generate(game: str, seed: int, each: int, most_games: int = MOST_GAMES) -> Iterator[Puzzle]:
    """`each` puzzles of every grade. No two come from one game or share an answer."""
    counts: Counter[int] = Counter()
    themes: Counter[tuple[int, str]] = Counter()
    used: set[str] = set()
    for number in range(most_games):
        if not (wanted := [grade for grade in GRADES if counts[grade] < each]):
            return
        fresh = [
            (puzzle, theme)
            for puzzle, theme in mine(game, seed, number, wanted)
            if used.isdisjoint((puzzle.id, *puzzle.answers))
            and themes[puzzle.grade, theme] < each * ONE_THEME
        ]
        if fresh:
            puzzle, theme = min(fresh, key=lambda found: themes[found[0].grade, found[1]])
            counts[puzzle.grade] += 1
            themes[puzzle.grade, theme] += 1
            used.update((puzzle.id, *puzzle.answers))
            yield puzzle


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m games.puzzles.generate")
    parser.add_argument("--game", choices=list(GOALS), action="append", help="default: all")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--each", type=int, default=EACH_GRADE, help="puzzles of each grade")
    parser.add_argument("--games", type=int, default=MOST_GAMES, help="the most games to play")
    parser.add_argument("--data", type=Path, default=shelf.DATA, help="the folder to write to")
    given = parser.parse_args(arguments)
    if given.each < 1:
        parser.error("--each must be at least 1")
    complete = True
    for game in given.game or GOALS:
        mined = tqdm(
            generate(game, given.seed, given.each, given.games),
            desc=game,
            total=given.each * len(GRADES),
            disable=None,
            leave=False,
        )
        found = sorted(mined, key=lambda puzzle: puzzle.grade)
        counts = [sum(puzzle.grade == grade for puzzle in found) for grade in GRADES]
        if min(counts) < given.each:
            complete = False
            print(f"{game}: not written, as {given.games} games gave only {counts} by grade")
        else:
            shelf.save(game, found, given.data)
            print(f"{game}: {len(found)} puzzles written")
    return 0 if complete else 1


if __name__ == "__main__":
    raise SystemExit(main())
