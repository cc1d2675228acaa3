"""What people decide for themselves: their name, being away, and being forgotten."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from bot.host import notices
from bot.host.competitions.ladders import players
from bot.host.competitions.tournaments import entries, results
from bot.host.core import Host, Refusal
from bot.host.matches import challenges, progress
from bot.host.timing import clocks
from bot.host.timing.durations import DAY, HOUR
from bot.store.database import Store
from bot.store.link import StorageError
from bot.store.rows.people import Member, Person
from games import referee

AWAY_DAYS = 30  # in a calendar year
_SLACK = HOUR  # so that a break that is called off at once does not cost a whole day


async def rename(host: Host, members: list[Member]) -> None:
    """Bring stored names up to date. Someone of whom nothing is stored stays unknown."""
    for member in members:
        if not host.knows(member):
            stored = await host.read.people.member(member.guild_id, member.user_id)
            with suppress(StorageError):
                if stored and stored != member:
                    async with host.change() as change:
                        change.people.rename(member)
                host.know(member)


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


async def go_away(host: Host, user_id: int, days: int) -> Person:
    """Pause someone's slow games for so many days from now. Days they do not use come back."""
    days = max(0, days)
    async with host.change() as change:
        now = change.now
        person = await with_allowance(change, user_id, now)
        if days > _whole_days(left := _unspent(person, now)):
            raise Refusal("away-too-long", days=_whole_days(left))
        change.ladders.excuse_person(user_id, days * DAY - max(0, person.away_until - now))
        was_away, person.away_until = person.away_until > now, now + days * DAY
        person.away_year, person.away_used = _year(now), (AWAY_DAYS + days) * DAY - left
        change.people.save(person)
        if days or was_away:
            await results.reset_claims(change, user_id)
        for match in await change.matches.active_for(user_id):
            seat = match.seat_of(user_id)
            if seat and match.status == "live" and clocks.Clock.stored(match.clock).slow:
                if seat is match.on_turn and not clocks.has_run_out(change, match):
                    clocks.stop(match, change.clock_time(match))
                    clocks.start(match, now)
                    change.matches.save(match)
                    change.views.correct_at(match.id, now)
                if days or was_away:
                    notices.in_channel(change, match, seat, "away", new=not was_away)
        return person


async def forget(host: Host, user_id: int) -> None:
    """Leave everything, then erase the person. The games stay whole for their opponents."""
    async with host.change(erasing=True) as change:
        now = change.now
        for tournament in await change.tournaments.entered_by(user_id):
            await entries.withdraw_user(change, tournament, user_id, "left")
            # Those who only signed up have no row by now, and may sign up again.
            entrants = await change.tournaments.entrants(tournament)
            if tournament.ongoing and any(each.user_id == user_id for each in entrants):
                change.restrictions.bar(user_id, tournament.id)
        await players.forget(change, user_id)
        used = AWAY_DAYS * DAY - _unspent(await with_allowance(change, user_id, now), now)
        if used > 0:
            next_year = datetime(_year(now) + 1, 1, 1, tzinfo=UTC).timestamp()
            change.restrictions.keep_away_used(user_id, used, next_year)
        for match in await change.matches.active_for(user_id):
            seat = match.seat_of(user_id)
            if seat and match.status == "open":
                challenges.leave(change, match, seat, declining=False)
            elif seat:
                await progress.declare(
                    change, match, referee.departure(referee.RESIGN, seat.number)
                )
        change.outbox.clear_lane(notices.user_lane(user_id))
        change.people.erase(user_id)
