"""Who could see a channel when the bot last looked."""

from collections.abc import Set
from dataclasses import dataclass, field

from bot.store.sql import Row


@dataclass(kw_only=True)
class Audience(Row):
    """The members who have any of `roles`, and none that is `barred`. By default, nobody."""

    table, key = "audiences", ("channel_id",)

    channel_id: int
    guild_id: int
    roles: list[int] = field(default_factory=list)  # the server's own id stands for everyone
    barred: list[int] = field(default_factory=list)

    @property
    def is_everyone(self) -> bool:
        return self.guild_id in self.roles and not self.barred

    def includes(self, roles: Set[int]) -> bool:
        held = {self.guild_id, *roles}
        return not held.isdisjoint(self.roles) and held.isdisjoint(self.barred)

    def covers(self, other: "Audience") -> bool:
        """Whether all of another channel's readers are among this one's, as far as roles say."""
        if self.is_everyone or self.channel_id == other.channel_id:
            return True
        within = bool(other.roles) and all(self.includes({role}) for role in other.roles)
        return within and set(self.barred) <= set(other.barred)
