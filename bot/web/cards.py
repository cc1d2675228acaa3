"""A lesson's or a puzzle's screen as the page gets it, with the request that each button makes."""

from collections.abc import Sequence
from dataclasses import replace

from bot.host.core import Position
from bot.locales import errors
from bot.text import cards, effects
from bot.text.cards import Card
from bot.text.markup import PLAIN
from bot.web import boards
from bot.web.boards import Json
from bot.web.pictures import icons
from bot.web.visits import Visit
from games.protocol import IllegalMove, RulesError, State
from render import Look


def way(label: str, path: str, primary: bool = False, **body: object) -> Json:
    return {"label": label, "path": path, "body": body, "primary": primary}


async def telling(visit: Visit, card: Card, ways: Sequence[Json]) -> Json:
    say, frame = visit.say, None
    if position := card.position:
        look = Look(say, await visit.theme())
        picture = await visit.site.renderer.board(card.game, position, (), look)
        frame = boards.frame(card.game, position.state, picture, look)
    return {
        "title": card.title,
        "place": card.place,
        "text": card.text,
        "task": card.task,
        "right": card.right,
        "told": card.told,
        "notes": card.notes,
        "frame": frame,
        "ways": ways,
    }


def is_whole(state: State, move: str) -> bool:
    """Whether a legal move ends the turn, or could go on."""
    return not state.follow_ups(state.apply(move)[0])


async def asking(
    visit: Visit, card: Card, path: str, ways: Sequence[Json], draft: str | None = None
) -> Json:
    """`path` shows this card again. Moves go to its `/pick`, and missed touches to its `/why`."""
    assert card.position is not None
    say, state, game = visit.say, card.position.state, card.game
    draft = draft and state.apply(draft)[0]
    offer = boards.choices(state, draft)
    if draft:
        card = previewed(visit, card, draft)
        ways = [
            way(say("page-end-turn"), f"{path}/pick", move=offer["pass"]),
            way(say("page-start-over"), path),
        ]
    else:
        cautions = effects.cautions(say, game.name, state, cards.sides(say, game), PLAIN)
        card = replace(card, told=cautions)
        if offer["pass"]:
            ways = [way(say("page-pass"), f"{path}/pick", move=offer["pass"]), *ways]
    return await telling(visit, card, ways) | {
        "path": path,
        "draft": draft,
        "choices": offer["choices"],
        "words": icons(game.key)["words"],
    }


def previewed(visit: Visit, card: Card, move: str) -> Card:
    assert card.position is not None
    after = card.position.state.preview(move)
    position = Position(after, after.events)
    return replace(card, position=position, told=cards.told(visit.say, card.game, position, PLAIN))


def why_not(visit: Visit, state: State) -> Json:
    """What the rules have against some touches, which the page could only ignore."""
    say = visit.say
    try:
        state.apply(visit.request.query.get("move", ""))
    except IllegalMove as error:
        return {"said": say(f"illegal-{error.code}", **errors.named(say, error.facts))}
    except RulesError:  # its sentence is about typing
        pass
    return {"said": say("web-not-selectable")}
