"""Opening each edition's sign-up. Only one is ever open, so downtime makes no pile of them."""

import logging

from bot.host.actor import System
from bot.host.competitions.series import templates
from bot.host.competitions.tournaments import bulletin, organising, planning, rounds
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.timing.durations import HOUR
from bot.host.timing.rhythms import Rhythm
from bot.store.rows.series import Series

log = logging.getLogger(__name__)

MOST_RUNNING = 6  # editions of one series, which on a slow clock can outlast their period
LOOK_AGAIN = HOUR


@operation
async def advance(host: Host, system: System, series_id: int) -> None:
    async with host.change(system) as change:
        series = await change.series.find(series_id)
        if series is None or series.due_at is None or series.due_at > change.now:
            return
        series.due_at = None if series.stopped else await _open_next(change, series)
        await change.series.save(series)


async def _open_next(change: Change, series: Series) -> float | None:
    """It opens when the last is over, or halfway to its start. Returns when to look again."""
    ongoing = [each for each in await change.tournaments.in_guild(series.guild_id) if each.ongoing]
    own = [each for each in ongoing if each.series_id == series.id]
    if any(each.status == "signup" for each in own):
        return None
    rhythm, home = Rhythm(**series.rhythm), (await change.people.server(series.guild_id)).timezone
    slot = max(series.slot + 1, rhythm.slot_after(change.now + rounds.GRACE, home))
    starts_at = rhythm.moment(slot, home)
    if own and change.now < (halfway := starts_at - rhythm.period / 2):
        return halfway
    if len(own) >= MOST_RUNNING or len(ongoing) >= organising.MOST_ONGOING:
        return change.now + LOOK_AGAIN
    followers = await change.series.followers(series.id)
    series.slot, series.editions = slot, series.editions + 1
    edition = templates.edition_of(series, starts_at)
    planning.schedule(edition, change.now)
    await change.tournaments.save(edition)
    log.info("Series %d opens tournament %d", series.id, edition.id)
    bulletin.refresh_post(change, edition)
    for start in range(0, len(followers), bulletin.MOST_MENTIONS):
        told = [*followers][start : start + bulletin.MOST_MENTIONS]
        bulletin.announce(change, edition, Bulletin(topic="edition", followers=told))
    return None


async def follow_zone(change: Change, series: Series, old: str, new: str) -> None:
    """An open edition keeps its hour by the server's new clock, unless that hour has passed."""
    rhythm = Rhythm(**series.rhythm)
    (edition,) = await change.tournaments.editions(series.id, 1)
    before, after = (rhythm.moment(series.slot, zone) for zone in (old, new))
    if (edition.status, edition.starts_at) == ("signup", before) and after > change.now:
        was, edition.starts_at = edition.check_in, after
        planning.schedule(edition, change.now)
        entrants = [e for e in await change.tournaments.entrants(edition) if e.status != "removed"]
        if entrants and before != after:
            topic: bulletin.Topic = "check-in" if edition.check_in == "open" != was else "reminder"
            bulletin.announce(change, edition, Bulletin(topic=topic), entrants)
        await change.tournaments.save(edition)
        bulletin.refresh_post(change, edition)
