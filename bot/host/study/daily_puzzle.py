"""A server's daily puzzle: which it is, and when it is owed."""

from dataclasses import dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from bot.host.actor import SYSTEM
from bot.host.core import Host
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Server
from games.catalog import GAMES
from games.puzzles import Puzzle, puzzles

# In the server's time zone. One that could not go out between these hours is left out.
FIRST_HOUR, LAST_HOUR = 9, 22
HARDEST = 3  # grade. It is for a whole server, newcomers included
_BATCH = 50


@dataclass(kw_only=True)
class DailyPuzzle(Notice, kind="puzzle"):
    """Its subject is a server."""

    day: int  # as a date's ordinal


def of_day(day: int) -> Puzzle:
    """The games take turns, and each goes through all of its puzzles before one comes back."""
    shelves = [[each for each in puzzles(game) if each.grade <= HARDEST] for game in GAMES]
    shelves = [sorted(shelf, key=lambda each: each.id) for shelf in shelves if shelf]
    visit, turn = divmod(day, len(shelves))
    return shelves[turn][visit % len(shelves[turn])]


def day_in(server: Server, now: float) -> int:
    return datetime.fromtimestamp(now, ZoneInfo(server.timezone)).toordinal()


def _at(server: Server, day: int, hour: int) -> float:
    moment = datetime.combine(date.fromordinal(day), time(hour), ZoneInfo(server.timezone))
    return moment.timestamp()


def is_timely(server: Server, day: int, now: float) -> bool:
    return now < _at(server, day, LAST_HOUR)


def next_due(server: Server, now: float) -> float | None:
    """Never twice for one day, however the settings are changed."""
    if server.puzzle_channel is None:
        return None
    today = day_in(server, now)
    day = max(today if is_timely(server, today, now) else today + 1, server.puzzle_day + 1)
    return max(now, _at(server, day, FIRST_HOUR))


async def owe(host: Host) -> None:
    for guild_id in await host.read.learning.due_a_puzzle(host.now(), _BATCH):
        async with host.change(SYSTEM) as change:
            server = await change.people.server(guild_id)
            if next_due(server, change.now) == change.now:
                day = server.puzzle_day = day_in(server, change.now)
                lane = f"puzzle:{guild_id}"
                change.outbox.add(
                    DailyPuzzle(lane=lane, subject=guild_id, guild_id=guild_id, day=day)
                )
            server.puzzle_at = next_due(server, change.now)
            change.people.save(server)
