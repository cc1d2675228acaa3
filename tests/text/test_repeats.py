"""Starts that come back: how they are typed, and the dates that follow."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.host.refusal import Refusal
from bot.text.typed_times import read_repeating

PARIS = "Europe/Paris"
NOW = datetime(2027, 3, 19, 15, tzinfo=ZoneInfo(PARIS)).timestamp()  # a Friday


def dates(text, repeat=None, count=3, now=NOW):
    start, rhythm = read_repeating(text, repeat, now, PARIS)
    assert start == rhythm.moment(0, PARIS)
    moments = (rhythm.moment(slot, PARIS) for slot in range(count))
    return ", ".join(f"{datetime.fromtimestamp(m, ZoneInfo(PARIS)):%d/%m %H:%M}" for m in moments)


WEEKLY, FORTNIGHTLY = (
    "19/03 20:00, 26/03 20:00, 02/04 20:00",
    "20/03 20:00, 03/04 20:00, 17/04 20:00",
)


@pytest.mark.parametrize(
    ("text", "repeat", "expected"),
    [
        ("every Friday 8pm", None, WEEKLY),
        ("Every friday at 20.00", "weekly", WEEKLY),
        ("Fridays 8 pm", None, WEEKLY),
        ("Friday 8pm", "weekly", WEEKLY),
        ("8pm every Friday", None, WEEKLY),
        ("chaque vendredi 20h", None, WEEKLY),
        ("tous les vendredis à 20h", None, WEEKLY),
        ("every Friday 2:30pm", None, "26/03 14:30, 02/04 14:30, 09/04 14:30"),
        ("every other Saturday 8pm", None, FORTNIGHTLY),
        ("un samedi sur deux à 20h", None, FORTNIGHTLY),
        ("tomorrow 8pm", "fortnightly", FORTNIGHTLY),
        ("every day at 2:30pm", None, "20/03 14:30, 21/03 14:30, 22/03 14:30"),
        ("tous les soirs à 9h", None, "19/03 21:00, 20/03 21:00, 21/03 21:00"),
        ("in 2h", "daily", "19/03 17:00, 20/03 17:00, 21/03 17:00"),
        ("March 27 2:30am", "daily", "27/03 02:30, 28/03 03:30, 29/03 02:30"),
        ("March 31 8pm", "monthly", "31/03 20:00, 30/04 20:00, 31/05 20:00"),
        ("Monday 8pm", "monthly", "22/03 20:00, 26/04 20:00, 24/05 20:00"),
        ("2nd Tuesday 8pm", "monthly", "13/04 20:00, 11/05 20:00, 08/06 20:00"),
        ("1er lundi chaque mois 20h", None, "05/04 20:00, 03/05 20:00, 07/06 20:00"),
        ("le 3e vendredi du mois à 20h", None, "19/03 20:00, 16/04 20:00, 21/05 20:00"),
        ("last Friday of every month 8pm", None, "26/03 20:00, 30/04 20:00, 28/05 20:00"),
        ("le 5 de chaque mois à 20h", None, "05/04 20:00, 05/05 20:00, 05/06 20:00"),
        ("tous les jours 20h", None, "19/03 20:00, 20/03 20:00, 21/03 20:00"),
        ("les vendredis à 20h", None, WEEKLY),
        ("tous les vendredis soirs à 20h", None, WEEKLY),
        ("weekly on Fridays 8pm", None, WEEKLY),
        ("every Friday 8pm from March 26", None, "26/03 20:00, 02/04 20:00, 09/04 20:00"),
        # It keeps its hour in the zone that it names, whose clocks do not change with the server's.
        ("every Friday 19:00 UTC", None, "19/03 20:00, 26/03 20:00, 02/04 21:00"),
        ("every Friday 20:00 UTC+1", None, "19/03 20:00, 26/03 20:00, 02/04 21:00"),
        ("every Friday 23:00 +05:30", None, "19/03 18:30, 26/03 18:30, 02/04 19:30"),
        ("every Friday 3pm America/New_York", None, "19/03 20:00, 26/03 20:00, 02/04 21:00"),
    ],
)
def test_the_first_three_dates(text, repeat, expected):
    assert dates(text, repeat) == expected


@pytest.mark.parametrize(
    ("text", "repeat", "code"),
    [
        ("every Friday 8pm", "daily", "repeat-contradictory"),
        ("every Friday", None, "time-no-hour"),
        ("every Friday 8:00", None, "time-am-or-pm"),
        ("every second Friday 8pm", None, "time-unreadable"),
        ("2nd Tuesday 8pm", "weekly", "time-unreadable"),
        ("every Monday and Friday 8pm", None, "time-unreadable"),
        ("every 3 days 8pm", None, "time-unreadable"),
    ],
)
def test_what_is_unclear_is_refused(text, repeat, code):
    with pytest.raises(Refusal, match=code):
        read_repeating(text, repeat, NOW, PARIS)


@pytest.mark.parametrize("repeat", ["daily", "weekly", "fortnightly", "monthly"])
def test_the_slot_after_a_moment_is_the_first_that_is_later(repeat):
    _, rhythm = read_repeating("March 31 8pm", repeat, NOW, PARIS)
    for slot in range(400):
        at = rhythm.moment(slot, PARIS)
        assert [rhythm.slot_after(at + lag, PARIS) for lag in (-1, 0)] == [slot, slot + 1]
