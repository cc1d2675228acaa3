"""/puzzle, and the button under a daily puzzle. Every answer is private."""

from bot.host.study import puzzles
from bot.host.study.puzzles import Screen
from bot.runtime.rate_limits import TAPS
from bot.text import puzzles as wording
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import cards
from bot.ui.messages.picker import Actions
from games.catalog import GAMES


@command("puzzle", choices={"game": list(GAMES)}, in_dms=True)
@action("puzzles")
async def deal(request: Request, game: str) -> None:
    await _show(request, await puzzles.deal(request.host, request.actor, game))


@action("puzzle", TAPS)
async def pose(request: Request, puzzle_id: str) -> None:
    await _show(request, await puzzles.pose(request.host, request.actor, puzzle_id))


@action("puzzle-pick", TAPS)
async def pick(request: Request, puzzle_id: str, path: str, row: str) -> None:
    if move := cards.stage(puzzles.find(puzzle_id).position(), path).move:
        screen = await puzzles.pick(request.host, request.actor, puzzle_id, move)
    else:
        screen = await puzzles.pose(request.host, request.actor, puzzle_id)
    await _show(request, screen, path, row)


@action("puzzle-move")
async def make_move(request: Request, puzzle_id: str, move: str) -> None:
    await _show(request, await puzzles.answer(request.host, request.actor, puzzle_id, move))


@action("puzzle-answer")
async def give_up(request: Request, puzzle_id: str) -> None:
    await _show(request, await puzzles.answer(request.host, request.actor, puzzle_id, None))


@action("puzzle-turn", TAPS)
async def go_over(request: Request, puzzle_id: str, move: str, turn: int) -> None:
    await _show(request, await puzzles.go_over(request.host, request.actor, puzzle_id, move, turn))


async def _show(request: Request, screen: Screen, path: str = "", row: str = "") -> None:
    puzzle_id, card = screen.puzzle.id, wording.card(request.say, screen, DISCORD)
    actions = Actions(action_id("puzzle-pick", puzzle_id), action_id("puzzle-move", puzzle_id))
    await request.show(await cards.post(request, card, actions, path, row))
