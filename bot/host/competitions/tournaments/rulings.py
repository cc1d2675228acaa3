"""An organiser's word on a table's result: setting it, taking that back, or having it replayed."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Literal

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions.tournaments import bulletin, formats, lookup, results, rewinding, tables
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.store.database import Store
from bot.store.rows.tournaments import Pairing, Tournament

Consequence = Literal["none", "standings", "bracket", "podium"]


@dataclass(frozen=True)
class Ruling:
    """A result that an organiser gives one table. With no ranks, the table is undecided again."""

    table: Pairing
    ranks: list[int | None] | None

    def consequence(self, tournament: Tournament) -> Consequence:
        """What else changes, which the organiser is told before it does."""
        upset: Consequence = "none"
        if self.table.round < tournament.round:
            upset = formats.of(tournament).upset(tournament.rules.seats, self.table, self.ranks)
        return "podium" if tournament.status == "finished" and upset != "bracket" else upset


@operation
async def ranks_from(
    host: Host, actor: Actor, table: Pairing, order: Sequence[int]
) -> list[int | None]:
    """Ranks with these people first, in order. Anyone else at the table shares the next."""
    tournament = await lookup.managed(host, actor, table.tournament_id)
    seeds = {e.user_id: e.seed for e in await host.read.tournaments.entrants(tournament)}
    placed = [seeds.get(user_id) for user_id in order]
    if len(set(placed)) < len(placed) or any(seed not in table.players for seed in placed):
        raise Refusal("not-at-table", round=table.round, table=table.number)
    return [placed.index(seed) + 1 if seed in placed else len(placed) + 1 for seed in table.players]


def require_possible(tournament: Tournament, ruling: Ruling) -> None:
    if (ruling.ranks or []).count(1) > 1 and not tournament.rules.draws:
        raise Refusal("ruling-no-draws", game=tournament.game)


def taking_back(table: Pairing) -> Ruling:
    if not table.overridden:
        raise Refusal("no-ruling", round=table.round, table=table.number)
    return Ruling(table, table.earned)


@operation
async def reopening(host: Host, actor: Actor, table: Pairing) -> Ruling:
    await _require_players(host.read, await lookup.managed(host, actor, table.tournament_id), table)
    return Ruling(table, None)


async def _require_players(store: Store, tournament: Tournament, table: Pairing) -> None:
    entrants = await store.tournaments.entrants(tournament)
    able = [e for e in entrants if e.seed in table.players and e.status in ("in", "no-show")]
    if sum(entrant.user_id is not None for entrant in able) < 2:
        raise Refusal("reopen-too-few", round=table.round, table=table.number)


@operation
async def override(
    host: Host, actor: Actor, tournament_id: int, ruling: Ruling, accepted: Consequence
) -> None:
    """Set a table's result. A finished game is left alone, and one in play stops unrated."""
    async with _ruling(host, actor, tournament_id, ruling, accepted, "result") as found:
        change, tournament, table = found
        require_possible(tournament, ruling)
        if not table.overridden:
            await rewinding.note_ruling(change, tournament, table)
        if accepted == "bracket":
            await rewinding.annul_later(change, tournament, table, keep=not table.bracket)
        table.ranks, table.overridden, table.claim_by = ruling.ranks, True, None
        best = [seed for seed, rank in table.placings if rank == 1]
        await rewinding.unexcuse(change, tournament, table, but=best)  # by an earlier ruling
        table.readmitted += await rewinding.readmit(change, tournament, best)
        await change.tournaments.save(tournament)
        await results.save(change, table)
        await tables.stop_game(change, table.match_id, "ruled", may_go_on=True)


@operation
async def take_back(
    host: Host, actor: Actor, tournament_id: int, seen: Pairing, accepted: Consequence
) -> None:
    """The event is as if the table had never been ruled on, as far as play since then allows."""
    ruling = taking_back(seen)
    async with _ruling(host, actor, tournament_id, ruling, accepted, "revert") as found:
        change, tournament, table = found
        if not await rewinding.rewind(change, tournament, table) and accepted == "bracket":
            await rewinding.annul_later(change, tournament, table, keep=False)
        await change.tournaments.save(tournament)
        await rewinding.unexcuse(change, tournament, table)
        await rewinding.restore_pending(change, tournament, table)
        table.ranks = table.earned
        table.forget_ruling()
        await results.save(change, table)
        await rewinding.resume(change, tournament, table)


@operation
async def reopen(
    host: Host, actor: Actor, tournament_id: int, seen: Pairing, accepted: Consequence
) -> None:
    """Give a table a new game. Any of its players who were withdrawn as no-shows come back."""
    ruling = Ruling(seen, None)
    async with _ruling(host, actor, tournament_id, ruling, accepted, "reopen") as found:
        change, tournament, table = found
        await _require_players(change, tournament, table)
        if accepted == "bracket":
            await rewinding.annul_later(change, tournament, table, keep=False)
            await change.tournaments.save(tournament)
        await rewinding.readmit(change, tournament, table.players)
        for entrant in await change.tournaments.entrants(tournament):
            if entrant.seed in table.players and entrant.user_id and entrant.status == "in":
                # Anyone who has gone is withdrawn by this, and the ruling is tried again.
                await guards.is_member(host, tournament.guild_id, entrant.user_id)
        await tables.clear(change, table)
        await results.excuse(change, tournament.id, table.players)


@asynccontextmanager
async def _ruling(
    host: Host,
    actor: Actor,
    tournament_id: int,
    ruling: Ruling,
    accepted: Consequence,
    kind: str,
) -> AsyncIterator[tuple[Change, Tournament, Pairing]]:
    """A logged change to a table, provided that all that follows is what was accepted."""
    async with host.change(actor) as change:
        tournament = await change.tournaments.get(tournament_id)
        await lookup.managed(host, actor, tournament_id)
        table = await tables.table_of(change, tournament, ruling.table.round, ruling.table.number)
        if table != ruling.table or ruling.consequence(tournament) != accepted:
            raise Refusal("stale")
        tournament.status = "running"  # a finished one finishes again, with a new podium
        change.tournaments.withdraw_podium(tournament.id)
        if ruling.ranks is None and tournament.waits != "absent":
            tournament.waits = tournament.waits_until = None
        await change.tournaments.save(tournament)
        yield change, tournament, table
        await change.remember(guards.member_here(actor))
        facts = bulletin.table_facts(table)
        await bulletin.log_action(change, tournament, actor.user_id, kind, **facts)
        bulletin.refresh_post(change, tournament)
