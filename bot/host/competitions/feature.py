"""Rating each rated game as it ends."""

from bot.host.competitions import ratings
from bot.host.core import Change
from bot.host.features import Feature
from bot.store.rows.matches import Match


class Ratings(Feature):
    async def match_ended(self, change: Change, match: Match) -> None:
        if match.rated and match.status == "over":
            await ratings.apply(change, match)


FEATURE = Ratings()
