"""Guests: their links, their names, and their erasure."""

import sqlite3
from contextlib import closing

import pytest

from bot.host.actor import SYSTEM
from bot.host.matches import challenges, play, rematches
from bot.host.matches.terms import Terms
from bot.host.people import guests, settings, sign_ins
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY
from tests.support.hosting import ADA, BEN, BOSS, HERE

SITE = "https://example.com"


async def invite(venue, game="tritium", clock="none", **more):
    terms = Terms(game, {}, clock, more.pop("rated", False))
    match = await challenges.challenge(venue.host, ADA, HERE, terms, guest=True, first="me", **more)
    return [link.partition("=")[2] for link in await guests.links(venue.host, ADA, SITE, match)]


async def join(venue, token, name="Sam", ready=True):
    """Each name has a browser of its own."""
    joined = await guests.join(venue.host, SYSTEM, token, name.ljust(16), name, ready)
    return await sign_ins.signed_in(venue.host, SYSTEM, joined.session)


def is_stored(venue, text):
    with closing(sqlite3.connect(venue.path)) as database:
        return any(text in line for line in database.iterdump())


async def test_a_link_works_once_and_a_look_or_a_bad_name_does_not_use_it(venue):
    (token,) = await invite(venue)
    assert not is_stored(venue, token)
    await guests.invitation(venue.host, SYSTEM, token)
    with pytest.raises(Refusal, match="guest-name-empty"):
        await join(venue, token, " ")
    with pytest.raises(Refusal, match="own-guest-link"):
        await guests.join(venue.host, ADA, token, "s" * 16, "Ada", True)
    guest = await join(venue, token)
    assert (await join(venue, token)).user_id == guest.user_id  # as when the answer was lost
    with pytest.raises(Refusal, match="guest-name-fixed"):
        await guests.join(venue.host, guest, *await invite(venue), "s" * 16, "Other", True)
    with pytest.raises(Refusal, match="guest-link-spent"):
        await join(venue, token, "Eve")
    assert (await venue.match()).status == "live"


@pytest.mark.parametrize("ending", ["lapse", "new link", "guests", "watching"])
async def test_what_ends_a_link(venue, ending):
    (token,) = await invite(venue)
    if ending == "lapse":
        await venue.wait(7 * DAY)
    elif ending == "new link":
        await guests.links(venue.host, ADA, SITE, await venue.match())
    else:
        await settings.set_server(venue.host, BOSS, **{ending: False})
        with pytest.raises(Refusal, match="guests-off"):
            await invite(venue)
    with pytest.raises(Refusal, match="guest-link-spent"):
        await join(venue, token)


async def test_two_guests_fill_a_table_and_no_member_can_take_their_seats(venue):
    first, second = await invite(venue, "trihex")
    with pytest.raises(Refusal, match="not-invited"):
        await challenges.accept(venue.host, BEN, await venue.match())
    learner = await join(venue, first, ready=False)
    with pytest.raises(Refusal, match="guest-name-taken"):
        await join(venue, second, "SAM")
    await join(venue, second, "Kim")
    assert (await venue.match()).status == "open"
    await challenges.accept(venue.host, learner, await venue.match())
    assert (await venue.match()).status == "live"
    assert len(await invite(venue, "trihex", computer="easy")) == 1
    with pytest.raises(Refusal, match="guest-unrated"):
        await invite(venue, rated=True)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Anne   Marie\n", "Anne Marie"),
        ("Ｓａｍ", "Sam"),
        ("\u202eSam", "Sam"),
        ("J. R.", "J. R."),
    ],
)
def test_a_name_is_tidied(typed, kept):
    assert guests.checked_name(typed) == kept


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        *((name, "link") for name in ("@everyone", "<#1>", "discord.gg/x", "a．com", "http://x")),
        *((name, "link") for name in ("evil\u200d.com", "1.2.3.4", "discord\u034f.gg")),
        *((name, "empty") for name in ("", "\u200b", "\u3164", "\ud800")),
        ("x" * 21, "long"),
    ],
)
def test_a_name_is_refused(typed, why):
    with pytest.raises(Refusal, match=f"guest-name-{why}"):
        guests.checked_name(typed)


async def test_a_guest_is_erased_some_time_after_their_last_game(venue):
    guest = await join(venue, *await invite(venue))
    await venue.wait(200 * DAY)
    await play.resign(venue.host, guest, await venue.match())
    await challenges.accept(
        venue.host, ADA, await rematches.ask(venue.host, guest, await venue.match())
    )
    await venue.wait(40 * DAY)
    await venue.resign(ADA.user_id, 2)
    await venue.wait(guests.KEPT_DAYS * DAY - 1)
    assert is_stored(venue, "Sam")
    await venue.wait(1)
    assert not is_stored(venue, "Sam") and not is_stored(venue, str(guest.user_id))
    assert [seat.rank for seat in (await venue.match()).seats] == [1, 2]
