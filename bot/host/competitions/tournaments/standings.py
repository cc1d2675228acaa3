"""Points, tie-breaks and places.

A table is a set of duels: a point for each player you outrank, and half for each you tie with.
So two seats score 1, ½ or 0, and three score 2, 1 or 0, with shared ranks splitting them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from bot.store.rows.tournaments import Pairing

BYE_POINTS = 1.0  # a win with two seats, a middle place with three


@dataclass(frozen=True)
class Standing:
    seed: int
    place: int
    points: float
    buchholz: float
    sonneborn_berger: float
    head_to_head: float


def duels(table: Pairing) -> Iterator[tuple[int, int, float]]:
    """(player, opponent, the player's score) for a decided table. Absence scores nothing."""
    for (player, own), (opponent, other) in permutations(table.placings, 2):
        won = own is not None and (other is None or own < other)
        yield player, opponent, 1.0 if won else 0.5 if own is not None and own == other else 0.0


def scoring_bye(table: Pairing) -> bool:
    return table.is_bye and table.ranks == [1]


def points(tables: Iterable[Pairing]) -> defaultdict[int, float]:
    total: defaultdict[int, float] = defaultdict(float)
    for table in tables:
        if scoring_bye(table):
            total[table.players[0]] += BYE_POINTS
        for player, _, score in duels(table):
            total[player] += score
    return total


def standings(
    seeds: Sequence[int],
    tables: Sequence[Pairing],
    seats: int,
    knockout: bool = False,
    withdrawn: Collection[int] = (),
    unplaced: Collection[int] = (),
) -> list[Standing]:
    """Best first, and the unplaced last. Those level on everything share a place, by seed."""
    total = points(tables)
    met = [duel for table in tables for duel in duels(table)]
    buchholz, berger, direct = (dict.fromkeys(seeds, 0.0) for _ in range(3))
    for player, opponent, score in met:
        buchholz[player] += total[opponent]
        berger[player] += score * total[opponent]
    for (player,) in (table.players for table in tables if scoring_bye(table)):
        # A bye counts as a table of opponents who are on the player's own score.
        buchholz[player] += (seats - 1) * total[player]
        berger[player] += BYE_POINTS * total[player]
    level = {seed: (total[seed], buchholz[seed], berger[seed]) for seed in seeds}
    for player, opponent, score in met:
        direct[player] += score if level[player] == level[opponent] else 0
    earned: Mapping[int, tuple[float, ...]] = (
        _runs(seeds, tables, withdrawn) if knockout else {s: (*level[s], direct[s]) for s in seeds}
    )
    merit = {seed: (seed not in unplaced, *earned[seed]) for seed in seeds}
    ranked: list[Standing] = []
    for seed in sorted(seeds, key=lambda seed: (merit[seed], -seed), reverse=True):
        shares = ranked and merit[ranked[-1].seed] == merit[seed]
        place = ranked[-1].place if shares else len(ranked) + 1
        ranked.append(Standing(seed, place, *level[seed], direct[seed]))
    if knockout and tables and not _has_champion(tables, withdrawn):
        return [replace(row, place=max(2, row.place)) for row in ranked]
    return ranked


def _has_champion(tables: Sequence[Pairing], withdrawn: Collection[int]) -> bool:
    """Whether a knockout has been won, or still can be."""
    last = [table for table in tables if table.round == tables[-1].round]
    if len(last) == 1 and last[0].ranks:
        return winner(last[0]) is not None
    unbeaten = {p for t in last for p in t.players if t.ranks is None or p == winner(t)}
    return bool(unbeaten.difference(withdrawn))


def winner(table: Pairing) -> int | None:
    """Who goes on from a knockout table: the first, or the higher seed of those who share it."""
    return min((player for player, rank in table.placings if rank == 1), default=None)


def _runs(
    seeds: Sequence[int], tables: Sequence[Pairing], withdrawn: Collection[int]
) -> dict[int, tuple[float, ...]]:
    """How far each player went in a knockout, and how they did at their last table."""
    runs: dict[int, tuple[float, ...]] = dict.fromkeys(seeds, (0,))
    for table in tables:
        scored = points([table])
        for player in table.players:
            unbeaten = table.ranks is None or player == winner(table)
            still_in = unbeaten and player not in withdrawn
            runs[player] = (table.round, unbeaten, still_in, 0 if unbeaten else scored[player])
    return runs
