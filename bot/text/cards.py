"""One screen of a lesson or a puzzle, before a front end lays it out."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.host.positions import Position
from bot.host.study.choices import Choice
from bot.locales import Words
from bot.text import narration, phrases
from bot.text.markup import Markup
from games.protocol import Game
from render import Name


@dataclass(frozen=True)
class Card:
    """Its sentences hold the catalogues' emphasis, and never anyone's own text."""

    game: Game
    title: str
    place: str  # which step, or how hard
    position: Position | None
    text: Sequence[str] = ()
    task: str | None = None  # if there is a move to make
    right: bool | None = None  # if one has been judged
    told: Sequence[str] = ()  # what has happened on the board
    notes: Sequence[str] = ()  # small print
    choices: Sequence[Choice] = ()
    draft: str | None = None  # a first play, in a turn that could go on
    unconfirmed: str | None = None  # a whole move, which is shown before it is made


def sides(say: Words, game: Game) -> list[Name]:
    """Nobody sits at these boards, so each seat goes by its colour."""
    return [Name(phrases.side(say, game.name, seat)) for seat in range(game.seats)]


def told(say: Words, game: Game, position: Position, markup: Markup) -> list[str]:
    return narration.events(say, game.name, position.events, sides(say, game), markup)
