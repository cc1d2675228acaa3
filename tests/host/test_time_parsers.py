from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.host.clocks import LONGEST, PRESETS, SHORTEST, Clock
from bot.host.core import Refusal
from bot.host.durations import DAY, moment

NOW = datetime(2027, 1, 1, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "clock"),
    [
        *zip(PRESETS, PRESETS, strict=True),
        ("3 Days per move", "3d"),
        ("3j/coup", "3d"),
        ("10 min + 30 s", "10m+30s"),
        ("1h30", "1h30m"),
        ("1,5 heures", "1h30m"),
        ("1 week", "7d"),
        ("5m+0", "5m+0s"),
        ("Aucune", "none"),
    ],
)
def test_clocks_as_people_type_them(typed, clock):
    assert str(Clock.parse(typed)) == clock


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "10",
        "10+5",
        "3x",
        "-3d",
        "3d+",
        "1s",
        "31d",
        "3d+1d+1d",
        pytest.param("9" * 10**6, id="huge"),
    ],
)
def test_an_unclear_or_absurd_clock_is_refused(typed):
    with pytest.raises(Refusal):
        Clock.parse(typed)


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("in 2h", 2),
        ("2h", 2),
        ("dans 20h", 20),
        ("dans 1 jour", 24),
        ("2027-01-01 19:00-05:00", 24),
        ("2027-01-01 19:00", 19),
        ("2027/01/01 19h00 UTC", 19),
        ("2027-01-01 19:00 +01:00", 18),
        ("2027-01-01 19:00 UTC+1", 18),
        (f"<t:{NOW + 3600:.0f}:F>", 1),
    ],
)
def test_start_times_as_people_type_them(typed, hours):
    assert moment(typed, NOW) == NOW + 3600 * hours


@pytest.mark.parametrize(
    "typed",
    [
        *("19h30", "19:30", "01/02/2027 19:00", "2027-01-02", "2026-01-01 10:00", "in 400d"),
        *("20h", "2027-03-05 19:00-21:00", "2027-03-05 09:00-11:00"),
    ],
)
def test_an_ambiguous_or_past_start_is_refused(typed):
    with pytest.raises(Refusal):
        moment(typed, NOW)


@settings(max_examples=500)
@given(st.text() | st.text("0123456789dhms+ .,:-/²٣", max_size=20))
def test_any_text_is_a_time_or_a_refusal(text):
    try:
        clock = Clock.parse(text)
        assert Clock.parse(str(clock)) == clock
        assert clock.base is None or SHORTEST <= clock.base <= LONGEST
    except Refusal as refusal:
        assert refusal.code in ("bad-clock", "clock-out-of-range")
    try:
        assert NOW < moment(text, NOW) <= NOW + 365 * DAY
    except Refusal as refusal:
        assert refusal.code in ("bad-start", "start-out-of-range")
