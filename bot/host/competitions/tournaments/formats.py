"""The tournament formats. Each knows how it pairs, how it ranks, and whom it admits."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil, log2
from typing import ClassVar, Literal

from bot.host.competitions.tournaments.pairing import knockout, robin, swiss
from bot.host.competitions.tournaments.pairing.history import History
from bot.host.competitions.tournaments.standings import Standing, standings, winner
from bot.host.refusal import Refusal
from bot.store.rows.tournaments import Pairing, Tournament

MOST_ENTRANTS, MOST_IN_ROUND_ROBIN = 256, 16

Upset = Literal["none", "standings", "bracket"]


class Format(ABC):
    """Players are seeds. Pairing and ranking are pure, so that they can run in a worker."""

    # How results are laid out: a column for each round, or for each opponent, or as a bracket.
    chart: ClassVar[Literal["rounds", "opponents", "bracket"]]
    most_entrants: ClassVar[int] = MOST_ENTRANTS
    eliminates: ClassVar[bool] = False  # so ties are replayed, and nobody comes back
    rounds_by_choice: ClassVar[bool] = False
    planned_whole: ClassVar[bool] = False  # so every game can open at once

    def pair(
        self, seats: int, active: Sequence[int], tables: Sequence[Pairing], done: int
    ) -> list[Pairing]:
        """The tables that follow round `done`. There are none when the event cannot go on."""
        fewest = 1 if done and not self.eliminates else 2  # the last one left collects the forfeits
        return self._pair(seats, active, tables, done) if len(active) >= fewest else []

    @abstractmethod
    def _pair(
        self, seats: int, active: Sequence[int], tables: Sequence[Pairing], done: int
    ) -> list[Pairing]: ...

    def rank(
        self,
        seats: int,
        seeds: Sequence[int],
        tables: Sequence[Pairing],
        withdrawn: Collection[int],
        unplaced: Collection[int],
    ) -> list[Standing]:
        return standings(seeds, tables, seats, self.eliminates, withdrawn, unplaced)

    def admits(self, tournament: Tournament) -> bool:
        """Whether a newcomer may enter now."""
        return tournament.status == "signup"

    def usual_rounds(self, entrants: int) -> int | None:
        """None if only the pairing can tell."""
        return None

    def upset(self, seats: int, table: Pairing, ranks: list[int | None] | None) -> Upset:
        """What else changes when a table of an earlier round is given these ranks, or none."""
        return "none"


class Swiss(Format):
    chart, rounds_by_choice = "rounds", True

    def _pair(
        self, seats: int, active: Sequence[int], tables: Sequence[Pairing], done: int
    ) -> list[Pairing]:
        if len(active) < seats:
            return _numbered([[list(active)]], done) if done else []
        return _numbered([swiss.pair(active, History(_through(tables, done)), seats)], done)

    def admits(self, tournament: Tournament) -> bool:
        """Late entrants too, while they can still play half of the rounds."""
        early = 2 * tournament.round <= (tournament.rounds or 0)
        return super().admits(tournament) or (tournament.status == "running" and early)

    def usual_rounds(self, entrants: int) -> int:
        return ceil(log2(entrants))

    def upset(self, seats: int, table: Pairing, ranks: list[int | None] | None) -> Upset:
        return "standings"


class RoundRobin(Format):
    chart, most_entrants, planned_whole = "opponents", MOST_IN_ROUND_ROBIN, True

    def __init__(self, double: bool) -> None:
        self._double = double

    def _pair(
        self, seats: int, active: Sequence[int], tables: Sequence[Pairing], done: int
    ) -> list[Pairing]:
        if done:
            return [table for table in tables if table.round == done + 1]
        return _numbered(robin.schedule(active, seats, self._double), done)


class Knockout(Format):
    chart, eliminates = "bracket", True

    def _pair(
        self, seats: int, active: Sequence[int], tables: Sequence[Pairing], done: int
    ) -> list[Pairing]:
        return knockout.pair(active, _through(tables, done), seats)

    def upset(self, seats: int, table: Pairing, ranks: list[int | None] | None) -> Upset:
        if seats > 2 or ranks is None:  # runners-up may go on too
            return "none" if ranks == table.ranks else "bracket"
        return "none" if winner(replace(table, ranks=ranks)) == winner(table) else "bracket"


FORMATS: dict[str, Format] = {
    "swiss": Swiss(),
    "round-robin": RoundRobin(double=False),
    "double-round-robin": RoundRobin(double=True),
    "knockout": Knockout(),
}


def named(name: str) -> Format:
    if name not in FORMATS:
        raise Refusal("bad-choice", option="format", allowed=", ".join(FORMATS))
    return FORMATS[name]


def of(tournament: Tournament) -> Format:
    return named(tournament.format)


def _through(tables: Sequence[Pairing], done: int) -> list[Pairing]:
    return [table for table in tables if table.round <= done]


def _numbered(rounds: Sequence[robin.Round], done: int) -> list[Pairing]:
    return [
        Pairing(round=done + offset, number=number, players=players)
        for offset, planned in enumerate(rounds, 1)
        for number, players in enumerate(planned, 1)
    ]
