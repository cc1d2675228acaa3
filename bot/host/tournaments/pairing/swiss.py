"""Swiss rounds, paired whole by maximum-weight matching."""

from collections import Counter
from collections.abc import Mapping, Sequence
from heapq import nsmallest
from itertools import combinations, groupby

from bot.host.tournaments.pairing.history import History

# What a pairing pays for each flaw, the worst first.
REMATCH = 10**12
SCORE_GAP = 10**5  # for each squared half point
SEAT_CLASH = 10**3

WHOLE_GRAPH = 64  # up to this many players, every possible pair is weighed
CANDIDATES = 10  # beyond it, each player's cheapest partners and nearest rivals
SEARCH_WIDTH, SEARCH_BUDGET = 14, 40_000
NEARBY_TABLES, IMPROVEMENTS = 8, 9
BYE = 0  # no player has this seed

Costs = Mapping[tuple[int, int], int]


def pair(players: Sequence[int], history: History, seats: int) -> list[list[int]]:
    """The round's tables, best first and in seat order, and then its byes."""
    ranked = sorted(players, key=lambda player: (-history.points[player], player))
    groups = _in_twos(ranked, history) if seats == 2 else _in_threes(ranked, history)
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


def _in_twos(ranked: list[int], history: History) -> list[list[int]]:
    rank = {player: n for n, player in enumerate(ranked)}
    level = Counter(history.points[player] for player in ranked)
    lead = {p: history.sat[p].count(0) - history.sat[p].count(1) for p in ranked}

    def cost(a: int, b: int) -> int:
        gap, apart = _gap_cost((a, b), history), rank[b] - rank[a]
        clash = min(abs(lead[a]), abs(lead[b])) if lead[a] * lead[b] > 0 else 0
        # Within a score group the top half meets the bottom half; across groups, neighbours meet.
        fold = apart if gap else abs(apart - level[history.points[a]] // 2)
        seating = clash * SEAT_CLASH if clash < 2 else clash * 5 * SCORE_GAP
        return history.met[a][b] * REMATCH + gap + seating + min(fold, 30) ** 2

    costs = {(a, b): cost(a, b) for a, b in combinations(ranked, 2)}
    byes = {}
    if len(ranked) % 2:
        claim = {player: (history.byes[player], history.points[player]) for player in ranked}
        first = min(claim.values())
        byes = {(p, BYE): 1000 * (len(ranked) - rank[p]) for p in ranked if claim[p] == first}
    pairs = _matching(_shortlist(costs, rank) | byes) if len(ranked) > WHOLE_GRAPH else []
    if 2 * len(pairs) < len(ranked):
        pairs = _matching(costs | byes)
    return [[player for player in pair if player != BYE] for pair in pairs]


def _shortlist(costs: Costs, rank: Mapping[int, int]) -> dict[tuple[int, int], int]:
    """Matching takes cubic time, so a big field first tries only its likeliest new pairs."""
    new = {pair: cost for pair, cost in costs.items() if cost < REMATCH}
    kept = {(a, b): cost for (a, b), cost in new.items() if rank[b] - rank[a] <= CANDIDATES // 2}
    for player in rank:
        pairs = (p for other in rank for p in ((player, other), (other, player)) if p in new)
        kept |= {pair: new[pair] for pair in nsmallest(CANDIDATES, pairs, key=new.__getitem__)}
    return kept


def _in_threes(ranked: list[int], history: History) -> list[list[int]]:
    """Search for tables with the fewest repeats, then let matching improve the whole round."""
    due = sorted(ranked, key=lambda p: (history.byes[p], history.points[p], -p))
    byes = due[: len(ranked) % 3]
    order: list[int] = []
    for _, group in groupby((p for p in ranked if p not in byes), key=history.points.__getitem__):
        level = list(group)
        third = -(-len(level) // 3)
        order += (player for start in range(third) for player in level[start::third])

    def cost(table: Sequence[int]) -> int:
        return history.repeats(table) * REMATCH + _gap_cost(table, history)

    tables = _fewest_repeats(order, history)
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
    return tables + [[player] for player in byes]


def _fewest_repeats(order: list[int], history: History) -> list[list[int]]:
    """Branch and bound, trying neighbours in `order` first. Exact for up to twelve players."""
    best: list[list[int]] = []
    fewest, budget = float("inf"), SEARCH_BUDGET

    def extend(tables: list[list[int]], repeats: int, waiting: list[int]) -> None:
        nonlocal best, fewest, budget
        budget -= 1
        if not waiting:
            best, fewest = tables, repeats
            return
        choices = [[waiting[0], *others] for others in combinations(waiting[1:SEARCH_WIDTH], 2)]
        for table in sorted(choices, key=history.repeats):
            total = repeats + history.repeats(table)
            if total >= fewest or (best and budget <= 0):
                return
            extend([*tables, table], total, [p for p in waiting if p not in table])

    extend([], 0, order)
    return best
