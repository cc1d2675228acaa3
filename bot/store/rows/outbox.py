"""Notices owed to people. They are written with the change they tell of, and sent afterwards."""

import secrets
from dataclasses import dataclass, field
from typing import ClassVar

KINDS: dict[str, type["Notice"]] = {}


@dataclass(kw_only=True)
class Notice:
    """Each subclass is one `kind`. Its own fields are stored as JSON, so keep their names."""

    kind: ClassVar[str]

    lane: str = ""  # those of one lane go out in order
    subject: int = 0  # the id of whatever the kind is about
    guild_id: int | None = None
    due_at: float = 0
    attempts: int = 0  # above 0, Discord may have it already
    # A copy made with `replace` gets one of its own.
    nonce: str = field(init=False, default_factory=lambda: secrets.token_hex(10))

    def __init_subclass__(cls, kind: str) -> None:
        cls.kind, KINDS[kind] = kind, cls
