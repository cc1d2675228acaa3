"""Being away: a break during which someone's slow clocks wait, from a yearly allowance."""

from dataclasses import replace
from datetime import UTC, datetime

from bot.host import guards
from bot.host.actor import Actor
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY, HOUR
from bot.store.database import Store
from bot.store.rows.people import Person

AWAY_DAYS = 30  # in a calendar year
_SLACK = HOUR  # so that a break that is called off at once does not cost a whole day


def away_left(person: Person, now: float) -> float:
    """Seconds of this year's allowance that are not yet booked."""
    return AWAY_DAYS * DAY - (person.away_used if person.away_year == _year(now) else 0)


def away_days_left(person: Person, now: float) -> int:
    return _whole_days(away_left(person, now))


def _whole_days(seconds: float) -> int:
    return max(0, int((seconds + _SLACK) // DAY))


async def with_allowance(store: Store, user_id: int, now: float) -> Person:
    """Someone, with any away days that they used this year before being forgotten."""
    person = await store.people.get(user_id)
    if person.away_year == _year(now):
        return person
    return replace(
        person, away_year=_year(now), away_used=await store.restrictions.away_used(user_id, now)
    )


def _unspent(person: Person, now: float) -> float:
    """The allowance, with what is left of a break under way."""
    return min(AWAY_DAYS * DAY, away_left(person, now) + max(0, person.away_until - now))


def _year(moment: float) -> int:
    return datetime.fromtimestamp(moment, UTC).year


@operation
async def status(host: Host, actor: Actor) -> Person:
    return await with_allowance(host.read, actor.user_id, host.now())


@operation
async def go_away(host: Host, actor: Actor, days: int) -> Person:
    """Pause someone's slow games for so many days from now. Days they do not use come back."""
    days = max(0, days)
    for match in await host.read.matches.active_for(actor.user_id):
        if (seat := match.seat_of(actor.user_id)) and seat.guild_id != actor.guild_id:
            # This ends the games in any server that they have left, which must not be paused.
            await guards.may_be_member(host, seat.guild_id, actor.user_id)
    async with host.change(actor) as change:
        now = change.now
        person = await with_allowance(change, actor.user_id, now)
        if days > _whole_days(left := _unspent(person, now)):
            raise Refusal("away-too-long", days=_whole_days(left))
        still_away, person.away_until = max(0, person.away_until - now), now + days * DAY
        person.away_year, person.away_used = _year(now), (AWAY_DAYS + days) * DAY - left
        change.people.save(person)
        for feature in host.features if days or still_away else ():
            await feature.away_changed(
                change, actor.user_id, days * DAY - still_away, not still_away
            )
        return person


async def keep_days_used(change: Change, user_id: int) -> None:
    """Being forgotten must not renew the allowance."""
    now = change.now
    used = AWAY_DAYS * DAY - _unspent(await with_allowance(change, user_id, now), now)
    if used > 0:
        next_year = datetime(_year(now) + 1, 1, 1, tzinfo=UTC).timestamp()
        change.restrictions.keep_away_used(user_id, used, next_year)
