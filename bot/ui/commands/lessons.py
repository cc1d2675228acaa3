"""/learn: a private lesson, one step a message."""

from collections.abc import Mapping
from typing import Any

from bot.host.study import lessons
from bot.host.study.lessons import Screen
from bot.runtime.rate_limits import TAPS
from bot.text import lessons as wording
from bot.ui.commands.starting import start_game
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import cards
from bot.ui.messages.picker import Actions
from games.lessons import LESSONS


@command("learn", choices={"game": list(LESSONS)}, in_dms=True)
@action("learn")
async def resume(request: Request, game: str) -> None:
    """In a message of its own, so that the rules or the picker that offered it stay."""
    await request.tell(
        await _post(request, await lessons.resume(request.host, request.actor, game))
    )


@action("lesson", TAPS)
async def go_to(request: Request, game: str, number: int) -> None:
    screen = await lessons.go_to(request.host, request.actor, game, number)
    await request.show(await _post(request, screen))


@action("lesson-pick", TAPS)
async def pick(request: Request, game: str, number: int, path: str, row: str) -> None:
    if move := cards.stage(lessons.step(game, number).position, path).move:
        await _attempt(request, game, number, move)
    else:
        await request.show(await _post(request, Screen(lessons.of(game), number), path, row))


@action("lesson-move", TAPS)
async def make_move(request: Request, game: str, number: int, move: str) -> None:
    await _attempt(request, game, number, move)


@action("lesson-answer", TAPS)
async def show_answer(request: Request, game: str, number: int) -> None:
    await _attempt(request, game, number, None)


@action("first-game")
async def first_game(request: Request, game: str) -> None:
    options: Mapping[str, Any] = lessons.of(game).first_game
    await start_game(request, game, computer=lessons.FIRST_OPPONENT, first="me", **options)


async def _attempt(request: Request, game: str, number: int, move: str | None) -> None:
    screen = await lessons.attempt(request.host, request.actor, game, number, move)
    await request.show(await _post(request, screen))


async def _post(request: Request, screen: Screen, path: str = "", row: str = "") -> Post:
    step = screen.lesson.game.name, screen.number
    actions = Actions(action_id("lesson-pick", *step), action_id("lesson-move", *step))
    return await cards.post(request, wording.card(request.say, screen, DISCORD), actions, path, row)
