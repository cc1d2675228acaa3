"""/puzzle, and the button under a daily puzzle. Every answer is private."""

from bot.host.study import puzzles
from bot.host.study.puzzles import Posed, Trial
from bot.runtime.rate_limits import TAPS
from bot.text import puzzles as wording
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Style, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import cards
from bot.ui.messages.picker import Actions
from games.catalog import GAMES
from games.protocol import PASS


@command("puzzle", choices={"game": list(GAMES)}, in_dms=True)
async def puzzle(request: Request, game: str) -> None:
    await deal(request, game)


@action("puzzles")
async def deal(request: Request, game: str) -> None:
    await _ask(request, await puzzles.deal(request.host, request.user_id, game))


@action("puzzle", TAPS)
async def pose(request: Request, puzzle_id: str) -> None:
    await _ask(request, await puzzles.pose(request.host, request.user_id, puzzle_id))


@action("puzzle-pick", TAPS)
async def pick(request: Request, puzzle_id: str, path: str, row: str) -> None:
    posed = await puzzles.pose(request.host, request.user_id, puzzle_id)
    move = cards.stage(posed.puzzle.position(), path).move
    if move and not (posed.counts and (request.person.confirm or move == PASS)):
        await _judge(request, puzzle_id, move)
    else:
        await _ask(request, posed, path, row)


@action("puzzle-move")
async def make_move(request: Request, puzzle_id: str, move: str) -> None:
    await _judge(request, puzzle_id, move)


@action("puzzle-answer")
async def give_up(request: Request, puzzle_id: str) -> None:
    await _judge(request, puzzle_id, None)


@action("puzzle-turn", TAPS)
async def go_over(request: Request, puzzle_id: str, move: str, turn: int) -> None:
    say = request.say
    trial = await puzzles.go_over(request.host, request.user_id, puzzle_id, move, turn)
    back, on = (action_id("puzzle-turn", puzzle_id, trial.move, turn + n) for n in (-1, 1))
    ways = [
        Button(say("button-back-step"), back, enabled=turn > 0),
        Button(say("button-on-step"), on, enabled=turn + 1 < len(trial.turns)),
        *_ways(request, trial),
    ]
    card = wording.turn(say, trial, turn, DISCORD)
    await request.show(await cards.telling(request.app, request.look, card, ways))


async def _ask(request: Request, posed: Posed, path: str = "", row: str = "") -> None:
    say, asked = request.say, posed.puzzle
    if posed.counts:
        ways = [
            Button(say("button-give-up-puzzle"), action_id("puzzle-answer", asked.id)),
            Button(say("button-learn"), action_id("learn", asked.game)),
        ]
    else:
        ways = [
            Button(say("button-show-me"), action_id("puzzle-answer", asked.id)),
            Button(say("button-next-puzzle"), action_id("puzzles", asked.game)),
        ]
    actions = Actions(*(action_id(name, asked.id) for name in ("puzzle-pick", "puzzle-move")))
    card, reached = wording.posed(say, posed), cards.stage(asked.position(), path)
    await request.show(await cards.asking(request, card, reached, row, actions, ways))


async def _judge(request: Request, puzzle_id: str, move: str | None) -> None:
    say = request.say
    trial, posed = await puzzles.answer(request.host, request.user_id, puzzle_id, move)
    ways = _ways(request, trial)
    if trial.turns[1:]:
        first = action_id("puzzle-turn", puzzle_id, trial.move, 0)
        ways.append(Button(say("button-step-through"), first))
    card = wording.verdict(say, trial, posed, move is None, DISCORD)
    await request.show(await cards.telling(request.app, request.look, card, ways))


def _ways(request: Request, trial: Trial) -> list[Button]:
    say, asked = request.say, trial.puzzle
    ways = [Button(say("button-next-puzzle"), action_id("puzzles", asked.game), Style.primary)]
    if not trial.verdict.solved:
        ways.append(Button(say("button-try-again"), action_id("puzzle", asked.id)))
        ways.append(Button(say("button-show-me"), action_id("puzzle-answer", asked.id)))
    return ways
