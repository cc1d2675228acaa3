"""Knockouts: a fixed bracket for two seats, and tables dealt afresh each round for three."""

from collections.abc import Sequence

from bot.host.competitions.tournaments.pairing.history import History
from bot.host.competitions.tournaments.standings import points, winner
from bot.store.rows.tournaments import Pairing


def pair(active: Sequence[int], played: Sequence[Pairing], seats: int) -> list[Pairing]:
    """The next round, or nothing once the final has been played or one player is left."""
    done = max((table.round for table in played), default=0)
    last = [table for table in played if table.round == done]
    history = History(played)
    if len(last) == 1:
        return []
    if seats == 2:
        groups = _follow_bracket(last) if last else _open_bracket(active)
    else:
        groups = _deal(_qualified(active, last, history) if last else list(active), history)
    if sum(player in active for group in groups.values() for player in group) < 2:
        return []
    return [
        Pairing(round=done + 1, number=number, players=history.seated(group))
        for number, group in groups.items()
    ]


def _open_bracket(players: Sequence[int]) -> dict[int, list[int]]:
    """The best seeds meet as late as can be, and get the byes."""
    places = [0]
    while len(places) < len(players):
        places = [each for place in places for each in (place, 2 * len(places) - 1 - place)]
    seeds = sorted(players)
    return {
        number: [seeds[place] for place in places[start : start + 2] if place < len(seeds)]
        for number, start in enumerate(range(0, len(places), 2), 1)
    }


def _follow_bracket(last: Sequence[Pairing]) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = {}
    for table in last:
        if player := winner(table):
            groups.setdefault((table.number + 1) // 2, []).append(player)
    return groups


def _qualified(active: Sequence[int], last: Sequence[Pairing], history: History) -> list[int]:
    """The winners, and as many of the best runners-up as it takes to fill the tables."""
    winners = [player for table in last if (player := winner(table)) and player in active]
    scored = points(last)
    runners_up = [
        player
        for table in last
        for player, rank in table.placings
        if rank is not None and rank <= 2 and player in active and player not in winners
    ]
    runners_up.sort(key=lambda player: (-scored[player], -history.points[player], player))
    return winners + runners_up[: -len(winners) % 3]


def _deal(players: list[int], history: History) -> dict[int, list[int]]:
    """Byes go in turn from the top seed. The rest are dealt back and forth, to even the tables."""
    if len(players) <= 3:
        return {1: sorted(players)}
    byes = sorted(players, key=lambda player: (history.byes[player], player))[: len(players) % 3]
    seeds, count = sorted(set(players) - set(byes)), len(players) // 3
    tables = [[seeds[n], seeds[2 * count - 1 - n], seeds[2 * count + n]] for n in range(count)]
    _part_old_opponents(tables, history)
    return dict(enumerate([[player] for player in byes] + tables, 1))


def _part_old_opponents(tables: list[list[int]], history: History) -> None:
    """Swap players of like seeding between tables wherever that saves a repeated meeting."""
    for table in tables:
        for other, tier in ((other, tier) for tier in (2, 1) for other in tables):
            if not history.repeats(table):
                break
            before = history.repeats(table) + history.repeats(other)
            table[tier], other[tier] = other[tier], table[tier]
            if history.repeats(table) + history.repeats(other) >= before:
                table[tier], other[tier] = other[tier], table[tier]
