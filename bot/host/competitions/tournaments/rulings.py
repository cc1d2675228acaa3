"""An organiser's word on a table's result: setting it, taking that back, or having it replayed."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Literal

from bot.host import guards
from bot.host.actor import Actor
from bot.host.competitions.tournaments import bulletin, formats, lookup, results, rounds, tables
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
        table.earned = table.earned if table.overridden else table.ranks
        table.ranks, table.overridden, table.claim_by = ruling.ranks, True, None
        await results.save(change, table)
        await tables.stop_game(change, table.match_id, "ruled")
        best = [seed for seed, rank in table.placings if rank == 1]
        await _readmit(change, tournament, best)


@operation
async def take_back(
    host: Host, actor: Actor, tournament_id: int, seen: Pairing, accepted: Consequence
) -> None:
    """The table is as if it had never been ruled on, and a game that was stopped goes on."""
    ruling = taking_back(seen)
    async with _ruling(host, actor, tournament_id, ruling, accepted, "revert") as found:
        change, tournament, table = found
        table.ranks, table.earned, table.overridden = table.earned, None, False
        await results.save(change, table)
        match = await change.matches.find(table.match_id or 0)
        if match and match.suspended:
            match.suspended = False
            change.matches.save(match)
        if table.ranks is not None or match is None or match.status == "live":
            return
        present = {
            e.user_id for e in await change.tournaments.entrants(tournament) if e.status == "in"
        }
        playing = (await change.position(match)).state.playing
        if match.reason == "ruled" and all(match.seats[n].user_id in present for n in playing):
            await tables.take_up(change, match)
            return
        await results.record(change, match)
        decided = await change.tournaments.pairing_of(match.id)
        if decided and decided.claim_by:
            results.ask_for_claim(change, match)


@operation
async def reopen(
    host: Host, actor: Actor, tournament_id: int, seen: Pairing, accepted: Consequence
) -> None:
    """Give a table a new game. Any of its players who were withdrawn as no-shows come back."""
    ruling = Ruling(seen, None)
    async with _ruling(host, actor, tournament_id, ruling, accepted, "reopen") as found:
        change, tournament, table = found
        await _require_players(change, tournament, table)
        await _readmit(change, tournament, table.players)
        for entrant in await change.tournaments.entrants(tournament):
            if entrant.seed in table.players and entrant.user_id and entrant.status == "in":
                # Anyone who has gone is withdrawn by this, and the ruling is tried again.
                await guards.is_member(host, tournament.guild_id, entrant.user_id)
        await tables.clear(change, table)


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
        if accepted == "bracket" or (ruling.ranks is None and tournament.waits != "absent"):
            tournament.waits = tournament.waits_until = None
        if accepted == "bracket":
            tournament.round = table.round
            for later in await change.tournaments.pairings(tournament.id):
                if later.round > table.round and set(later.players) & set(table.players):
                    await rounds.annul(change, later)
        await change.tournaments.save(tournament)
        yield change, tournament, table
        await change.remember(guards.member_here(actor))
        facts = bulletin.table_facts(table)
        await bulletin.log_action(change, tournament, actor.user_id, kind, **facts)
        bulletin.refresh_post(change, tournament)


async def _readmit(change: Change, tournament: Tournament, seeds: Sequence[int]) -> None:
    for entrant in await change.tournaments.entrants(tournament):
        if entrant.seed in seeds and entrant.user_id and entrant.status in ("in", "no-show"):
            await change.tournaments.save(replace(entrant, status="in", missed=False))
