"""Who is acting. Every operation takes one of these, and its guards go by nothing else."""

from dataclasses import dataclass

from bot.store.rows.matches import DIRECT
from bot.store.rows.people import Member


@dataclass(frozen=True)
class Rights:
    manager: bool = False
    roles: frozenset[int] = frozenset()
    timed_out: bool = False  # by a moderator
    bans_members: bool = False

    @property
    def moderator(self) -> bool:
        return self.manager or self.bans_members


@dataclass(frozen=True)
class Membership:
    """Discord's word that someone is in a server: what they are called there, and their rights."""

    member: Member
    rights: Rights


@dataclass(frozen=True, eq=False)
class Actor:
    """A person making one request.

    A press in Discord comes with a `membership` of the server where it was made, or of `DIRECT` in
    a DM. A visit to the page has none. For anything more, the guards ask the directory.
    """

    user_id: int
    membership: Membership | None = None
    channel_id: int | None = None  # where they pressed, which they can therefore see
    language: str | None = None  # the one that their Discord is in

    @property
    def guild_id(self) -> int:
        return self.membership.member.guild_id if self.membership else DIRECT

    @property
    def on_page(self) -> bool:
        return self.membership is None

    def reaches(self, guild_id: int) -> bool:
        """From inside one server, nothing of any other exists."""
        return self.guild_id in (DIRECT, guild_id)


class Guest(Actor):
    """Someone with no account, who came by a link. An operation must name them to admit them."""


@dataclass(frozen=True)
class Watcher:
    """Whoever holds a link for watching one game."""

    key: str


class System:
    """The bot itself: its jobs, its deliveries, and what it hears from Discord."""


SYSTEM = System()
Player = Actor | Guest
Viewer = Player | Watcher


def is_guest(user_id: int) -> bool:
    """Discord's ids are all above zero."""
    return user_id < 0
