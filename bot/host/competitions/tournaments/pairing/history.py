"""What earlier rounds say about the next: who has met, who has sat where, who has had a bye."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

from bot.host.competitions.tournaments.standings import points
from bot.store.rows.tournaments import Pairing


class History:
    def __init__(self, tables: Sequence[Pairing] = ()) -> None:
        self.points = points(tables)
        self.met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.sat: defaultdict[int, list[int]] = defaultdict(list)
        self.byes: Counter[int] = Counter()
        self.last_order: dict[frozenset[int], Sequence[int]] = {}  # of each table that has met
        for table in tables:
            self.add(table.players)

    def add(self, players: Sequence[int]) -> None:
        if len(players) == 1:
            self.byes[players[0]] += 1
            return
        self.last_order[frozenset(players)] = players
        for seat, player in enumerate(players):
            self.sat[player].append(seat)
            self.met[player].update(other for other in players if other != player)

    def repeats(self, players: Iterable[int]) -> int:
        """How many earlier meetings a table of these players would repeat."""
        return sum(self.met[a][b] for a, b in combinations(players, 2))

    def twice_running(self, player: int) -> int | None:
        """The seat that a player has had in both of their last two games."""
        past = self.sat[player]
        return past[-1] if len(past) > 1 and past[-1] == past[-2] else None

    def faults(self, order: Sequence[int]) -> tuple[int, int]:
        """How many would sit as when this table last met, and how many a third time running."""
        before = self.last_order.get(frozenset(order), ())
        return (
            sum(now == then for now, then in zip(order, before, strict=False)),
            sum(self.twice_running(player) == seat for seat, player in enumerate(order)),
        )

    def staleness(self, order: Sequence[int]) -> tuple[int, ...]:
        """Faults first; then how often players have had these seats, and how many had them last."""
        pasts = [(seat, self.sat[player]) for seat, player in enumerate(order)]
        return (
            *self.faults(order),
            sum(past.count(seat) for seat, past in pasts),
            sum(past[-1:] == [seat] for seat, past in pasts),
        )

    def seated(self, players: Sequence[int]) -> list[int]:
        """The freshest order for a table."""
        return list(min(permutations(players), key=self.staleness))
