"""/learn: a private lesson, one step a message."""

from collections.abc import Mapping
from typing import Any

from bot.host.study import lessons
from bot.runtime.rate_limits import TAPS
from bot.text import lessons as wording
from bot.ui.commands.starting import start_game
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import cards
from bot.ui.messages.picker import Actions
from games.lessons import LESSONS


@command("learn", choices={"game": list(LESSONS)}, in_dms=True)
async def learn(request: Request, game: str) -> None:
    await resume(request, game)


@action("learn")
async def resume(request: Request, game: str) -> None:
    """In a message of its own, so that the rules or the picker that offered it stay."""
    number = await lessons.resume(request.host, request.user_id, game)
    await request.tell(await _post(request, game, number, resumed=True))


@action("lesson", TAPS)
async def go_to(request: Request, game: str, number: int) -> None:
    await lessons.go_to(request.host, request.user_id, game, number)
    await request.show(await _post(request, game, number))


@action("lesson-pick", TAPS)
async def pick(request: Request, game: str, number: int, path: str, row: str) -> None:
    if move := cards.stage(lessons.step(game, number).position, path).move:
        await _judge(request, game, number, move)  # nothing is at stake, so nothing is confirmed
    else:
        await request.show(await _post(request, game, number, path, row))


@action("lesson-move", TAPS)
async def make_move(request: Request, game: str, number: int, move: str) -> None:
    await _judge(request, game, number, move)


@action("lesson-answer", TAPS)
async def show_answer(request: Request, game: str, number: int) -> None:
    await _judge(request, game, number, None)


@action("first-game")
async def first_game(request: Request, game: str) -> None:
    options: Mapping[str, Any] = lessons.of(game).first_game
    await start_game(request, game, computer=lessons.FIRST_OPPONENT, first="me", **options)


async def _post(
    request: Request, game: str, number: int, path: str = "", row: str = "", resumed: bool = False
) -> Post:
    say, lesson = request.say, lessons.of(game)
    if number == len(lesson.steps):
        ways = [
            Button(say("button-first-game"), action_id("first-game", game), Style.success),
            Button(say("button-try-puzzle"), action_id("puzzles", game)),
            Button(say("button-learn-again"), action_id("lesson", game, 0)),
        ]
        return await cards.telling(request.app, request.look, wording.end(say, lesson), ways)
    ways = [Button(say("button-show-me"), action_id("lesson-answer", game, number))]
    if number:
        ways.append(Button(say("button-previous-step"), action_id("lesson", game, number - 1)))
    actions = Actions(*(action_id(name, game, number) for name in ("lesson-pick", "lesson-move")))
    reached = cards.stage(lesson.steps[number].position, path)
    card = wording.step(say, lesson, number, resumed)
    return await cards.asking(request, card, reached, row, actions, ways)


async def _judge(request: Request, game: str, number: int, move: str | None) -> None:
    say, lesson = request.say, lessons.of(game)
    tried = await lessons.attempt(request.host, request.user_id, game, number, move)
    again, onward = (action_id("lesson", game, n) for n in (number, number + 1))
    if tried.right:
        ways = [Button(wording.onward(say, lesson, number), onward, Style.primary)]
        ways += [] if move else [Button(say("button-try-it"), again)]
    else:
        ways = [
            Button(say("button-try-again"), again, Style.primary),
            Button(say("button-show-me"), action_id("lesson-answer", game, number)),
        ]
    card = wording.verdict(say, lesson, number, tried, move is None, DISCORD)
    await request.show(await cards.telling(request.app, request.look, card, ways))
