"""What waits for one person, across their games, and the daily digest that tells of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from math import inf
from zoneinfo import ZoneInfo

from bot.host.actor import SYSTEM, Actor, Player, System
from bot.host.core import Host
from bot.host.matches import actions, lookup, notices, offers
from bot.host.matches.lookup import as_seen_by
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.timing import zones
from bot.host.timing.durations import DAY, MINUTE
from bot.store.database import Store
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Person

BATCH = 200
_MOST_ENDED = 50


@dataclass(kw_only=True)
class Digest(Notice, kind="digest"):
    """Its subject is a person."""

    since: float


def waits_for(match: Match, user_id: int) -> bool:
    return not actions.obstacle(match, user_id, "move")


def asks(match: Match, user_id: int) -> bool:
    """Whether an invitation or an offer waits for their answer."""
    seat = match.seat_of(user_id)
    if match.status == "open":
        return seat is not None and not seat.accepted
    return bool(match.offer) and seat in offers.undecided(match)


@operation
async def games(host: Host, actor: Player) -> list[Match]:
    """One's games in play: first those that wait for one's move, and the most urgent first."""
    live = [match for match in await lookup.own(host, actor) if match.status == "live"]
    return sorted(live, key=lambda m: (not waits_for(m, actor.user_id), m.deadline or inf, m.id))


@operation
async def waiting(host: Host, actor: Actor) -> list[Match]:
    return [match for match in await games(host, actor) if waits_for(match, actor.user_id)]


@operation
async def next_after(host: Host, actor: Player, match: Match) -> int | None:
    """The number of the first other game that `waiting` would list, without loading them all."""
    return await host.read.matches.most_urgent(actor.user_id, match.id)


async def owe_digests(host: Host) -> None:
    """Each person's comes at their own time of day. Days missed in an outage make one digest."""
    if due := await host.read.people.due_a_digest(host.now(), BATCH):
        async with host.change(SYSTEM) as change:
            for user_id in due:
                person = await change.people.get(user_id)
                if person.digest_at and person.digest_at <= change.now:
                    zone = await zone_of(change, person)
                    since = digest_after(person, zone, person.digest_at - 1.5 * DAY)
                    change.outbox.add(Digest(lane=user_lane(user_id), subject=user_id, since=since))
                    person.digest_at = digest_after(person, zone, change.now)
                    change.people.save(person)


async def zone_of(store: Store, person: Person) -> str:
    """Discord does not tell a bot anyone's time zone."""
    return person.timezone or next(iter(await store.people.zones(person.user_id)), zones.UTC)


def digest_after(person: Person, zone: str, moment: float) -> float:
    """The next time that the clocks there show what they did when the digest was chosen."""
    chosen = datetime.fromtimestamp(person.digest_from or 0, ZoneInfo(zone))
    days = int((moment - chosen.timestamp()) // DAY)
    later = ((chosen + timedelta(days + extra)).timestamp() for extra in count())
    return next(at for at in later if at > moment + MINUTE)


@operation
async def digest_of(host: Host, system: System, digest: Digest) -> tuple[list[Match], list[Match]]:
    """The challenges and the games in play, and the games that have ended since the last digest."""
    reader = Actor(digest.subject)
    ended = await host.read.matches.ended_for(reader.user_id, digest.since, _MOST_ENDED)
    unanswered = [m for m in await lookup.own(host, reader) if m.status == "open"]
    return [*await games(host, reader), *unanswered], [as_seen_by(reader, match) for match in ended]


@operation
async def ping_instead(host: Host, system: System, refused: Digest) -> None:
    """Someone's DMs are closed, so each game that waits for them says so in its channel."""
    async with host.change(system) as change:
        for match in await change.matches.active_for(refused.subject):
            if match.on_turn and waits_for(match, refused.subject):
                notices.ping(change, match, match.on_turn, "turn")
            elif match.status == "open" and asks(match, refused.subject):
                (seat,) = (each for each in match.people if each.user_id == refused.subject)
                notices.ping(change, match, seat, "invited")
        change.outbox.clear(refused)
