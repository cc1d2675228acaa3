"""Swiss rounds, paired whole by maximum-weight matching."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from heapq import nsmallest
from itertools import combinations, groupby, product

from bot.host.competitions.tournaments.pairing import foresight
from bot.host.competitions.tournaments.pairing.foresight import BYE
from bot.host.competitions.tournaments.pairing.history import History

# What a pairing pays for each flaw, the worst first. No number of lesser ones outweighs a fault.
REMATCH = 10**23
EXTRA_BYE = 10**20  # for each that its player has had beyond the fewest
THIRD_RUNNING = 10**17  # the least of the faults: one seat for the third game running
BYE_SCORE = 10**13  # for each half point that its player has
SCORE_GAP = 10**5  # for each squared half point
SEAT_CLASH = 10**3

WHOLE_GRAPH = 64  # up to this many players, every possible pair is weighed
CANDIDATES = 10  # beyond it, each player's cheapest partners and nearest rivals
SEARCH_WIDTH, SEARCH_BUDGET = 14, 40_000
EXHAUSTIVE = 12  # up to this many players at tables of three, the search has no budget
NEARBY_TABLES, IMPROVEMENTS = 8, 9

Costs = Mapping[tuple[int, int], int]


def pair(players: Sequence[int], history: History, seats: int) -> list[list[int]]:
    """The round's tables, best first and in seat order, and then its byes."""
    ranked = sorted(players, key=lambda player: (-history.points[player], player))
    if seats > 2:
        return _seated(_in_threes(ranked, history), ranked, history)
    costs = _pair_costs(ranked, history)
    if len(ranked) > foresight.MOST_PLAYERS:
        return _seated(_in_twos(ranked, costs), ranked, history)
    field = ranked + [BYE] * (len(ranked) % 2)
    tables = foresight.farsighted(_best_rounds(field, costs, history), field, history)
    return [list(table) for table in tables]


def _seated(groups: list[list[int]], ranked: list[int], history: History) -> list[list[int]]:
    groups.sort(key=lambda group: (len(group) == 1, min(map(ranked.index, group))))
    tables = []
    for number, group in enumerate(groups):
        # Where history prefers nothing, as in round 1, the best seeds take turns to go first.
        order, shift = sorted(group, key=ranked.index), number % len(group)
        tables.append(history.seated(order[shift:] + order[:shift]))
    return tables


def _matching(costs: Costs) -> list[tuple[int, int]]:
    """As many pairs as can be made, at the least total cost."""
    import networkx  # only the worker that pairs should pay for this import

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values()) + 1
    graph.add_weighted_edges_from((a, b, ceiling - cost) for (a, b), cost in costs.items())
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in pairs)


def _gap_cost(players: Sequence[int], history: History) -> int:
    scores = [history.points[player] for player in players]
    # A gap costs a little more near the top, so that the leaders meet if anyone can.
    return round(2 * (max(scores) - min(scores))) ** 2 * round(SCORE_GAP * (1 + max(scores) / 20))


def _fault_cost(table: Sequence[int], history: History) -> int:
    """For a table in the order that it would be given."""
    _, running = history.faults(history.seated(table))
    return history.repeats(table) * REMATCH + running * THIRD_RUNNING


def _bye_costs(ranked: list[int], history: History) -> dict[int, int]:
    fewest = min(history.byes[player] for player in ranked)
    lowest = min(history.points[player] for player in ranked)
    return {
        p: (history.byes[p] - fewest) * EXTRA_BYE
        + round(2 * (history.points[p] - lowest)) * BYE_SCORE
        for p in ranked
    }


def _pair_costs(ranked: list[int], history: History) -> dict[tuple[int, int], int]:
    """For every pair, the better ranked first; and in an odd field, for everyone with BYE."""
    rank = {player: n for n, player in enumerate(ranked)}
    level = Counter(history.points[player] for player in ranked)
    lead = {p: history.sat[p].count(0) - history.sat[p].count(1) for p in ranked}
    stuck = {p: seat for p in ranked if (seat := history.twice_running(p)) is not None}

    def cost(a: int, b: int) -> int:
        gap, apart = _gap_cost((a, b), history), rank[b] - rank[a]
        clash = min(abs(lead[a]), abs(lead[b])) if lead[a] * lead[b] > 0 else 0
        # Within a score group the top half meets the bottom half; across groups, neighbours meet.
        fold = apart if gap else abs(apart - level[history.points[a]] // 2)
        seating = clash * SEAT_CLASH if clash < 2 else clash * 5 * SCORE_GAP
        if history.met[a][b]:
            faults = _fault_cost((a, b), history)
        else:
            faults = THIRD_RUNNING if a in stuck and stuck[a] == stuck.get(b) else 0
        return faults + gap + seating + min(fold, 30) ** 2

    costs = {(a, b): cost(a, b) for a, b in combinations(ranked, 2)}
    if len(ranked) % 2:
        for player, bye in _bye_costs(ranked, history).items():
            costs[player, BYE] = bye + 1000 * (len(ranked) - rank[player])
    return costs


def _best_rounds(field: list[int], costs: Costs, history: History) -> Iterator[list[list[int]]]:
    """Every round of a small field that has the fewest faults, seated, and the best first."""
    ranked = [player for player in field if player != BYE]
    priced = [(sum(costs[pair] for pair in pairs), pairs) for pairs in foresight.pairings(field)]
    fewest = min(priced)[0] // THIRD_RUNNING
    for _, pairs in sorted(each for each in priced if each[0] // THIRD_RUNNING == fewest):
        orders = [
            [table, table[::-1]]
            if len(table) == 2 and history.faults(table[::-1]) == history.faults(table)
            else [table]
            for table in _seated(_without_bye(pairs), ranked, history)
        ]
        for tables in sorted(
            product(*orders), key=lambda ts: sum(history.staleness(t)[2] for t in ts)
        ):
            yield list(tables)


def _without_bye(pairs: Sequence[tuple[int, int]]) -> list[list[int]]:
    return [[player for player in pair if player != BYE] for pair in pairs]


def _in_twos(ranked: list[int], costs: Costs) -> list[list[int]]:
    pairs = _matching(_shortlist(costs, ranked)) if len(ranked) > WHOLE_GRAPH else []
    if 2 * len(pairs) < len(ranked):
        pairs = _matching(costs)
    return _without_bye(pairs)


def _shortlist(costs: Costs, ranked: list[int]) -> dict[tuple[int, int], int]:
    """Matching takes cubic time, so a big field first tries only its likeliest faultless pairs."""
    rank = {player: n for n, player in enumerate(ranked)}
    new = {pair: cost for pair, cost in costs.items() if cost < THIRD_RUNNING and BYE not in pair}
    kept = {(a, b): cost for (a, b), cost in new.items() if rank[b] - rank[a] <= CANDIDATES // 2}
    if len(ranked) % 2:
        claims = {player: costs[player, BYE] // BYE_SCORE for player in ranked}
        first = min(claims.values())
        kept |= {(p, BYE): costs[p, BYE] for p in ranked if claims[p] == first}
    for player in rank:
        pairs = (p for other in rank for p in ((player, other), (other, player)) if p in new)
        kept |= {pair: new[pair] for pair in nsmallest(CANDIDATES, pairs, key=new.__getitem__)}
    return kept


def _in_threes(ranked: list[int], history: History) -> list[list[int]]:
    """Search for tables and byes with the fewest faults, then let matching improve the round."""
    stuck = {p: seat for p in ranked if (seat := history.twice_running(p)) is not None}

    @cache
    def faults(*table: int) -> int:
        # Some order suits everyone, unless all are barred from one seat or the table has met.
        barred = {stuck.get(player) for player in table}
        if (len(barred) == 1 and None not in barred) or frozenset(table) in history.last_order:
            return _fault_cost(table, history)
        return history.repeats(table) * REMATCH

    def cost(table: Sequence[int]) -> int:
        return faults(*table) + _gap_cost(table, history)

    claims = _bye_costs(ranked, history)
    due = sorted(ranked, key=lambda player: (claims[player], -player))[:SEARCH_WIDTH]
    search = _Search(faults, limited=len(ranked) // 3 * 3 > EXHAUSTIVE)
    for byes in sorted(
        combinations(due, len(ranked) % 3), key=lambda ps: sum(map(claims.__getitem__, ps))
    ):
        order = _spread([player for player in ranked if player not in byes], history)
        search.run(order, sum(claims[player] for player in byes))
    tables = search.best
    resting = set(ranked).difference(*tables)
    for turn in range(IMPROVEMENTS):
        # Lift one player from each table, and seat them all again as well as can be.
        lifted = [table[(turn + n * (turn // 3)) % 3] for n, table in enumerate(tables)]
        rest = [[p for p in table if p != out] for table, out in zip(tables, lifted, strict=True)]
        costs = {
            (-1 - here, there): cost([*pair, player]) + (here != there)
            for here, pair in enumerate(rest)
            for there, player in enumerate(lifted)
            if abs(here - there) <= NEARBY_TABLES
        }
        tables = [[*rest[-1 - here], lifted[there]] for here, there in reversed(_matching(costs))]
    return tables + [[player] for player in resting]


def _spread(ranked: list[int], history: History) -> list[int]:
    """An order in which neighbours come from the top, middle and bottom of a score group."""
    order: list[int] = []
    for _, group in groupby(ranked, key=history.points.__getitem__):
        level = list(group)
        third = -(-len(level) // 3)
        order += (player for start in range(third) for player in level[start::third])
    return order


class _Search:
    """Branch and bound for tables of three. It keeps the best of all its runs."""

    def __init__(self, faults: Callable[..., int], limited: bool) -> None:
        self.best: list[list[int]] = []
        self._faults, self._least = faults, float("inf")
        self._budget = self._share = SEARCH_BUDGET if limited else float("inf")
        self._reached: dict[frozenset[int], int] = {}  # the least paid to leave these waiting

    def run(self, order: list[int], paid: int) -> None:
        """Seat these players, trying neighbours first. `paid` is the cost of the byes."""
        self._budget = self._share = self._share / 2  # so all runs together keep to the budget
        if paid < self._least and self._budget >= len(order):
            self._extend([], paid, order)

    def _extend(self, tables: list[list[int]], paid: int, waiting: list[int]) -> None:
        if not waiting:
            self.best, self._least = tables, paid
            return
        if self._reached.get(key := frozenset(waiting), paid + 1) <= paid:
            return
        self._reached[key] = paid
        self._budget -= 1
        choices = [[waiting[0], *others] for others in combinations(waiting[1:SEARCH_WIDTH], 2)]
        for table in sorted(choices, key=lambda table: self._faults(*table)):
            total = paid + self._faults(*table)
            if total >= self._least or (self.best and self._budget <= 0):
                return
            self._extend([*tables, table], total, [p for p in waiting if p not in table])
