"""Notices owed to people. They are written with the change they tell of, and sent afterwards."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from bot.store.sql import Row


@dataclass(kw_only=True)
class Notice(Row):
    """Known by its nonce. The table's id, which sets the order, is not needed outside it."""

    table = "outbox"

    lane: str
    kind: str
    subject: int
    details: dict[str, Any] = field(default_factory=dict)
    due_at: float = 0
    attempts: int = 0  # above 0, Discord may have it already
    nonce: str = field(default_factory=lambda: secrets.token_hex(10))
