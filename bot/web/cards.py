"""A lesson's or a puzzle's screen as the page gets it, with the request that each button makes."""

from dataclasses import replace

from bot.host.actor import Guest
from bot.host.positions import Position
from bot.host.refusal import Refusal
from bot.host.study.choices import Action, Choice
from bot.text import cards, effects
from bot.text.cards import Card
from bot.text.markup import PLAIN
from bot.web import boards, messages
from bot.web.pictures import icons
from bot.web.visits import Visit
from games.protocol import State
from render import Look

_PATHS: dict[Action, str] = {
    "learn": "learn/{0}",
    "lesson": "learn/{0}/{1}",
    "lesson-answer": "learn/{0}/{1}/answer",
    "first-game": "learn/{0}/play",
    "puzzles": "puzzles/{0}",
    "puzzle": "puzzle/{0}",
    "puzzle-answer": "puzzle/{0}/answer",
    "puzzle-turn": "puzzle/{0}/turn",
}


async def message(visit: Visit, card: Card, path: str) -> messages.Card:
    """`path` shows the card's question afresh."""
    say, game = visit.say, card.game
    ways = [_button(visit, choice, path) for choice in card.choices]
    if not (card.task and card.position):
        return await _drawn(visit, card, ways, path)
    state = card.position.state
    if card.unconfirmed:
        ways = [
            _posting(say("page-confirm"), f"{path}/move", card.unconfirmed, primary=True),
            {**_posting(say("page-cancel"), path), "role": "cancel"},
        ]
        return await _drawn(visit, _previewed(visit, card, card.unconfirmed), ways, path)
    offer = boards.choices(state, card.draft)
    if card.draft:
        card = _previewed(visit, card, card.draft)
        ways = [
            _posting(say("page-end-turn"), f"{path}/pick", offer["pass"]),
            _posting(say("page-start-over"), path),
        ]
    else:
        card = replace(
            card, told=effects.cautions(say, game.name, state, cards.sides(say, game), PLAIN)
        )
        if offer["pass"]:
            ways.insert(0, _posting(say("page-pass"), f"{path}/pick", offer["pass"]))
    question: messages.Question = {
        **await _drawn(visit, card, ways, path),
        "path": path,
        "draft": card.draft,
        "choices": offer["choices"],
        "words": icons(game.key)["words"],
    }
    return question


def _button(visit: Visit, choice: Choice, here: str) -> messages.Button:
    say = visit.say
    if choice.action == "first-game" and isinstance(visit.signed_in, Guest):
        return _posting(say("button-guest-game"), "guest-game", primary=True)
    label, path = say(f"button-{choice.label}"), _PATHS[choice.action].format(*choice.arguments)
    if path.startswith("learn") != here.startswith("learn"):  # each has an address of its own
        return {"label": label, "page": path}
    button = _posting(label, path, primary=choice.primary)
    if choice.action == "puzzle-turn":
        button["body"] = dict(zip(("move", "turn"), choice.arguments[1:], strict=True))
    if choice.label in ("back-step", "on-step"):
        button["role"] = "step"
    if choice.label == "give-up-puzzle":
        button["asks"] = say("web-give-up")
    return {**button, "disabled": not choice.enabled}


def _posting(
    label: str, path: str, move: str | None = None, primary: bool = False
) -> messages.Button:
    return {"label": label, "path": path, "body": {"move": move}, "primary": primary}


async def _drawn(visit: Visit, card: Card, ways: list[messages.Button], path: str) -> messages.Card:
    frame = None
    if position := card.position:
        look = Look(visit.say, await visit.theme())
        picture = await visit.site.renderer.board(card.game, position, (), look, cards=False)
        frame = boards.frame(card.game, position.state, picture, look)
    names = [name.display for name in cards.sides(visit.say, card.game)]
    return {
        "title": card.title,
        "place": card.place,
        "text": card.text,
        "task": card.task,
        "right": card.right,
        "told": card.told,
        "notes": card.notes,
        "frame": frame,
        "sides": [*zip(names, icons(card.game.key)["seats"], strict=True)],
        "address": path if path.startswith("puzzle") else path.rpartition("/")[0],
        "ways": ways,
    }


def _previewed(visit: Visit, card: Card, move: str) -> Card:
    assert card.position is not None
    after = card.position.state.preview(move)
    position = Position(after, after.events)
    return replace(card, position=position, told=cards.told(visit.say, card.game, position, PLAIN))


def why_not(visit: Visit, state: State) -> messages.Said:
    if visit.signed_in is None:
        raise Refusal("signed-out")
    return boards.why_not(visit.say, state, visit.request.query.get("move", ""))
