"""The places where matches are shown."""

from dataclasses import dataclass

from bot.store.sql import Repository, Row

CHANNEL = "channel"


@dataclass(kw_only=True)
class View(Row):
    """The third migration explains the columns."""

    table, key = "views", ("match_id", "kind", "address")

    match_id: int
    kind: str = CHANNEL
    address: int
    message_id: int | None = None
    version: int = 0


class Views(Repository):
    def save(self, view: View) -> None:
        """A view never goes back, in whichever order its boards are reported."""
        self._put(
            view,
            provided="(excluded.version, coalesce(excluded.message_id, 0))"
            " >= (version, coalesce(message_id, 0))",
        )

    def remove(self, view: View) -> None:
        sql = "DELETE FROM views WHERE match_id = ? AND kind = ? AND address = ?"
        self._write(sql, view.match_id, view.kind, view.address)
