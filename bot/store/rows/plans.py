"""What players think ahead in private: planned replies, and variations being explored."""

from dataclasses import dataclass

from bot.store.sql import Row


@dataclass(kw_only=True)
class Plan(Row):
    table = "plans"

    id: int = 0
    match_id: int
    seat: int
    moves: list[str]


@dataclass(kw_only=True)
class Exploration(Row):
    table = "explorations"

    id: int = 0
    user_id: int
    match_id: int
    seq: int
    digest: str
    moves: list[str]
    expires_at: float
