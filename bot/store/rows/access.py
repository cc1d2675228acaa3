"""Sign-ins to the page, and links for watching."""

from dataclasses import dataclass
from typing import Literal

from bot.store.sql import Row

Kind = Literal["link", "session"]


@dataclass(kw_only=True)
class SignIn(Row):
    table = "sign_ins"

    digest: str
    kind: Kind
    user_id: int
    expires_at: float
