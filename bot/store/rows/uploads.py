"""Records that people have uploaded, and the variations tried in them."""

from dataclasses import dataclass

from bot.store.sql import Row


@dataclass(kw_only=True)
class UploadVariation(Row):
    table = "upload_variations"

    id: int = 0
    upload_id: int
    seq: int
    moves: list[str]
