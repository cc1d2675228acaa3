"""The games' options in words, worked out from `Game.options`."""

from bot.locales import Words
from bot.text import phrases
from games.catalog import GAMES
from games.protocol import Option, Value


def offered() -> dict[str, list[Value]]:
    """Each option that a new game can have, with every value that any game allows."""
    found: dict[str, dict[Value, None]] = {}
    for game in GAMES.values():
        for option in game.options:
            found.setdefault(option.name, {}).update(dict.fromkeys(option.values))
    return {name: list(values) for name, values in found.items()}


def label(say: Words, name: str, value: Value) -> str:
    key = f"choice-{name}-{value}"
    return say(key) if key in say else str(value)


def purpose(say: Words, name: str) -> str:
    return say(f"option-{name}") if f"option-{name}" in say else name


def description(say: Words, name: str, room: int) -> str:
    """What an option is for and, if there is room, its values in each game."""
    alike: dict[tuple[str, str], list[str]] = {}
    for game in GAMES.values():
        for option in (option for option in game.options if option.name == name):
            usual = label(say, name, game.hosted({})[name]).lower()
            alike.setdefault((_values(say, option), usual), []).append(say(f"game-{game.name}"))
    games = [
        say("values-in", values=values, game=phrases.listed(say, names), usual=usual)
        for (values, usual), names in alike.items()
    ]
    briefly = [
        say("usual-in", game=phrases.listed(say, names), usual=usual)
        for (_, usual), names in alike.items()
    ]
    texts = (
        say("values-of", option=purpose(say, name), games=", ".join(g)) for g in (games, briefly)
    )
    return next((text for text in texts if len(text) <= room), purpose(say, name))


def _values(say: Words, option: Option) -> str:
    first, values = option.values[0], list(option.values)
    if isinstance(first, int) and values[2:] and values == [*range(first, first + len(values))]:
        return say("values-range", least=first, most=values[-1])
    *rest, last = (label(say, option.name, value).lower() for value in values)
    return say("values-or", rest=", ".join(rest), last=last) if rest else last
