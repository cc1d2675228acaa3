"""What whoever hosts the bot has chosen, as far as players are told of it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    contact: str | None = None  # for reports and requests; by default, the application's owner
    erase_after_days: int | None = 90  # from a server's removing the bot; None is never
