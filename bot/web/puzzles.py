"""The puzzles on the page."""

from bot.host.study import puzzles
from bot.host.study.puzzles import Screen
from bot.text import puzzles as wording
from bot.text.markup import PLAIN
from bot.web import cards, messages
from bot.web.visits import Visit


async def deal(visit: Visit) -> messages.Card:
    game = visit.request.match_info["game"]
    return await _card(visit, await puzzles.deal(visit.host, visit.actor, game))


async def pose(visit: Visit) -> messages.Card:
    return await _card(visit, await puzzles.pose(visit.host, visit.actor, _id(visit)))


async def pick(visit: Visit) -> messages.Card:
    actor, move = visit.actor, await visit.field("move", str)
    return await _card(visit, await puzzles.pick(visit.host, actor, _id(visit), move))


async def make_move(visit: Visit) -> messages.Card:
    actor, move = visit.actor, await visit.field("move", str)
    return await _card(visit, await puzzles.answer(visit.host, actor, _id(visit), move))


async def give_up(visit: Visit) -> messages.Card:
    return await _card(visit, await puzzles.answer(visit.host, visit.actor, _id(visit), None))


async def why_not(visit: Visit) -> messages.Said:
    return cards.why_not(visit, puzzles.find(_id(visit)).position())


async def go_over(visit: Visit) -> messages.Card:
    actor, move, turn = visit.actor, await visit.field("move", str), await visit.field("turn", int)
    return await _card(visit, await puzzles.go_over(visit.host, actor, _id(visit), move, turn))


def _id(visit: Visit) -> str:
    return visit.request.match_info["id"]


async def _card(visit: Visit, screen: Screen) -> messages.Card:
    card = wording.card(visit.say, screen, PLAIN)
    return await cards.message(visit, card, f"puzzle/{screen.puzzle.id}")
