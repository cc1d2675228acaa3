"""What players think ahead in private: planned replies, and variations being explored."""

from bot.store.rows.plans import Exploration, Plan
from bot.store.sql import Repository


class Plans(Repository):
    async def of(self, match_id: int, seat: int | None = None) -> list[Plan]:
        sql = (
            f"SELECT {Plan.selection()} FROM plans WHERE match_id = ? AND seat = coalesce(?, seat)"
        )
        rows = await self._query(f"{sql} ORDER BY id", match_id, seat)
        return [Plan.take(iter(row)) for row in rows]

    async def add(self, plan: Plan) -> None:
        plan.id = await self._add(plan)

    def keep_only(self, match_id: int, plans: list[Plan]) -> None:
        self._write("DELETE FROM plans WHERE match_id = ?", match_id)
        self._insert(plans)

    def remove(self, plan: Plan) -> None:
        self._write("DELETE FROM plans WHERE id = ?", plan.id)

    async def note_exploration(self, variation: Exploration, most: int) -> None:
        variation.id = await self._add(variation)
        self._write(
            "DELETE FROM explorations WHERE id IN"
            " (SELECT id FROM explorations WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            *(variation.user_id, most),
        )

    async def exploration(self, variation_id: int, user_id: int) -> Exploration | None:
        sql = f"SELECT {Exploration.selection()} FROM explorations WHERE id = ? AND user_id = ?"
        rows = await self._query(sql, variation_id, user_id)
        return Exploration.take(iter(rows[0])) if rows else None
