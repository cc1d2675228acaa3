"""What earlier rounds say about the next: who has met, who has sat where, who has had a bye."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

from bot.host.tournaments.standings import points
from bot.store.tournaments import Pairing


class History:
    def __init__(self, tables: Sequence[Pairing] = ()) -> None:
        self.points = points(tables)
        self.met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.sat: defaultdict[int, list[int]] = defaultdict(list)
        self.byes: Counter[int] = Counter()
        for table in tables:
            self.add(table.players)

    def add(self, players: Sequence[int]) -> None:
        if len(players) == 1:
            self.byes[players[0]] += 1
            return
        for seat, player in enumerate(players):
            self.sat[player].append(seat)
            self.met[player].update(other for other in players if other != player)

    def repeats(self, players: Iterable[int]) -> int:
        """How many earlier meetings a table of these players would repeat."""
        return sum(self.met[a][b] for a, b in combinations(players, 2))

    def seated(self, players: Sequence[int]) -> list[int]:
        """The order that gives players the seats they have had least, and not their last one."""

        def staleness(order: Sequence[int]) -> tuple[int, int]:
            pasts = [(seat, self.sat[player]) for seat, player in enumerate(order)]
            return (
                sum(past.count(seat) for seat, past in pasts),
                sum(past[-1:] == [seat] for seat, past in pasts),
            )

        return list(min(permutations(players), key=staleness))
