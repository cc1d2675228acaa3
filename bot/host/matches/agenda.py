"""What waits for one person, across their games, and the daily digest that tells of it."""

from math import inf

from bot.host import notices
from bot.host.core import Host
from bot.host.matches import offers
from bot.host.timing.durations import DAY
from bot.store.rows.matches import Match

BATCH = 200


def waits_for(match: Match, user_id: int) -> bool:
    return bool(match.on_turn and match.on_turn.user_id == user_id and match.paused != "event")


def asks(match: Match, user_id: int) -> bool:
    """Whether an offer waits for their answer."""
    return bool(match.offer) and match.seat_of(user_id) in offers.undecided(match)


async def games(host: Host, user_id: int, guild_id: int | None = None) -> list[Match]:
    """Those in play, in one server or all: first those that wait, and the most urgent first."""
    found = await host.read.matches.active_for(user_id)
    live = [m for m in found if m.status == "live" and guild_id in (None, m.guild_id)]
    return sorted(live, key=lambda m: (not waits_for(m, user_id), m.deadline or inf, m.id))


async def waiting(host: Host, user_id: int, guild_id: int | None = None) -> list[Match]:
    return [match for match in await games(host, user_id, guild_id) if waits_for(match, user_id)]


async def owe_digests(host: Host) -> None:
    """Each person's comes at their own time of day. Days missed in an outage make one digest."""
    if due := await host.read.people.due_a_digest(host.now(), BATCH):
        async with host.change() as change:
            for user_id in due:
                person = await change.people.get(user_id)
                if person.digest_at and person.digest_at <= change.now:
                    lane, since = notices.user_lane(user_id), person.digest_at - DAY
                    notices.owe(change, lane, "digest", user_id, since=since)
                    person.digest_at += DAY * (1 + (change.now - person.digest_at) // DAY)
                    change.people.save(person)
