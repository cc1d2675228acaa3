"""Standings and pairings, a page at a time."""

import asyncio
from collections.abc import Mapping

from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.competitions.tournaments.standings import Standing, points
from bot.locales import Words
from bot.store.rows.tournaments import Pairing
from bot.text import phrases
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, action_id, pager
from bot.ui.messages.tournaments import pictures, signups
from bot.ui.messages.tournaments.pictures import PAGE


def player(say: Words, event: Sheet, seed: int) -> str:
    return markup.inert(pictures.name(say, event, seed).display)


async def standings(
    say: Words, theme: str, event: Sheet, page: int, explained: bool = True
) -> Post:
    tournament = event.tournament
    page = min(page, (len(event.standings) - 1) // PAGE)
    shown = event.standings[page * PAGE :][:PAGE]
    knockout = event.format.chart == "bracket"
    if knockout:
        job = pictures.bracket(say, theme, event, tournament.round, page)
        chain = say("tie-breaks-knockout")
    else:
        job = pictures.crosstable(say, theme, event, shown)
        chain = say("tie-breaks", seats=tournament.rules.seats)
    lines = [_standing(say, event, row, knockout) for row in shown]
    more = len(event.standings) > (page + 1) * PAGE
    return Post(
        say("standings-heading", name=signups.name(tournament)),
        "\n".join([*lines, *[f"-# {chain}"] * explained]),
        pictures={"standings": await asyncio.to_thread(job)},
        rows=[pager(say, action_id("standings", tournament.id), page, more)],
    )


def _standing(say: Words, event: Sheet, row: Standing, knockout: bool) -> str:
    line = f"`{row.place:>3}` {player(say, event, row.seed)}"
    if not knockout:
        figures = row.points, row.buchholz, row.sonneborn_berger, row.head_to_head
        total, buchholz, berger, direct = map(phrases.halves, figures)
        line += (
            f" · {say('standing', points=total, buchholz=buchholz, berger=berger, direct=direct)}"
        )
    return f"{line} · {say('withdrawn')}" if row.seed in event.withdrawn else line


def seating(say: Words, event: Sheet, table: Pairing) -> str:
    """A table's players in seat order, with their points once it is decided."""
    scored, names = points([table]), [player(say, event, seed) for seed in table.players]
    for seat, rank in enumerate(table.ranks or ()):
        result = phrases.halves(scored[table.players[seat]]) if rank else say("absent")
        names[seat] += f" **{result}**"
    return " – ".join(names) + (f" ({say('bye')})" if table.is_bye else "")


def table_heading(say: Words, event: Sheet, table: Pairing) -> str:
    where = {"name": signups.name(event.tournament), "round": table.round, "table": table.number}
    return say("table-heading", **where, players=seating(say, event, table))


def rests(say: Words, event: Sheet, round_: int) -> list[str]:
    resting = [player(say, event, seed) for seed in event.resting(round_)]
    return [say("resting", players=phrases.listed(say, resting))] if resting else []


def schedule(say: Words, event: Sheet, first: int, last: int) -> str:
    """Several small rounds in one listing."""
    lines = []
    for round_ in filter(event.round, range(first, last + 1)):
        lines.append(f"**{say('button-round', round=round_)}**")
        lines += [_table(say, event, table, None) for table in event.round(round_)]
        lines += rests(say, event, round_)
    return "\n".join(lines)


def _table(say: Words, event: Sheet, table: Pairing, thread_id: int | None) -> str:
    ruled = f" · {say('overridden')}" if table.overridden else ""
    where = f" · <#{thread_id}>" if thread_id else ""
    return f"`{table.number:>3}` {seating(say, event, table)}{ruled}{where}"


async def pairings(
    say: Words, theme: str, event: Sheet, round_: int, page: int, threads: Mapping[int, int]
) -> Post:
    """`threads` has the thread to link to, by the id of its game."""
    tournament, tables = event.tournament, event.round(round_)
    size = PAGE if tournament.rules.seats == 2 else PAGE // 2  # three long names fill a line
    page = min(page, (len(tables) - 1) // size)
    drawn = {}
    if event.format.chart == "bracket":
        job = pictures.bracket(say, theme, event, round_, page * size // PAGE)
        drawn["bracket"] = await asyncio.to_thread(job)
    target = action_id("pairings", tournament.id)
    other_rounds = [
        Button(say("button-round", round=other), action_id(target, other, 0))
        for other in (round_ - 1, round_ + 1)
        if event.round(other)
    ]
    heading = say("pairings-heading", name=signups.name(tournament), round=round_)
    return Post(
        "\n".join([heading, *rests(say, event, round_)]),
        "\n".join(
            _table(say, event, t, threads.get(t.match_id or 0))
            for t in tables[page * size :][:size]
        ),
        pictures=drawn,
        rows=[
            pager(say, action_id(target, round_), page, len(tables) > (page + 1) * size),
            other_rounds,
        ],
    )
