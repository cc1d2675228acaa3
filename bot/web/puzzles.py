"""The puzzles on the page."""

from dataclasses import replace

from bot.host.study import puzzles
from bot.host.study.puzzles import Posed, Trial
from bot.text import puzzles as wording
from bot.text.markup import PLAIN
from bot.web import cards
from bot.web.boards import Json
from bot.web.cards import way
from bot.web.visits import Visit
from games.protocol import PASS


async def deal(visit: Visit) -> Json:
    game = visit.request.match_info["game"]
    return await _ask(visit, await puzzles.deal(visit.host, visit.user_id, game))


async def pose(visit: Visit) -> Json:
    return await _ask(visit, await _posed(visit))


async def pick(visit: Visit) -> Json:
    """A move that would count is shown first, to someone who confirms their moves."""
    say, posed = visit.say, await _posed(visit)
    state, path = posed.puzzle.position(), f"puzzle/{posed.puzzle.id}"
    if not cards.is_whole(state, move := await visit.field("move", str)):
        return await _ask(visit, posed, move)
    move = state.apply(move)[0]
    if not (posed.counts and (visit.require_signed_in().confirm or move == PASS)):
        return await _judge(visit, move)
    card = cards.previewed(visit, wording.posed(say, posed), move)
    ways = [
        way(say("page-confirm"), f"{path}/move", primary=True, move=move),
        way(say("page-cancel"), path),
    ]
    return await cards.telling(visit, replace(card, told=[*card.told, say("page-preview")]), ways)


async def make_move(visit: Visit) -> Json:
    return await _judge(visit, await visit.field("move", str))


async def give_up(visit: Visit) -> Json:
    return await _judge(visit, None)


async def why_not(visit: Visit) -> Json:
    return cards.why_not(visit, (await _posed(visit)).puzzle.position())


async def go_over(visit: Visit) -> Json:
    say, puzzle_id = visit.say, visit.request.match_info["id"]
    move, turn = await visit.field("move", str), await visit.field("turn", int)
    trial = await puzzles.go_over(visit.host, visit.user_id, puzzle_id, move, turn)
    back, on = (
        way(label, f"puzzle/{puzzle_id}/turn", move=trial.move, turn=to)
        | {"disabled": to not in range(len(trial.turns))}
        for label, to in ((say("button-back-step"), turn - 1), (say("button-on-step"), turn + 1))
    )
    card = wording.turn(say, trial, turn, PLAIN)
    return await cards.telling(visit, card, [back, on, *_ways(visit, trial)])


async def _posed(visit: Visit) -> Posed:
    return await puzzles.pose(visit.host, visit.user_id, visit.request.match_info["id"])


async def _ask(visit: Visit, posed: Posed, draft: str | None = None) -> Json:
    say, game, path = visit.say, posed.puzzle.game, f"puzzle/{posed.puzzle.id}"
    if posed.counts:
        ways = [
            way(say("button-give-up-puzzle"), f"{path}/answer"),
            {"label": say("button-learn"), "page": f"learn/{game}"},
        ]
    else:
        ways = [
            way(say("button-show-me"), f"{path}/answer"),
            way(say("button-next-puzzle"), f"puzzles/{game}"),
        ]
    return await cards.asking(visit, wording.posed(say, posed), path, ways, draft)


async def _judge(visit: Visit, move: str | None) -> Json:
    say, puzzle_id = visit.say, visit.request.match_info["id"]
    trial, posed = await puzzles.answer(visit.host, visit.user_id, puzzle_id, move)
    ways = _ways(visit, trial)
    if trial.turns[1:]:
        path = f"puzzle/{puzzle_id}/turn"
        ways.append(way(say("button-step-through"), path, move=trial.move, turn=0))
    return await cards.telling(visit, wording.verdict(say, trial, posed, move is None, PLAIN), ways)


def _ways(visit: Visit, trial: Trial) -> list[Json]:
    say, path = visit.say, f"puzzle/{trial.puzzle.id}"
    ways = [way(say("button-next-puzzle"), f"puzzles/{trial.puzzle.game}", primary=True)]
    if not trial.verdict.solved:
        ways += [way(say("button-try-again"), path), way(say("button-show-me"), f"{path}/answer")]
    return ways
