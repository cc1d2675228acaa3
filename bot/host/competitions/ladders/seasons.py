"""A season's end: its places are kept, and carry over into the next."""

import logging

from bot.host.competitions.ladders import news
from bot.host.competitions.ladders.rules import MEDALS
from bot.host.competitions.showcase import champions
from bot.host.core import Change
from bot.host.timing.durations import DAY
from bot.store.rows.ladders import Ladder

log = logging.getLogger(__name__)


async def finish(change: Change, ladder: Ladder, closing: bool = False) -> None:
    change.ladders.keep_season(ladder, MEDALS)
    podium = await change.ladders.podium(ladder, ladder.season)
    await champions.crown(change, ladder, [each.user_id for each in podium[:1]])
    log.info("Ladder %d ends season %d", ladder.id, ladder.season)
    if closing or await change.ladders.size(ladder.id):
        news.announce(change, ladder, news.News(topic="podium", season=ladder.season))
    if closing:
        ladder.closed, ladder.season_ends_at = True, None
        change.ladders.empty(ladder.id)
    else:
        ladder.season, ladder.season_ends_at = ladder.season + 1, _next_end(ladder, change.now)
    await change.ladders.save(ladder)


def _next_end(ladder: Ladder, now: float) -> float:
    """On the same beat, unless the bot was down so long that little of a season would be left."""
    length = (ladder.season_days or 0) * DAY
    planned = (ladder.season_ends_at or now) + length
    return planned if planned - now >= length / 2 else now + length
