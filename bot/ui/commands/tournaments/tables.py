"""What organisers do to one table, short of giving its result."""

from dataclasses import replace
from typing import cast

import discord
from discord.app_commands import Range

from bot.host.competitions.tournaments import formats, rulings, tables
from bot.host.refusal import Refusal
from bot.store.rows.tournaments import Tournament
from bot.text import phrases
from bot.ui.commands.tournaments.shared import (
    TOURNAMENT,
    WHICH,
    about_table,
    ask_to_confirm,
    find_table,
    managed,
    read_length,
    warnings,
)
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request


@command("extend", parent=TOURNAMENT, complete=WHICH)
async def extend(
    request: Request,
    time: str,
    table: Range[int, 1, formats.MOST_ENTRANTS] | None = None,
    player: discord.User | None = None,
    round: Range[int, 1, 99] | None = None,
    tournament: str | None = None,
) -> None:
    chosen, seconds = await managed(request, tournament, begun=True), read_length(time)
    pairing = await find_table(request, chosen, round, table)
    user_id = player.id if player else None
    await tables.give_time(request.host, request.actor, chosen.id, pairing, seconds, user_id)
    given = request.say("time-given", time=phrases.length(request.say, seconds))
    await request.tell(f"{await about_table(request, chosen, pairing)}\n{given}")


@command("reopen", parent=TOURNAMENT, complete=WHICH)
async def reopen(
    request: Request,
    table: Range[int, 1, formats.MOST_ENTRANTS] | None = None,
    round: Range[int, 1, 99] | None = None,
    tournament: str | None = None,
) -> None:
    chosen = await managed(request, tournament, begun=True)
    pairing = await find_table(request, chosen, round, table)
    await _ask(
        request, chosen, await rulings.reopening(request.host, request.actor, pairing), "reopen"
    )


@command("revert", parent=TOURNAMENT, complete=WHICH)
async def revert(
    request: Request,
    table: Range[int, 1, formats.MOST_ENTRANTS] | None = None,
    round: Range[int, 1, 99] | None = None,
    tournament: str | None = None,
) -> None:
    chosen = await managed(request, tournament, begun=True)
    pairing = await find_table(request, chosen, round, table)
    await _ask(request, chosen, rulings.taking_back(pairing), "revert")


async def _ask(request: Request, chosen: Tournament, ruling: rulings.Ruling, kind: str) -> None:
    table, consequence, say = ruling.table, ruling.consequence(chosen), request.say
    lines = [
        await about_table(request, chosen, table),
        say(f"{kind}-sure"),
        *warnings(say, consequence, table, kind == "revert" and chosen.round > table.round),
    ]
    where = chosen.id, table.round, table.number, table.id, table.match_id or 0
    target = action_id("unsettle", kind, *where, consequence)
    await ask_to_confirm(request, "\n".join(lines), target)


@action("unsettle")
async def unsettle(
    request: Request,
    kind: str,
    tournament_id: int,
    round_: int,
    number: int,
    pairing_id: int,
    match_id: int,
    accepted: str,
) -> None:
    chosen = await managed(request, tournament_id)
    pairing = await find_table(request, chosen, round_, number)
    if (pairing.id, pairing.match_id or 0) != (pairing_id, match_id):
        raise Refusal("stale")
    act = rulings.reopen if kind == "reopen" else rulings.take_back
    await act(request.host, request.actor, chosen.id, pairing, cast(rulings.Consequence, accepted))
    now = await tables.of_match(request.host, request.actor, chosen.id, match_id)
    heading = await about_table(request, chosen, now or replace(pairing, ranks=None))
    await request.show(Post(f"{heading}\n{request.say(f'{kind}-done')}"))
