"""The shapes of what the page is sent. Names are as its scripts read them."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from bot.host.matches.actions import Action


class Done(TypedDict):
    """It worked, and there is nothing more to say."""


class Said(TypedDict):
    said: NotRequired[str]


class Checked(TypedDict):
    own: int | None  # the game's number, if whoever is signed in plays in it


class GoTo(TypedDict):
    page: str


class Link(TypedDict):
    url: str


class Image(TypedDict):
    picture: str  # a data URL
    alt: str


class Icons(TypedDict):
    words: dict[str, str]
    seats: list[str]


# Boards


class Frame(Image):
    turn: int | None
    scores: Sequence[int]
    standings: list[str]  # each seat's result or elimination
    width: int
    height: int
    pitch: float
    cells: list[tuple[str, float, float, str]]  # its name, its centre, and what is on it


class Board(Frame):
    version: int
    told: list[str]
    score: str


class Step(TypedDict):
    """A move that may be made, and the touches that spell it."""

    move: str
    steps: Sequence[str]
    hits: NotRequired[list[str]]


Offer = TypedDict("Offer", {"choices": list[Step], "pass": str | None})


class Turn(Offer):
    version: int


class Explored(Board, Offer):
    line: list[tuple[str, int, str]]  # each turn's move, its seat, and its words
    draft: str | None
    fated: bool
    warnings: list[str]


# Games


class About(Icons):
    game: str
    title: str
    terms: str
    theme: str
    exploreNote: str | None


class Seat(TypedDict):
    name: str
    side: str
    bank: float | None
    computer: bool
    awayUntil: float | None


class Game(TypedDict):
    """What anyone who may see a game is told."""

    version: int
    live: bool
    reviewable: bool
    turn: int | None
    seats: list[Seat]
    deadline: float | None
    awayUntil: float | None
    status: list[str]
    notes: list[str]
    offer: str | None  # the one that is open, or what became of the last
    log: list[tuple[str, int | None]]


class Plan(TypedDict):
    id: int
    moves: list[str]
    text: str


class Rematch(TypedDict):
    state: Literal["possible", "asked", "offered", "started"]
    id: NotRequired[int]
    said: NotRequired[str]  # who asks, or what became of the last one


class Own(TypedDict):
    """What only its player is told."""

    seat: int
    may: list[Action]
    unmoved: bool
    confirm: bool
    offer: tuple[str, int | None] | None
    mustAnswer: bool
    plans: list[Plan]
    rematch: Rematch | None
    next: int | None
    shareable: bool


class Rules(Image):
    text: str


class TurningPoint(Image):
    at: int
    text: str


class Line(TypedDict):
    move: str  # its first turn
    worth: str
    text: str


class Analysis(Image):
    chances: str
    lines: list[Line]


class Review(TypedDict):
    chart: Image
    points: list[TurningPoint]
    notes: list[str]


# Lessons and puzzles


class Button(TypedDict):
    """It opens a `page`, or else posts its `body` to a `path`."""

    label: str
    page: NotRequired[str]
    path: NotRequired[str]
    body: NotRequired[dict[str, str | int | None]]
    primary: NotRequired[bool]
    disabled: NotRequired[bool]
    role: NotRequired[Literal["cancel", "step"]]
    asks: NotRequired[str]  # a question to be answered first


class Card(TypedDict):
    title: str
    place: str
    text: Sequence[str]
    task: str | None
    right: bool | None
    told: Sequence[str]
    notes: Sequence[str]
    frame: Frame | None
    sides: list[tuple[str, str]]  # each seat's name and icon
    address: str  # of the page that shows it
    ways: list[Button]


class Question(Card):
    path: str  # which shows it again. Moves go to its `/pick`, and missed touches to its `/why`
    draft: str | None
    choices: list[Step]
    words: dict[str, str]


# Standings


class Standing(TypedDict):
    place: int
    name: str
    detail: str
    medal: str | None
    me: bool
    target: str | None  # a person's id, which as a number is too long for JavaScript


class Part(TypedDict):
    """A menu of seasons, divisions, editions or rounds. Choosing in one resets those after it."""

    key: str
    label: str
    value: int
    options: list[tuple[int, str]]


class Table(TypedDict):
    players: str
    detail: str
    page: str | None


class Standings(TypedDict):
    name: str
    terms: str
    summary: str
    advice: list[str]
    how: str | None
    theme: str
    parts: list[Part]
    when: tuple[str, float] | None  # what comes next, and its time
    previous: int | None
    next: int | None
    rows: list[Standing]
    tables: list[Table]


# The home page


class Entry(TypedDict):
    title: str
    details: list[str]
    picture: str  # a path
    page: NotRequired[str]
    deadline: NotRequired[float | None]
    mine: NotRequired[bool]  # it waits for the visitor
    buttons: NotRequired[list[Button]]


class Learning(TypedDict):
    game: str
    lesson: str
    puzzles: str | None


class Home(TypedDict):
    lists: list[tuple[str, list[Entry]]]  # each with its title
    learning: list[Learning]
    idle: bool  # the visitor has no game and no challenge
    expecting: bool  # a game of the visitor's may start at any moment


Choices = list[tuple[str, str]]  # each value, and its label


class FormOption(TypedDict):
    name: str
    label: str
    values: Choices
    usual: str


class FormGame(TypedDict):
    name: str
    seats: int
    options: list[FormOption]


class Form(TypedDict):
    """The first of each list is the usual choice."""

    games: list[FormGame]
    opponents: list[tuple[str, Choices]]  # in groups
    clocks: Choices
    firsts: Choices
    mostKept: int
    note: str | None


class Outcome(TypedDict, total=False):
    """Of asking for a game: its `page` if it has begun, or else what is to be done next."""

    page: str
    near: list[Entry]
    links: list[str]  # for guests, with what is `said` of them, `until` they lapse
    said: str
    until: float


class Invitation(TypedDict):
    game: str
    title: str
    terms: str
    note: str


class Me(TypedDict):
    name: str
    guest: bool
    confirm: bool


class Demo(TypedDict):
    discord: str


class Start(TypedDict):
    now: float
    theme: str
    language: str
    languages: dict[str, str]
    themes: list[str]
    words: dict[str, str]
    me: Me | None
    demo: Demo | None
