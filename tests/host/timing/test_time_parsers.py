import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.host.refusal import Refusal
from bot.host.timing.clocks import LONGEST, PRESETS, SHORTEST, Clock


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


@settings(max_examples=500)
@given(st.text() | st.text("0123456789dhms+ .,:-/²٣", max_size=20))
def test_any_text_is_a_time_or_a_refusal(text):
    try:
        clock = Clock.parse(text)
        assert Clock.parse(str(clock)) == clock
        assert clock.base is None or SHORTEST <= clock.base <= LONGEST
    except Refusal as refusal:
        assert refusal.code in ("bad-clock", "clock-out-of-range")
