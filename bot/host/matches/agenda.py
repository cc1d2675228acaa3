"""What waits for one person, across their games, and the daily digest that tells of it."""

from dataclasses import dataclass
from math import inf

from bot.host.actor import SYSTEM, Actor, System
from bot.host.core import Host
from bot.host.matches import actions, notices, offers
from bot.host.matches.lookup import as_seen_by
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.host.timing.durations import DAY
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice

BATCH = 200
_MOST_ENDED = 50


@dataclass(kw_only=True)
class Digest(Notice, kind="digest"):
    """Its subject is a person."""

    since: float


def waits_for(match: Match, user_id: int) -> bool:
    return not actions.obstacle(match, user_id, "move")


def asks(match: Match, user_id: int) -> bool:
    """Whether an offer waits for their answer."""
    return bool(match.offer) and match.seat_of(user_id) in offers.undecided(match)


@operation
async def games(host: Host, actor: Actor) -> list[Match]:
    """One's games in play: first those that wait for one's move, and the most urgent first."""
    found = [
        as_seen_by(actor, match) for match in await host.read.matches.active_for(actor.user_id)
    ]
    live = [match for match in found if match.status == "live" and actor.reaches(match.guild_id)]
    return sorted(live, key=lambda m: (not waits_for(m, actor.user_id), m.deadline or inf, m.id))


@operation
async def waiting(host: Host, actor: Actor) -> list[Match]:
    return [match for match in await games(host, actor) if waits_for(match, actor.user_id)]


@operation
async def next_after(host: Host, actor: Actor, match: Match) -> int | None:
    """The number of the first other game that `waiting` would list, without loading them all."""
    return await host.read.matches.most_urgent(actor.user_id, match.id)


async def owe_digests(host: Host) -> None:
    """Each person's comes at their own time of day. Days missed in an outage make one digest."""
    if due := await host.read.people.due_a_digest(host.now(), BATCH):
        async with host.change(SYSTEM) as change:
            for user_id in due:
                person = await change.people.get(user_id)
                if person.digest_at and person.digest_at <= change.now:
                    since = person.digest_at - DAY
                    change.outbox.add(Digest(lane=user_lane(user_id), subject=user_id, since=since))
                    person.digest_at += DAY * (1 + (change.now - person.digest_at) // DAY)
                    change.people.save(person)


@operation
async def digest_of(host: Host, system: System, digest: Digest) -> tuple[list[Match], list[Match]]:
    """The games in play, and those that have ended since the last digest."""
    reader = Actor(digest.subject)
    ended = await host.read.matches.ended_for(reader.user_id, digest.since, _MOST_ENDED)
    return await games(host, reader), [as_seen_by(reader, match) for match in ended]


@operation
async def ping_instead(host: Host, system: System, refused: Digest) -> None:
    """Someone's DMs are closed, so each game that waits for them says so in its channel."""
    async with host.change(system) as change:
        for match in await change.matches.active_for(refused.subject):
            if match.on_turn and waits_for(match, refused.subject):
                notices.ping(change, match, match.on_turn, "turn")
        change.outbox.clear(refused)
