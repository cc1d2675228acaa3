"""The computer's reviews."""

from dataclasses import dataclass
from typing import Any

from bot.store.sql import Row


@dataclass(kw_only=True)
class KeptReview(Row):
    table = "reviews"

    id: int = 0
    match_id: int | None
    upload_id: int | None
    version: int
    chances: list[list[float]]
    turning_points: list[dict[str, Any]]
