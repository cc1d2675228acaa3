"""Who plays whom. Pure functions of seeds and earlier tables, so they can run in a worker."""

from collections.abc import Sequence

from bot.host.tournaments.pairing import knockout, robin, swiss
from bot.host.tournaments.pairing.history import History
from bot.store.tournaments import Format, Pairing


def next_tables(
    system: Format, seats: int, active: Sequence[int], tables: Sequence[Pairing], done: int
) -> list[Pairing]:
    """The tables that follow round `done`; for a round robin's start, those of every round.

    There are none when the tournament cannot go on.
    """
    played = [table for table in tables if table.round <= done]
    if len(active) < 2:
        return []
    if system == "swiss":
        rounds = [swiss.pair(active, History(played), seats) if len(active) >= seats else []]
    elif system == "knockout":
        return knockout.pair(active, played, seats)
    elif done == 0:
        rounds = robin.schedule(active, seats, double=system == "double-round-robin")
    else:
        return [table for table in tables if table.round == done + 1]
    return [
        Pairing(round=done + offset, number=number, players=players)
        for offset, planned in enumerate(rounds, 1)
        for number, players in enumerate(planned, 1)
    ]
