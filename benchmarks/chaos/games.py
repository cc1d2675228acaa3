"""What is known about each game: its turns as they came, and what people pressed."""

import re
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from tests.support.loopback import Interaction, Loopback, Message

_BOARD = re.compile(r"[a-z]+-(\d+)-(\d+)\.png")


class Line(NamedTuple):
    text: str
    seat: int | None
    bank: float | None


@dataclass(eq=False)
class Press:
    """A move that someone sent, spelled as the log would spell it."""

    text: str
    turn: "Turn"
    interaction: Interaction


@dataclass(eq=False)
class Turn:
    seq: int  # of the line that ends it
    seat: int
    bank: float | None
    versions: list[int]  # of the boards that show it
    began: float
    ended: float = inf
    intent: str = ""  # "idle" and "close call" use the clock up on purpose
    presses: list[Press] = field(default_factory=list)

    @property
    def over(self) -> bool:
        return self.ended < inf


@dataclass(eq=False)
class Game:
    id: int
    name: str
    clock: str
    tournament_id: int | None
    status: str = ""
    reason: str | None = None
    channel_id: int | None = None  # in the server where it was first sought
    seq: int = 0
    version: int = -1
    users: list[int | None] = field(default_factory=list)
    guilds: list[int] = field(default_factory=list)  # that each seat plays from
    channels: list[int | None] = field(default_factory=list)  # likewise
    banks: list[float | None] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    taken_back: list[Line] = field(default_factory=list)  # once in the log, and later not
    undos: int = 0  # asked for
    resigners: set[int] = field(default_factory=set)  # seats that pressed Resign
    options: dict[str, int | str] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"#{self.id} ({self.name}, {self.clock})"

    @property
    def ended(self) -> bool:
        return self.status in ("over", "aborted")

    @property
    def increment(self) -> int | None:
        _, plus, amount = self.clock.partition("+")
        return int(amount[:-1]) * {"s": 1, "m": 60, "d": 86400}[amount[-1]] if plus else None

    @property
    def places(self) -> list[int | None]:
        """Its channels, each once."""
        return list(dict.fromkeys(self.channels))

    def shown_at(self, discord: Loopback, channel_id: int | None, *versions: int) -> float:
        """When the first of these boards became visible there. Infinity if none has."""
        names = (f"{self.name}-{self.id}-{version}.png" for version in versions)
        return min(discord.messages.shown_in.get((channel_id, name), inf) for name in names)

    def seen_at(self, discord: Loopback, turn: Turn) -> float:
        """When a turn's board became visible in its player's own channel."""
        return self.shown_at(discord, self.channels[turn.seat], *turn.versions)

    def boards(self, discord: Loopback, channel_id: int | None) -> list[tuple[int, Message]]:
        """Its boards in a channel's order, each with the version that it shows or last showed."""
        return [
            (versions[-1], message)
            for message in discord.public(channel_id)
            if (versions := self.versions_in(message))
        ]

    def versions_in(self, message: Message) -> list[int]:
        found = map(_BOARD.fullmatch, message.attachments or message.files)
        return [int(each[2]) for each in found if each and int(each[1]) == self.id]
