"""Whether someone is in a server, whether they can see a channel, and whether the bot can post."""

from collections import OrderedDict
from dataclasses import dataclass

from bot.host.actor import Membership
from bot.host.refusal import Refusal
from bot.store.rows.audiences import Audience

_REMEMBERED = 10_000


class Unavailable(Refusal):
    """Discord is out, or the bot is no longer in that server."""

    def __init__(self) -> None:
        super().__init__("directory-unavailable")


@dataclass(frozen=True, kw_only=True)
class Place:
    """A channel or a thread, as a place for games.

    Each `lacks_` field names the permissions that the bot would need, separated by spaces.
    """

    guild_id: int
    channel_id: int
    parent_id: int | None  # the text channel that this is, or that this thread is in
    audience: Audience  # for a public thread, that of its channel
    within: frozenset[int] = frozenset()  # the channel and the category that hold it
    name: str = ""
    server_name: str = ""
    locked: bool = False
    lacks_to_post: str = ""
    lacks_for_threads: str = ""
    lacks_for_events: str = ""

    @property
    def threads_in(self) -> int | None:
        """Where a game that starts here can be given a thread."""
        return None if self.lacks_for_threads else self.parent_id

    @property
    def lobby_id(self) -> int:
        """Where later challenges belong: for a public thread, in its channel."""
        return self.parent_id if self.parent_id == self.audience.channel_id else self.channel_id

    @property
    def for_match(self) -> tuple[int, int, int | None, int | None]:
        """The arguments of `Match.move_to`."""
        audience_id = self.audience.channel_id if self.guild_id else None
        return self.guild_id, self.channel_id, self.threads_in, audience_id


class Directory:
    """The questions, and the last answer about each member. This class itself can answer none."""

    def __init__(self) -> None:
        self._answers: OrderedDict[tuple[int, int], tuple[float, Membership | None]] = OrderedDict()
        self.failed_at: dict[int, float] = {}  # by server: when its last look-up went unanswered

    async def look_up(self, guild_id: int, user_id: int) -> Membership | None:
        """None only if they are certainly not in the server."""
        raise Unavailable

    async def place(self, guild_id: int, channel_id: int) -> Place | None:
        """None if the channel is gone, or the bot is out of it."""
        raise Unavailable

    async def can_see(self, membership: Membership, channel_id: int) -> bool | None:
        """None if the channel is gone, or the bot is out of it."""
        raise Unavailable

    def role_fault(self, guild_id: int, role: int, chooser: Membership | None) -> str | None:
        """Why a role cannot be a champion's, as the code of a refusal."""
        raise Unavailable

    def remember(self, guild_id: int, user_id: int, answer: Membership | None, now: float) -> None:
        self._answers[guild_id, user_id] = now, answer
        self._answers.move_to_end((guild_id, user_id))
        if len(self._answers) > _REMEMBERED:
            self._answers.popitem(last=False)

    def last_answer(self, guild_id: int, user_id: int) -> tuple[float, Membership | None] | None:
        """With the time at which it was given."""
        return self._answers.get((guild_id, user_id))

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._answers if key[1] == user_id]:
            del self._answers[key]
