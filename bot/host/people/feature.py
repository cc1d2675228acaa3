"""What is erased unasked: a guest who has stopped playing, and a forgotten name in a block."""

from bot.host.actor import SYSTEM
from bot.host.core import Change, Host
from bot.host.features import Feature
from bot.host.people import guests
from bot.store.rows.matches import Match


class People(Feature):
    async def tick(self, host: Host) -> None:
        await guests.erase_due(host, SYSTEM)

    async def match_ended(self, change: Change, match: Match) -> None:
        for seat in match.people:
            await guests.keep_for_a_while(change, seat.user_id or 0)

    async def person_forgotten(self, change: Change, user_id: int) -> None:
        change.blocks.erase_name(user_id)


FEATURE = People()
