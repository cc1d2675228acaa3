"""Looking ahead in a small two-seat Swiss, where one round's choices can leave a later one none.

Five players over five rounds must all meet. Paired a round at a time, they reach rounds in which
every pairing has a rematch, a second bye, or someone in one seat for the third time running.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from bot.host.competitions.tournaments.pairing.history import History

BYE = 0  # no player has this seed
MOST_PLAYERS, HORIZON, BUDGET = 10, 4, 20_000

Pair = tuple[int, int]
Round = Sequence[Sequence[int]]
Recent = Mapping[int, tuple[int, ...]]  # each player's last two seats


def pairings(players: Sequence[int]) -> Iterator[list[Pair]]:
    """Every way to split an even number of players into pairs."""
    if not players:
        yield []
    for other in players[1:]:
        for rest in pairings([player for player in players[1:] if player != other]):
            yield [(players[0], other), *rest]


def farsighted(rounds: Iterable[Round], field: Sequence[int], history: History) -> Round:
    """The first of these rounds that the most faultless ones can follow.

    An odd `field` includes BYE. It looks no further than to when everyone has met once more.
    """
    meetings = {
        (a, b): history.byes[a] if b == BYE else history.met[a][b]
        for a, b in combinations(field, 2)
    }
    fewest = min(meetings.values())
    due = frozenset(frozenset(pair) for pair, count in meetings.items() if count == fewest)
    recent = {player: tuple(history.sat[player][-2:]) for player in field}
    depth = min(HORIZON, *(sum(player in pair for pair in due) - 1 for player in field))
    search = _Search(field, history)
    best: Round = []
    reached = -1
    for tables in rounds:
        left = due - {frozenset((*table, BYE)[:2]) for table in tables}
        after = _after(recent, tables)
        while reached < 0 or (reached < depth and search.can_fill(reached + 1, field, left, after)):
            best, reached = tables, reached + 1
        if reached >= depth or search.budget <= 0:
            break
    return best


def _after(recent: Recent, tables: Round) -> Recent:
    games = (table for table in tables if len(table) == 2 and BYE not in table)
    return {**recent, **{p: (*recent[p][-1:], seat) for t in games for seat, p in enumerate(t)}}


class _Search:
    def __init__(self, field: Sequence[int], history: History) -> None:
        self._field, self._last_order = field, history.last_order
        self.budget = BUDGET

    def can_fill(
        self, rounds: int, waiting: Sequence[int], due: frozenset[frozenset[int]], recent: Recent
    ) -> bool:
        """Whether this many rounds can be made of `due` pairs, the first of them from `waiting`."""
        if not waiting:
            return rounds == 1 or self.can_fill(rounds - 1, self._field, due, recent)
        self.budget -= 1
        for other in waiting[1:]:
            if (pair := frozenset((waiting[0], other))) in due and self.budget > 0:
                rest = [player for player in waiting if player not in pair]
                for order in self._orders(waiting[0], other, recent):
                    if self.can_fill(rounds, rest, due - {pair}, _after(recent, [order])):
                        return True
        return False

    def _orders(self, a: int, b: int, recent: Recent) -> list[Pair]:
        if b == BYE:
            return [(a, b)]
        last = tuple(self._last_order.get(frozenset((a, b)), ()))
        # Taking turns is tried first, since it leaves the most room.
        orders = [(a, b), (b, a)] if recent[a][-1:] >= recent[b][-1:] else [(b, a), (a, b)]
        return [
            o for o in orders if o != last and recent[o[0]] != (0, 0) and recent[o[1]] != (1, 1)
        ]
