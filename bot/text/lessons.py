"""A lesson's steps, and what is said of each try."""

from dataclasses import replace

from bot.host.positions import Position
from bot.host.study.lessons import Screen
from bot.locales import Words
from bot.store.rows.learning import Bookmark
from bot.text import cards, phrases
from bot.text.cards import Card
from bot.text.markup import Markup
from games.lessons import Attempt, Lesson


def card(say: Words, screen: Screen, markup: Markup) -> Card:
    lesson, number = screen.lesson, screen.number
    if screen.finished:
        worded = _end(say, lesson)
    elif screen.tried:
        worded = _verdict(say, lesson, number, screen.tried, screen.shown, markup)
    else:
        worded = _step(say, lesson, number, screen.resumed)
    return replace(worded, choices=screen.choices, draft=screen.draft)


def _step(say: Words, lesson: Lesson, number: int, resumed: bool) -> Card:
    key, state = _key(lesson, number), lesson.steps[number].position
    side = say("lesson-side", side=phrases.side(say, lesson.game.name, state.turn))
    return Card(
        lesson.game,
        say(f"{key}-title"),
        _heading(say, lesson, number),
        Position(state, state.events),
        text=[say(key)],
        task=say(f"{key}-task"),
        notes=[f"{say('lesson-resumed')} {side}" if resumed and number else side],
    )


def _verdict(
    say: Words, lesson: Lesson, number: int, tried: Attempt, shown: bool, markup: Markup
) -> Card:
    """`shown` is for an answer that was asked for, and not found."""
    key, position = _key(lesson, number), Position(tried.state, tried.events)
    own, common = f"{key}-{tried.case}", f"lesson-{lesson.game.name}-{tried.case}"
    answer = [say("lesson-shown", move=phrases.move(say, tried.move))] if shown else []
    return Card(
        lesson.game,
        say(f"{key}-title"),
        _heading(say, lesson, number),
        position,
        text=[*answer, say(own if own in say else common)],
        right=None if shown else tried.right,
        told=cards.told(say, lesson.game, position, markup),
    )


def _end(say: Words, lesson: Lesson) -> Card:
    game = say(f"game-{lesson.game.name}")
    terms = [phrases.option(say, name, value) for name, value in lesson.first_game.items()]
    return Card(
        lesson.game,
        say("lesson-end-title"),
        game,
        None,
        text=[say("lesson-end", game=game)],
        notes=[say("lesson-end-terms", terms=", ".join(terms))] if terms else [],
    )


def progress(say: Words, lesson: Lesson, bookmark: Bookmark) -> str:
    if bookmark.finished:
        return say("lesson-finished")
    return _place(say, lesson, bookmark.step) if bookmark.step else say("lesson-unstarted")


def offer(say: Words, game: str, timed: bool) -> str:
    text = say("lesson-offer", game=say(f"game-{game}"))
    return f"{text} {say('lesson-offer-clock')}" if timed else text


def _key(lesson: Lesson, number: int) -> str:
    return f"lesson-{lesson.game.name}-{lesson.steps[number].name}"


def _place(say: Words, lesson: Lesson, number: int) -> str:
    return say("lesson-place", step=number + 1, steps=len(lesson.steps))


def _heading(say: Words, lesson: Lesson, number: int) -> str:
    return f"{say(f'game-{lesson.game.name}')} · {_place(say, lesson, number)}"
