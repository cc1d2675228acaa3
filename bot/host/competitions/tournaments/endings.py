"""What follows when a tournament is over: its places, its champion, and its next edition."""

from typing import Literal

from bot.host.competitions.showcase import champions
from bot.host.competitions.tournaments import bulletin
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.core import Change
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import HOUR
from bot.store.rows.tournaments import Tournament

MOST_UNENTERED = 3  # editions in a row, after which a series stops
TOO_LATE = 2 * HOUR  # after a fast edition's time, when its entrants have stopped waiting


async def finished(change: Change, tournament: Tournament, final: Sheet) -> None:
    """In its series, a player scores one point, and another for each who finished below them."""
    places = {row.seed: row.place for row in final.standings if row.seed not in final.unplaced}
    entrants = await change.tournaments.entrants(tournament)
    again = any(entrant.place for entrant in entrants)
    for entrant in entrants:
        entrant.place = place = places.get(entrant.seed or 0)
        entrant.points = place and 1 + sum(other > place for other in places.values())
        await change.tournaments.save(entrant)
    editions = await change.tournaments.editions(tournament.series_id or 0)
    if not any(each.id > tournament.id and each.status == "finished" for each in editions):
        winners = [entrant.user_id for entrant in entrants if entrant.place == 1]
        await champions.crown(change, tournament, winners, again)
    change.series.wake(tournament.series_id)


def is_missed(edition: Tournament, now: float) -> bool:
    """Whether the bot was down for so long that a start now would find nobody there."""
    fast = not Clock.stored(edition.clock).slow
    return bool(edition.series_id) and fast and now > (edition.starts_at or now) + TOO_LATE


async def lapse(change: Change, edition: Tournament, why: Literal["lapsed", "missed"]) -> None:
    """An edition that cannot start does not wait for an organiser, since another will come."""
    edition.status, edition.due_at = "cancelled", None
    await change.tournaments.save(edition)
    bulletin.refresh_post(change, edition)
    entrants = await change.tournaments.entrants(edition)
    if entered := [each for each in entrants if each.status != "removed"]:
        bulletin.announce(change, edition, Bulletin(topic=why), entered)
    if why == "lapsed":
        await note_turnout(change, edition, bool(entered))
    change.series.wake(edition.series_id)


async def note_turnout(change: Change, edition: Tournament, entered: bool) -> None:
    series = await change.series.get(edition.series_id)
    series.unentered = 0 if entered else series.unentered + 1
    if series.unentered >= MOST_UNENTERED and not series.stopped:
        series.stopped = True
        bulletin.announce(change, edition, Bulletin(topic="unentered"))
    await change.series.save(series)
    change.series.wake(series.id)
