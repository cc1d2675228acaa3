"""About an uploaded record: the lines tried in it, and the games that it may be a copy of."""

from dataclasses import dataclass

from bot.store.sql import Row


@dataclass(kw_only=True)
class UploadVariation(Row):
    table = "upload_lines"

    id: int = 0
    upload_id: int
    seq: int
    moves: list[str]
