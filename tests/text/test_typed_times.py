"""Typed times and time zones. It is noon in Paris on Monday 1 March 2027."""

import re
import zoneinfo
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.host.refusal import Refusal
from bot.host.timing import zones
from bot.locales import LANGUAGES, words
from bot.text import typed_times
from bot.text.times import spelled

PARIS = "Europe/Paris"


def paris(text):
    return datetime.fromisoformat(text).replace(tzinfo=zoneinfo.ZoneInfo(PARIS)).timestamp()


NOW = paris("2027-03-01 12:00")

READ = {
    "03-01 12:30": "in half an hour; dans une demi-heure; 30m; +30 min; 30 minutes from now",
    "03-01 13:30": "in 1h30; 1h30m; 1,5 heures; dans une heure et demie; in an hour and a half",
    "03-01 14:00": "2h; in 2h; dans 2 heures; 2 hours; 2pm; cet après-midi à 2h; <t:1803906000:F>",
    "03-01 20:00": "20:00; 8pm; 8 P.M.; à 20h; at 20h; at 20; tonight at 8; ce soir 20h;"
    " ce soir à 8h; aujourd’hui 20 h; this evening at 8 o'clock; this Monday 8pm;"
    " 19:00 UTC; ２０：００",
    "03-02 00:00": "midnight; tonight at midnight; ce soir à minuit; 12am; demain 0h00",
    "03-02 08:00": "08:00; 8am; demain 8h; demain 8:00; tomorrow morning at 8; dans 20h",
    "03-02 12:00": "tomorrow noon; demain midi; tomorrow 12pm; tomorrow 12:00; 24h; in a day",
    "03-02 20:00": "tomorrow 8pm; 8pm tomorrow; Demain 20h; demain 8h du soir; mardi 20 heures",
    "03-02 20:30": "demain à 20h30; demain 20 h 30; tomorrow at 8.30pm; tomorrow night 8:30",
    "03-03 20:00": "après-demain 20h; the day after tomorrow at 8pm; dans 2 jours à 20h",
    "03-05 19:00": "vendredi 19h; ce vendredi à 19h; Fri 7pm; on Friday @ 7pm; ven. 5 mars 19h;"
    " 2027-03-05 19:00; 2027/3/5 19h; 2027-03-05T18:00:00.000Z; 2027-03-05T13:00-05:00;"
    " 2027-03-05 13:00-05:00; 2027-03-05 13:00 -05:00; 2027-03-05 19:00 +01:00; 5 March - 19:00;"
    " 2027-03-05 23:30+0530; 5 March 1pm UTC−5; 5 March 18:00 GMT; 5 mars 20h utc+2;"
    " March 5 1pm America/New_York; March 5 1pm New York time; 5 mars 18h heure de Londres",
    "03-05 19:30": "March 5 7:30 pm; Friday, March 5, 2027 7:30 PM; the 5th of March at 19:30;"
    " 19:30 March 5; 19h30 le 5 mars 2027; Mar. 5th 7:30pm; 5mars 19h30;"
    " Friday 19.30; vendredi 19.30h; 19.30 5 March; 2027-03-05 19.30",
    "03-05 20:00": "vendredi 5 à 20h; le 5 à 20h; le 5 20h; Friday the 5th at 8pm",
    "03-05 07:00": "2027-03-05 7:00; 5 March 07:00; 5 March 7h00",
    "03-08 09:00": "Monday 9am; next Monday 9am; lundi prochain à 9h; in 1 week at 9am",
    "03-15 20:00": "20h 15 mars; 15/03 20h; 3/15 8pm; 15.03.2027 20:00; 03-15-2027 8pm",
    "03-28 03:00": "28 mars 3h; 2027-03-28 01:00 UTC",
    "04-04 19:00": "04/04 19:00",
    "08-01 20:00": "1er août 20h; Aug 1st 8pm; 1 August 18:00 UTC",
}

REFUSED = {
    "or-delay": "20h; 8h; 20h30; 20 h 30; 20 heures; 20h30min; 19.30h; 1900 hrs; 20hrs",
    "or-date": "19.10; Friday 19.03; 03.19; 12.25",
    "days-then-hours": "dans 2 jours 20h; dans 2 jours 19.30h; in 2 days 19.30h",
    "am-or-pm": "7:00; tomorrow 7:30; Friday 7.30; Friday at 8; March 5 10:00; tomorrow 8 o'clock",
    "day-or-month": "03/04 19:00; 4/3/2027 7pm; le 03.04.2027 à 19h",
    "which-day": "Monday 8pm; next Friday 7pm; vendredi prochain 19h; tomorrow 9am UTC+14",
    "midnight": "Friday midnight; demain minuit; March 5 12am",
    "range": "2027-03-05 19:00-21:00; 2027-03-05 09:00-11:00; 2027-03-05 22:00-01:00; 19:00–21:00;"
    " 2027-03-05 09:00 - 11:00; demain 19h-21h; demain 9h-11h; demain de 19h à 21h; Friday 7-9pm;"
    " Friday 7pm to 9pm; Friday 7pm-9; Friday 7pm -9; 5 March 09:00 -11:00;"
    " 2027-03-05 19:00 -21:00; 2027-03-05 19:00-21:00 UTC",
    "no-hour": "tomorrow; 2027-03-05; 5 mars; vendredi soir; tonight",
    "no-such-hour": "25:00; 25.12; demain 19h75; demain 24h",
    "no-such-date": "31 April 19:00; 2027-02-29 19:00; 13/13 19:00; 0000-01-01 19:00",
    "wrong-weekday": "Friday 6 March 19:00; demain jeudi 20h",
    "contradictory": "19:00 am; tonight 1am; demain matin 20h; 5 March 19:00 Europe/Paris UTC+2",
    "zone-letters": "Friday 7pm EST; demain 20h CEST; 8pm PT; 8pm CET",
    "skipped": "2027-03-28 02:30; 28 mars 2h; March 14 2:30am America/New_York",
    "repeated": "2027-10-31 02:30; 31 octobre 2h",
    "past": "today 9am; 11:30am; hier 20h; 27 February 19:00; 0001-01-01 00:00; in 0m; <t:1>",
    "too-far": "in 400d; 2029-01-01 19:00; 9999-12-31 23:59 UTC-12",
    "unreadable": "; soon; 20; tomorrow 8; 5 March 20; not tomorrow 8pm; last Friday 7pm; 2h ago;"
    " tomorrow 5 March 19:00; 8pm 9pm; Friday Saturday 7pm; in 1,000 minutes; 19:00 +15:00;"
    " 27/03/28 19:00; 5-6 March 19:00; demain 20h moins le quart; 19:00 Mars/Olympus; next 8pm",
}


def each(table):
    return [(text.strip(), key) for key, texts in table.items() for text in texts.split(";")]


def refusal(text, now=NOW):
    with pytest.raises(Refusal) as caught:
        typed_times.read(text, now, PARIS)
    return caught.value


@pytest.mark.parametrize(("typed", "meant"), each(READ))
def test_times_as_people_type_them(typed, meant):
    assert typed_times.read(typed, NOW, PARIS) == paris(f"2027-{meant}")


@pytest.mark.parametrize(("typed", "why"), each(REFUSED))
def test_what_could_be_misread_is_refused_with_its_reason(typed, why):
    refused = refusal(typed)
    assert refused.code == f"time-{why}"
    for say in map(words, LANGUAGES):
        assert say(f"refused-{refused.code}", **refused.facts)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "typed", ["20h", "dans 2 jours 20h", "7:30", "next Friday 7pm", "31 octobre 2h30"]
)
def test_an_ambiguous_time_is_answered_with_a_way_to_type_each_meaning(typed, language):
    refused = refusal(typed)
    offered = re.findall("`(.+?)`", words(language)(f"refused-{refused.code}", **refused.facts))
    assert len({typed_times.read(text, NOW, PARIS) for text in offered if text != PARIS}) == 2


def test_days_are_those_of_the_zone_and_follow_summer_time():
    saturday = paris("2027-03-27 00:30")  # still Friday in UTC
    assert typed_times.read("tomorrow 8pm", saturday, PARIS) == paris("2027-03-28 20:00")
    assert typed_times.read("tomorrow 8pm", saturday) == paris("2027-03-27 21:00")
    assert typed_times.read("next Friday 7pm", saturday, PARIS) == paris("2027-04-02 19:00")


def test_a_date_without_a_year_is_the_next_unless_it_has_just_gone():
    assert typed_times.read("5 January 19:00", NOW, PARIS) == paris("2028-01-05 19:00")
    assert refusal("30 December 19:00", paris("2028-01-02 12:00")).code == "time-past"


def test_a_long_text_is_refused_and_not_cut_short():
    assert refusal("tomorrow 8pm" + " " * 10**6 + "UTC").code == "time-unreadable"


def test_a_moment_is_spelled_in_each_language():
    evening = paris("2027-03-05 19:00")
    assert spelled(words(), evening, PARIS) == "Friday 5 March 2027, 19:00 (Europe/Paris, UTC+1)"
    assert spelled(words(), evening, "UTC") == "Friday 5 March 2027, 18:00 (UTC)"
    assert spelled(words("fr"), paris("2027-08-01 19:00"), "America/St_Johns") == (
        "dimanche 1er août 2027, 14 h 30 (America/St_Johns, UTC-2:30)"
    )


@settings(max_examples=200)
@given(
    st.integers(1, 365 * 24 * 60), st.sampled_from(zones.suggested("")), st.sampled_from(LANGUAGES)
)
def test_a_spelled_moment_reads_back_as_itself_in_any_zone(minutes, zone, language):
    moment = NOW + 60 * minutes
    assert typed_times.read(spelled(words(language), moment, zone), NOW, "Asia/Tokyo") == moment


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(sorted({word for text, _ in each(READ | REFUSED) for word in text.split()}))
        | st.text("0123456789hmtz+-:/.²٣", max_size=6),
        max_size=5,
    )
)
def test_any_words_are_a_time_to_come_or_a_worded_refusal(parts):
    try:
        assert NOW < typed_times.read(" ".join(parts), NOW, PARIS) <= NOW + typed_times.FURTHEST
    except Refusal as refused:
        assert words()(f"refused-{refused.code}", **refused.facts)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" europe/PARIS ", PARIS),
        ("new york", "America/New_York"),
        ("Bruxelles", "Europe/Brussels"),
        ("Buenos Aires", "America/Argentina/Buenos_Aires"),
        ("São Paulo", "America/Sao_Paulo"),
        ("US/Eastern", "US/Eastern"),
        ("Etc/GMT-1", "Etc/GMT-1"),
        ("gmt", "UTC"),
    ],
)
def test_a_zone_by_its_name_or_its_city(typed, name):
    assert zones.named(typed) == name == zones.suggested(typed)[0]


def test_every_suggested_zone_works_on_a_system_that_has_none():
    zoneinfo.reset_tzpath([])
    try:
        for name in zones.suggested(""):
            assert zoneinfo.ZoneInfo.no_cache(zones.named(name)).key == name
    finally:
        zoneinfo.reset_tzpath()
