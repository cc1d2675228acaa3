"""What people decide for themselves: being away, and being forgotten."""

from datetime import UTC, datetime

from bot.host import clocks, lobby, notices, progress
from bot.host.core import Host, Refusal
from bot.host.durations import DAY
from bot.host.tournaments import entries, results
from bot.store.people import Person
from games import referee

AWAY_DAYS = 30  # in a calendar year


def away_left(person: Person, now: float) -> float:
    """Seconds of this year's allowance that are not yet booked."""
    return AWAY_DAYS * DAY - (person.away_used if person.away_year == _year(now) else 0)


def away_days_left(person: Person, now: float) -> int:
    return int(away_left(person, now) // DAY)


def _year(moment: float) -> int:
    return datetime.fromtimestamp(moment, UTC).year


async def go_away(host: Host, user_id: int, days: int) -> Person:
    """Pause someone's slow games for so many days from now. Days they do not use come back."""
    days = max(0, days)
    async with host.change() as change:
        now = change.now
        person = await change.people.get(user_id)
        left = min(AWAY_DAYS * DAY, away_left(person, now) + max(0, person.away_until - now))
        if days * DAY > left:
            raise Refusal("away-too-long", days=int(left // DAY))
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
                    notices.in_channel(change, match, seat, "away" if days else "back")
        return person


async def forget(host: Host, user_id: int) -> None:
    """Leave everything, then erase the person. The games stay whole for their opponents."""
    async with host.change(erasing=True) as change:
        for tournament in await change.tournaments.entered_by(user_id):
            await entries.withdraw_user(change, tournament, user_id, "left")
        for match in await change.matches.active_for(user_id):
            seat = match.seat_of(user_id)
            if match.status == "open":
                lobby.drop(change, match, "cancelled")
            elif seat:
                await progress.declare(
                    change, match, referee.departure(referee.RESIGN, seat.number)
                )
        change.outbox.clear_lane(notices.user_lane(user_id))
        change.people.erase(user_id)
