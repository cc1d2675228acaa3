"""A puzzle's goal, and what is said of each try."""

from dataclasses import replace

from bot.host.positions import Position
from bot.host.study.puzzles import Screen, Trial
from bot.locales import Words
from bot.store.rows.learning import Solver
from bot.text import cards, phrases
from bot.text.cards import Card
from bot.text.markup import Markup
from games import tiebreaks
from games.puzzles import GRADES, Puzzle


def goal(say: Words, puzzle: Puzzle) -> Card:
    """The same for everyone."""
    state = puzzle.position()
    side = phrases.side(say, puzzle.game, state.turn)
    text = [say(f"puzzle-{puzzle.goal}-how", **puzzle.facts)]
    if (loser := tiebreaks.loser(state)) is not None:
        text.append(say("puzzle-tie-lost" if loser == state.turn else "puzzle-tie-won"))
    card = _card(say, puzzle, Position(state, state.events))
    return replace(card, text=text, task=say(f"puzzle-{puzzle.goal}", side=side, **puzzle.facts))


def card(say: Words, screen: Screen, markup: Markup) -> Card:
    if screen.trial is None:
        note = streak(say, screen.solver) if screen.counts else say("puzzle-practice")
        worded = replace(goal(say, screen.puzzle), notes=[note])
    elif screen.turn is None:
        worded = _verdict(say, screen.trial, screen, markup)
    else:
        worded = _turn(say, screen.trial, screen.turn, markup)
    return replace(
        worded, choices=screen.choices, draft=screen.draft, unconfirmed=screen.unconfirmed
    )


def _verdict(say: Words, trial: Trial, asked: Screen, markup: Markup) -> Card:
    puzzle, solved, shown = trial.puzzle, trial.verdict.solved, asked.shown
    facts = {f"goal_{name}": value for name, value in puzzle.facts.items()}
    facts |= trial.verdict.facts
    why = say(f"puzzle-{puzzle.goal}-{'solved' if solved else 'refuted'}", **facts)
    key = "lesson-shown" if shown else "puzzle-solved" if solved else "puzzle-refuted"
    text = [f"{say(key, move=phrases.move(say, trial.move))} {why}"]
    if (outcome := trial.end.state.outcome) and len(set(trial.end.state.scores)) == 1:
        text.append(say("puzzle-decided", reason=say(f"reason-{outcome.reason}")))
    return replace(
        _card(say, puzzle, trial.end),
        text=text,
        right=None if shown else solved,
        told=cards.told(say, puzzle.rules, trial.end, markup),
        notes=[*([] if asked.counts else [say("puzzle-uncounted")]), streak(say, asked.solver)],
    )


def _turn(say: Words, trial: Trial, number: int, markup: Markup) -> Card:
    """One turn of a try and of the best play after it."""
    position, move = trial.turns[number], phrases.move(say, trial.move)
    return replace(
        _card(say, trial.puzzle, position),
        text=[say("puzzle-turn", move=move, turn=number + 1, turns=len(trial.turns))],
        told=cards.told(say, trial.puzzle.rules, position, markup),
    )


def streak(say: Words, solver: Solver) -> str:
    return say("puzzle-streak", streak=solver.streak, best=solver.best)


def _card(say: Words, puzzle: Puzzle, position: Position) -> Card:
    terms = [phrases.option(say, name, value) for name, value in puzzle.options.items()]
    grade = say("puzzle-grade", grade=puzzle.grade, grades=len(GRADES))
    title = say("puzzle-title", game=say(f"game-{puzzle.game}"))
    return Card(puzzle.rules, title, " · ".join([grade, *terms]), position)
