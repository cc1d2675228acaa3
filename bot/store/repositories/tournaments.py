"""Tournaments, their entrants and pairings, and the log of what organisers did."""

from collections.abc import Collection

from bot.store.repositories.moderation import name_of
from bot.store.rows.people import Member
from bot.store.rows.tournaments import Action, Entrant, Pairing, Prompt, Tournament
from bot.store.sql import Repository, among

_PAUSED = "SELECT id FROM tournaments WHERE paused_at IS NOT NULL"


class Tournaments(Repository):
    async def find(self, tournament_id: int) -> Tournament | None:
        return next(iter(await self._select(Tournament, "id = ?", tournament_id)), None)

    async def get(self, tournament_id: int) -> Tournament:
        (tournament,) = await self._select(Tournament, "id = ?", tournament_id)
        return tournament

    async def in_guild(self, guild_id: int) -> list[Tournament]:
        """A server's tournaments: the ongoing ones first, and the newest first."""
        order = "status IN ('signup', 'running') DESC, id DESC"
        return await self._select(Tournament, f"guild_id = ? ORDER BY {order}", guild_id)

    async def due(self, now: float) -> list[tuple[int, int]]:
        """(id, server) for each that has a step to take."""
        return await self._query("SELECT id, guild_id FROM tournaments WHERE due_at <= ?", now)

    async def ongoing(self) -> list[Tournament]:
        return await self._select(Tournament, "status IN ('signup', 'running')")

    async def runs_out_by(self, moment: float) -> bool:
        """Whether a claim, or the wait for a start or a round, runs out by then."""
        sql = (
            f"SELECT 1 FROM pairings WHERE claim_by < ?1 AND tournament_id NOT IN ({_PAUSED})"
            " UNION ALL SELECT 1 FROM tournaments WHERE due_at < ?1 LIMIT 1"
        )
        return bool(await self._query(sql, moment))

    async def starting_by(self, moment: float) -> list[Tournament]:
        """Those whose next step is a start at a set time."""
        return await self._select(
            Tournament,
            "starts_at < ? AND due_at IS NOT NULL AND status = 'signup' AND check_in != 'later'",
            moment,
        )

    async def editions(self, series_id: int, limit: int = -1) -> list[Tournament]:
        """The newest first."""
        clause = "series_id = ? ORDER BY id DESC LIMIT ?"
        return await self._select(Tournament, clause, series_id, limit)

    async def entered_by(self, user_id: int) -> list[Tournament]:
        return await self._select(
            Tournament, "id IN (SELECT tournament_id FROM entrants WHERE user_id = ?)", user_id
        )

    async def entrants(self, tournament: Tournament) -> list[Entrant]:
        """In the order they joined."""
        rows = await self._query(
            f"SELECT {Entrant.selection()}, {Member.selection()} FROM entrants"
            f" {name_of('entrants')}"
            " WHERE tournament_id = ? ORDER BY id",
            tournament.guild_id,
            tournament.id,
        )
        entrants = []
        for row in map(iter, rows):
            entrant, member = Entrant.take(row), Member.take(row)
            entrant.member = member if member.user_id else None
            entrants.append(entrant)
        return entrants

    async def pairings(self, tournament_id: int) -> list[Pairing]:
        return await self._select(
            Pairing, "tournament_id = ? ORDER BY round, number", tournament_id
        )

    async def pairing_of(self, match_id: int) -> Pairing | None:
        return next(iter(await self._select(Pairing, "match_id = ?", match_id)), None)

    async def unclaimed(self, now: float) -> list[Pairing]:
        """Not those whose winner has yet to be told."""
        untold = "SELECT 1 FROM outbox WHERE lane = 'match:' || match_id"
        due = f"claim_by <= ? AND tournament_id NOT IN ({_PAUSED})"
        return await self._select(Pairing, f"{due} AND NOT EXISTS ({untold})", now)

    async def claims_of(self, user_id: int) -> list[Pairing]:
        """The tables that wait for someone to show that they came."""
        won = "SELECT 1 FROM seats WHERE match_id = pairings.match_id AND user_id = ? AND rank = 1"
        return await self._select(Pairing, f"claim_by IS NOT NULL AND EXISTS ({won})", user_id)

    def extend_claims(self, seconds: float, guild_ids: Collection[int]) -> None:
        self._write(
            "UPDATE pairings SET claim_by = claim_by + ? WHERE claim_by IS NOT NULL AND"
            " tournament_id IN (SELECT id FROM tournaments"
            f" WHERE paused_at IS NULL AND {among('guild_id', guild_ids)})",
            seconds,
        )

    async def actions(self, tournament_id: int) -> list[Action]:
        sql = f"SELECT {Action.selection()} FROM actions WHERE tournament_id = ? ORDER BY id"
        return [Action.take(iter(row)) for row in await self._query(sql, tournament_id)]

    async def save(self, row: Tournament | Entrant | Pairing | Action) -> None:
        await self._save(row)

    def wake(self, tournament_id: int) -> None:
        """Have the scheduler look at a running tournament as soon as it can."""
        sql = "UPDATE tournaments SET due_at = 0 WHERE id = ? AND status = 'running'"
        self._write(sql, tournament_id)

    def shown(self, tournament_id: int, message_id: int | None) -> None:
        self._write("UPDATE tournaments SET message_id = ? WHERE id = ?", message_id, tournament_id)

    def delete(self, row: Entrant | Pairing) -> None:
        self._write(f"DELETE FROM {row.table} WHERE id = ?", row.id)

    async def prompts(self, tournament_id: int) -> list[Prompt]:
        sql = f"SELECT {Prompt.selection()} FROM prompts WHERE tournament_id = ?"
        return [Prompt.take(iter(row)) for row in await self._query(sql, tournament_id)]

    def prompted(self, prompt: Prompt) -> None:
        self._put(prompt)

    def withdraw_podium(self, tournament_id: int) -> None:
        sql = "UPDATE prompts SET topic = 'withdrawn' WHERE tournament_id = ? AND topic = 'podium'"
        self._write(sql, tournament_id)

    def drop_prompt(self, prompt: Prompt) -> None:
        self._write("DELETE FROM prompts WHERE message_id = ?", prompt.message_id)
