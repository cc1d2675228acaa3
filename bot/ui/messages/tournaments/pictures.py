"""From a tournament's tables to the crosstable, the bracket and the podium."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import render
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.competitions.tournaments.standings import Standing, duels, points, winner
from bot.locales import Words
from bot.store.rows.tournaments import Pairing
from bot.text import phrases
from render import CrossRow, Look, Name, Picture, Slot

PAGE = 16  # players, or tables
PODIUM_ROOM = 6

Job = Callable[[], Picture]


def name(say: Words, event: Sheet, seed: int) -> Name:
    return phrases.member_name(say, event.by_seed[seed].member)


def crosstable(say: Words, theme: str, event: Sheet, shown: Sequence[Standing]) -> Job:
    """A round robin has a column for each opponent, and a Swiss for each round."""
    order = {row.seed: number for number, row in enumerate(event.standings, 1)}
    cells: defaultdict[tuple[int, int], str] = defaultdict(str)
    if event.format.chart == "rounds":
        columns = range(1, event.tournament.round + 1)
        for table in event.tables:
            cells.update({(s, table.round): _round_cell(table, s, order) for s in table.players})
    else:
        columns = range(1, len(order) + 1)
        totals: defaultdict[tuple[int, int], float] = defaultdict(float)
        for player, opponent, score in (duel for table in event.tables for duel in duels(table)):
            totals[player, order[opponent]] += score
        cells.update({key: phrases.halves(total) for key, total in totals.items()})
        cells.update(dict.fromkeys(order.items(), "×"))
    rows = [
        CrossRow(
            row.place,
            name(say, event, row.seed),
            [cells[row.seed, column] for column in columns],
            phrases.halves(row.points),
            number=order[row.seed],
            placed=row.seed not in event.unplaced,
        )
        for row in shown
    ]
    heads = [str(column) for column in columns]
    return partial(render.crosstable, event.tournament.name, heads, rows, Look(say, theme))


def _round_cell(table: Pairing, seed: int, order: dict[int, int]) -> str:
    """`+12` is a win against the player in row 12. Other tables show their points."""
    if table.ranks is None:
        return ""
    scored = points([table])[seed]
    if len(table.players) != 2:
        return phrases.halves(scored)
    (opponent,) = (player for player in table.players if player != seed)
    return f"{'−=+'[round(2 * scored)]}{order[opponent]}"


def bracket(say: Words, theme: str, event: Sheet, round_: int, page: int) -> Job:
    """Every round that fits a page; or, for a round too big for one, this page of it."""
    every = [event.round(number) for number in range(1, event.tournament.round + 1)]
    if len(every[round_ - 1]) > PAGE:
        start = min(page, (len(every[round_ - 1]) - 1) // PAGE) * PAGE
        rounds = [every[round_ - 1][start : start + PAGE]]
    else:
        rounds = [tables for tables in every if len(tables) <= PAGE]

    def slots(table: Pairing) -> list[Slot]:
        later = {seed for other in event.round(table.round + 1) for seed in other.players}
        return [
            Slot(name(say, event, seed), seed, seed in later or seed == winner(table))
            for seed in table.players
        ]

    drawn = [[slots(table) for table in tables] for tables in rounds]
    title, look = event.tournament.name, Look(say, theme)
    return partial(render.bracket, title, drawn, look, first_round=rounds[0][0].round)


def medallists(event: Sheet) -> list[Standing]:
    return [row for row in event.standings if row.seed in event.medals][:PODIUM_ROOM]


def podium(say: Words, theme: str, event: Sheet) -> Job:
    scored = not event.format.eliminates
    places = [
        (
            row.place,
            name(say, event, row.seed),
            say("points", points=phrases.halves(row.points), count=row.points) if scored else "",
        )
        for row in medallists(event)
    ]
    return partial(render.podium, event.tournament.name, places, Look(say, theme))
