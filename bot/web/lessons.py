"""The lessons on the page."""

from bot.host.study import lessons
from bot.host.timing.clocks import Clock
from bot.text import lessons as wording
from bot.text import puzzles
from bot.text.markup import PLAIN
from bot.web import cards
from bot.web.boards import Json
from bot.web.cards import way
from bot.web.visits import Visit


async def listed(visit: Visit) -> list[Json]:
    """For the home page: how far the visitor has come in each game."""
    say, places = visit.say, await lessons.places(visit.host, visit.user_id)
    solvers = await visit.host.read.learning.solvers(visit.user_id)
    return [
        {
            "game": game,
            "lesson": wording.progress(say, lessons.of(game), number),
            "puzzles": puzzles.streak(say, solvers[game]) if game in solvers else None,
        }
        for game, number in places.items()
    ]


async def offer(visit: Visit) -> Json:
    match = await visit.match()
    if not await lessons.offer(visit.host, match, visit.user_id):
        return {}
    timed = Clock.stored(match.clock).base is not None
    return {"said": wording.offer(visit.say, match.game, timed)}


async def resume(visit: Visit) -> Json:
    game = visit.request.match_info["game"]
    number = await lessons.resume(visit.host, visit.user_id, game)
    return await _card(visit, game, number, resumed=True)


async def go_to(visit: Visit) -> Json:
    game, number = _step(visit)
    await lessons.go_to(visit.host, visit.user_id, game, number)
    return await _card(visit, game, number)


async def pick(visit: Visit) -> Json:
    visit.require_signed_in()
    (game, number), move = _step(visit), await visit.field("move", str)
    if cards.is_whole(lessons.step(game, number).position, move):
        return await _judge(visit, move)
    return await _card(visit, game, number, draft=move)


async def show_answer(visit: Visit) -> Json:
    return await _judge(visit, None)


async def why_not(visit: Visit) -> Json:
    visit.require_signed_in()
    return cards.why_not(visit, lessons.step(*_step(visit)).position)


async def first_game(visit: Visit) -> Json:
    game, demo = lessons.of(visit.request.match_info["game"]).game.name, visit.site.demo
    if demo:
        return {"page": f"game/{await demo.start(game, True, lessons.of(game).first_game)}"}
    return {"page": f"game/{(await lessons.first_game(visit.host, visit.user_id, game)).id}"}


def _step(visit: Visit) -> tuple[str, int]:
    return visit.request.match_info["game"], int(visit.request.match_info["step"])


async def _card(
    visit: Visit, game: str, number: int, draft: str | None = None, resumed: bool = False
) -> Json:
    say, lesson, path = visit.say, lessons.of(game), f"learn/{game}"
    if number == len(lesson.steps):
        ways = [
            way(say("button-first-game"), f"{path}/play", primary=True),
            {"label": say("button-try-puzzle"), "page": f"puzzles/{game}"},
            way(say("button-learn-again"), f"{path}/0"),
        ]
        return await cards.telling(visit, wording.end(say, lesson), ways)
    ways = [way(say("button-show-me"), f"{path}/{number}/answer")]
    if number:
        ways.append(way(say("button-previous-step"), f"{path}/{number - 1}"))
    card = wording.step(say, lesson, number, resumed)
    return await cards.asking(visit, card, f"{path}/{number}", ways, draft)


async def _judge(visit: Visit, move: str | None) -> Json:
    (game, number), say = _step(visit), visit.say
    tried = await lessons.attempt(visit.host, visit.user_id, game, number, move)
    lesson, again = lessons.of(game), f"learn/{game}/{number}"
    if tried.right:
        ways = [way(wording.onward(say, lesson, number), f"learn/{game}/{number + 1}", True)]
        ways += [] if move else [way(say("button-try-it"), again)]
    else:
        ways = [
            way(say("button-try-again"), again, primary=True),
            way(say("button-show-me"), f"{again}/answer"),
        ]
    card = wording.verdict(say, lesson, number, tried, move is None, PLAIN)
    return await cards.telling(visit, card, ways)
