"""What a game must say about a position for it to be drawn, described and taught."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Generic, NamedTuple, TypeVar

from games import referee
from games.hexgrid import Cell, Grid
from games.protocol import Event, State
from render.ink.shapes import Figure
from render.ink.sprites import WIDTH, Sprite, Stamp
from render.ink.theme import Colour, Theme
from render.layout import Face, Layout, Style
from render.marks import Trace
from render.picture import Look

Position = TypeVar("Position", bound=State, covariant=True)

MARGIN = 20


class Frame(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Example(NamedTuple):
    """One panel of a rules picture: the cells within two steps of `centre`."""

    key: str  # of its title; its caption's ends in `-text`
    state: State
    centre: Cell
    traces: Sequence[Trace] = ()  # instead of the position's own


@dataclass(frozen=True)
class Scene(ABC, Generic[Position]):
    state: Position
    events: Sequence[Event]
    look: Look
    aborted: bool = False  # the game has stopped here, with no result

    style: ClassVar[Style]
    hues: ClassVar[tuple[Colour, ...]]  # by seat
    top: ClassVar[int] = 140  # of the board
    foot: ClassVar[int] = 0  # room under the board for the panel
    cards: ClassVar[tuple[Frame, ...]] = (Frame(20, 20, 472, 104), Frame(508, 20, 472, 104))
    # Small pictures for the words that a move can contain, given their size.
    words: ClassVar[Mapping[str, Callable[[float], Figure]]] = {}

    @property
    def theme(self) -> Theme:
        return self.look.colours

    @property
    def stoppage(self) -> str | None:
        return referee.ABORTED if self.aborted else referee.stoppage(self.events)

    @property
    def layout(self) -> Layout:
        return _full_width(self.state.grid, self.style, self.top)

    @staticmethod
    @abstractmethod
    def token(seat: int, size: float) -> Figure:
        """What stands for a seat beside its player's name."""

    @abstractmethod
    def faces(self, pitch: int) -> dict[Cell, Face]:
        """Every cell that is not plain and empty."""

    @abstractmethod
    def traces(self) -> Iterable[Trace]:
        """What the events did, and anything else to point out."""

    @abstractmethod
    def panel(self) -> Iterable[Stamp]:
        """Whatever stands beside the board, other than the players' cards."""

    @staticmethod
    def banner(look: Look) -> Sprite | None:
        """A line that always holds, to head the rules picture."""
        return None

    @abstractmethod
    def summary(self) -> Iterable[str]:
        """The panel in sentences, for alt text."""

    @abstractmethod
    def contents(self) -> Iterable[tuple[str, Iterable[Cell]]]:
        """What is on the board and where, for alt text."""

    def labels(self) -> dict[Cell, str]:
        """What is on each cell that holds anything, to follow its name."""
        found: dict[Cell, str] = {}
        for what, cells in self.contents():
            found |= dict.fromkeys(cells, what[:1].lower() + what[1:])
        return found

    @staticmethod
    @abstractmethod
    def examples() -> Sequence[Example]:
        """The rules, in a few positions."""


@lru_cache(maxsize=32)
def _full_width(grid: Grid, style: Style, top: int) -> Layout:
    across = 1 + max(x for x, _ in grid.position.values())
    pitch = (WIDTH - 2 * MARGIN + 4) // across // 2 * 2
    return Layout.of(grid.position, pitch, style, WIDTH // 2, top)
