"""Time controls, and the stopping and starting of a match's clock."""

import re
from dataclasses import dataclass
from math import inf

from bot.host.core import Change
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY, HOUR, MAX_LENGTH, MINUTE, UNITS, duration, parts
from bot.host.timing.outages import Outages
from bot.store.rows.matches import Match, Seat
from games.notation import plain

PRESETS = ("3d", "1d", "7d", "3d+1d", "10m+30s", "20m+1m", "2m", "none")
SHORTEST, LONGEST = 30, 30 * DAY
SLOW = 12 * HOUR  # from here on, /away pauses a game
NOTICEABLE = 3  # seconds after which a board tells of an outage

NONE = {"none", "no", "off", "no clock", "unlimited", "aucun", "aucune", "sans", "non", "illimite"}
_PER_MOVE = re.compile(r"(/|\bper\b|\bpar\b|\ba\b)\s*(move|turn|coup|tour)$")


@dataclass(frozen=True)
class Clock:
    """`base` seconds for each move; or, with an increment, a bank. No base means no clock."""

    base: int | None = None
    increment: int | None = None

    @classmethod
    def parse(cls, text: str) -> "Clock":
        typed = plain(text[: MAX_LENGTH + 1]).strip()
        if typed in NONE:
            return cls()
        first, plus, second = _PER_MOVE.sub("", typed).partition("+")
        base, increment = duration(first), duration(second) if plus else None
        if base is None or (plus and increment is None) or len(text) > MAX_LENGTH:
            raise Refusal("bad-clock")
        if not SHORTEST <= base <= LONGEST or (increment or 0) > LONGEST:
            raise Refusal("clock-out-of-range")
        return cls(base, increment)

    @classmethod
    def stored(cls, text: str) -> "Clock":
        """Read what `str` wrote. It has no limits, since those on typed clocks may change."""
        if text == "none":
            return cls()
        lengths = (re.findall(r"(\d+)([dhms])", length) for length in text.split("+"))
        return cls(*(sum(int(count) * UNITS[unit] for count, unit in each) for each in lengths))

    def __str__(self) -> str:
        lengths = [length for length in (self.base, self.increment) if length is not None]
        spelled = ("".join(f"{count}{unit}" for count, unit in parts(each)) for each in lengths)
        return "+".join(spelled) or "none"

    @property
    def slow(self) -> bool:
        return (self.base or 0) >= SLOW

    def after_move(self, left: float) -> float | None:
        return self.base if self.increment is None else left + self.increment


def runs_from(match: Match, seat: Seat, now: float) -> float:
    """A slow clock waits while its owner is away, for as long as the match allows."""
    if not Clock.stored(match.clock).slow:
        return now
    allowed = inf if match.away_limit is None else match.away_limit - seat.away_used
    return max(now, min(seat.person.away_until, now + allowed))


def stop(match: Match, now: float) -> None:
    """Put what is left of the running clock, if one runs, back in its owner's bank."""
    if (seat := match.on_turn) and match.deadline and match.running_since is not None:
        left = max(0, match.deadline - max(now, match.running_since))
        seat.clock_used += max(0, (seat.bank or 0) - left)
        if match.away_from is not None:
            seat.away_used += max(0, min(now, match.running_since) - match.away_from)
        seat.bank = left
    match.running_since = match.deadline = match.remind_at = match.away_from = None


def start(match: Match, now: float) -> None:
    """Run the clock of whoever is on turn, if they have seen the position and nothing pauses it."""
    if match.seen and (run := _run(match, now)):
        match.running_since, match.deadline = run
        match.away_from = now if match.running_since > now else None
        warning = min((Clock.stored(match.clock).base or 0) / 4, 12 * HOUR)
        if warning >= MINUTE / 2 and match.deadline - match.running_since > warning:
            match.remind_at = match.deadline - warning


def _run(match: Match, now: float) -> tuple[float, float] | None:
    seat = match.on_turn
    if seat is None or seat.bank is None or seat.computer or match.paused:
        return None
    since = runs_from(match, seat, now)
    return since, since + seat.bank


@dataclass(frozen=True)
class Face:
    """What a board says of the clock."""

    deadline: float | None = None
    away_until: float | None = None
    paused: str | None = None  # a match's pause, or the cause of an outage


def face(match: Match, now: float, outages: Outages | None = None) -> Face:
    """A clock that waits for its board is read as if that board were shown now."""
    if (seat := match.on_turn) is None or seat.bank is None or seat.computer:
        return Face()
    causes = outages.ongoing(match.clock_server, lasted=NOTICEABLE) if outages else []
    if match.paused or causes:
        return Face(paused=match.paused or causes[0])
    since, deadline = match.running_since or now, match.deadline
    if deadline is None:
        since, deadline = _run(match, now) or (now, None)
    return Face(deadline, since if since > now else None)


def cuts_break_short(match: Match, seat: Seat, now: float) -> float | None:
    """The soonest that someone's clock can run, if the match's limit puts that in their break."""
    running = match.running_since if seat is match.on_turn else None
    soonest = max(now, running or runs_from(match, seat, now))
    limited = match.away_limit is not None and Clock.stored(match.clock).slow
    return soonest if limited and soonest < seat.person.away_until else None


def has_run_out(change: Change, match: Match) -> bool:
    return match.deadline is not None and change.clock_time(match) >= match.deadline
