"""The lessons on the page."""

from dataclasses import replace

from bot.host.actor import Guest
from bot.host.matches.terms import Terms
from bot.host.study import lessons, puzzles
from bot.host.study.lessons import Screen
from bot.host.timing.clocks import Clock
from bot.text import lessons as wording
from bot.text.markup import PLAIN
from bot.text.puzzles import streak
from bot.web import cards, messages
from bot.web.visits import Visit


async def listed(visit: Visit) -> list[messages.Learning]:
    """For the home page: how far the visitor has come in each game."""
    say, solvers = visit.say, await puzzles.streaks(visit.host, visit.actor)
    return [
        {
            "game": game,
            "lesson": wording.progress(say, lessons.of(game), bookmark),
            "puzzles": streak(say, solvers[game]) if game in solvers else None,
        }
        for game, bookmark in (await lessons.places(visit.host, visit.actor)).items()
    ]


async def offer(visit: Visit) -> messages.Said:
    match = await visit.match()
    if not await lessons.offer(visit.host, visit.actor, match):
        return {}
    timed = Clock.stored(match.clock).base is not None
    return {"said": visit.suited(wording.offer(visit.say, match.game, timed))}


async def resume(visit: Visit) -> messages.Card:
    game = visit.request.match_info["game"]
    return await _card(visit, await lessons.resume(visit.host, visit.actor, game))


async def go_to(visit: Visit) -> messages.Card:
    return await _card(visit, await lessons.go_to(visit.host, visit.actor, *_step(visit)))


async def pick(visit: Visit) -> messages.Card:
    actor, move = visit.actor, await visit.field("move", str)
    return await _card(visit, await lessons.attempt(visit.host, actor, *_step(visit), move))


async def show_answer(visit: Visit) -> messages.Card:
    return await _card(visit, await lessons.attempt(visit.host, visit.actor, *_step(visit), None))


async def why_not(visit: Visit) -> messages.Said:
    return cards.why_not(visit, lessons.step(*_step(visit)).position)


async def first_game(visit: Visit) -> messages.GoTo:
    game, demo = lessons.of(visit.request.match_info["game"]).game.name, visit.site.demo
    if demo:
        terms = Terms(game, lessons.of(game).first_game, demo.clock)
        return {"page": f"game/{await demo.start(terms, 0, lessons.FIRST_OPPONENT, 'me')}"}
    return {"page": f"game/{(await lessons.first_game(visit.host, visit.actor, game)).id}"}


def _step(visit: Visit) -> tuple[str, int]:
    return visit.request.match_info["game"], int(visit.request.match_info["step"])


async def _card(visit: Visit, screen: Screen) -> messages.Card:
    path = f"learn/{screen.lesson.game.name}/{screen.number}"
    card = wording.card(visit.say, screen, PLAIN)
    if screen.finished and isinstance(visit.actor, Guest):  # whose first game is not the computer's
        card = replace(card, text=[visit.say("guest-lesson-end", game=card.place)], notes=[])
    return await cards.message(visit, card, path)
