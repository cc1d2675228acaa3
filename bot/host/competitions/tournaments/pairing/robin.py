"""Round robins: a schedule, fixed at the start, in which everyone meets everyone."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from bot.host.competitions.tournaments.pairing.history import History

Round = list[list[int]]

EFFORT, MOST_ATTEMPTS = 25_000, 100  # a small field gets many attempts, and a large one few


def schedule(players: Sequence[int], seats: int, double: bool) -> list[Round]:
    if seats > 2:
        return _covering(players, double)
    rounds = _circle(players)
    return rounds + [[table[::-1] for table in tables] for tables in rounds] if double else rounds


def _circle(players: Sequence[int]) -> list[Round]:
    """In round r, the players whose places add up to r meet. An odd field rests one in turn."""
    ring = len(players) - 1 + len(players) % 2
    rounds = []
    for total in range(ring):
        pairs = [(a, b) for a, b in combinations(range(ring), 2) if (a + b) % ring == total]
        if ring < len(players):
            pairs.append((next(a for a in range(ring) if 2 * a % ring == total), ring))
        ordered = [(a, b) if (a + b) % 2 else (b, a) for a, b in pairs]
        rounds.append([[players[a], players[b]] for a, b in ordered])
    return rounds


def _covering(players: Sequence[int], double: bool) -> list[Round]:
    """Tables of three. No formula fits every field, so keep the shortest of many attempts."""
    random = Random(len(players))
    attempts = max(1, min(MOST_ATTEMPTS, EFFORT // len(players) ** 2))
    rounds = min((_attempt(players, random) for _ in range(attempts)), key=len)
    if double:
        # The same plan with the parts passed on, so that the odd rests fall to other players.
        rests = Counter(table[0] for tables in rounds for table in tables if len(table) == 1)
        order = sorted(players, key=lambda player: -rests[player])
        shift = sum(rests[player] > rests[order[-1]] for player in order)
        heir = dict(zip(order, order[shift:] + order[:shift], strict=True))
        rounds += [[[heir[player] for player in table] for table in tables] for tables in rounds]
    history = History()
    for tables in rounds:
        tables[:] = map(history.seated, tables)
        for table in tables:
            history.add(table)
    return rounds


def _attempt(players: Sequence[int], random: Random) -> list[Round]:
    unmet = {player: set(players) - {player} for player in players}
    rests = dict.fromkeys(players, 0)
    rounds = []
    while any(unmet.values()):
        waiting = random.sample(players, len(players))
        # Resting in turn keeps the numbers of games within one of each other.
        waiting.sort(key=lambda player: (rests[player], len(unmet[player])))
        resting, waiting = waiting[: len(players) % 3], waiting[len(players) % 3 :]
        tables = []
        while waiting:
            first = max(waiting, key=lambda player: len(unmet[player]))
            waiting.remove(first)
            others = max(
                combinations(waiting, 2),
                key=lambda pair: len(unmet[first].intersection(pair)) + (pair[1] in unmet[pair[0]]),
            )
            tables.append([first, *others])
            waiting = [player for player in waiting if player not in others]
            for player in tables[-1]:
                unmet[player].difference_update(tables[-1])
        for player in resting:
            rests[player] += 1
        rounds.append(tables + [[player] for player in resting])
    return rounds
