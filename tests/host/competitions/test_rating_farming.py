"""Repeated, barely played games between the same people."""

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions import ratings
from bot.host.matches import challenges
from bot.host.matches.terms import Terms
from bot.host.people import forgetting
from bot.locales import words
from bot.text import narration
from bot.text.markup import PLAIN
from tests.support.hosting import ADA, BEN, CLEO, member, names


async def start(venue, first, *others, game="tritium"):
    terms = Terms(game, {}, "1h", True)
    made = await challenges.challenge(
        venue.host, first, None, terms, invited=names(*others), first="me"
    )
    for other in others:
        await challenges.accept(venue.host, other, made)
    return made.id


async def moves(venue, match_id, each):
    """Play on until everyone who is still in has made this many."""
    while (match := await venue.match(match_id)).on_turn.moves < each:
        state = (await venue.host.position(match)).state
        await venue.move(state.legal_moves()[0], match_id)


async def game(venue, each=1, players=(ADA, BEN), losers=(BEN,), name="tritium"):
    match_id = await start(venue, *players, game=name)
    await moves(venue, match_id, each)
    for loser in losers:
        await venue.resign(loser.user_id, match_id)
    return await venue.match(match_id)


async def rating(venue, who, name="tritium"):
    found = (await venue.host.read.ratings.of(who.guild_id, who.user_id))[name]
    return round(ratings.shown(found.mu)), found.games


def changes(match):
    """The sign of each person's change of rating, by their ids. None if they were not rated."""
    seats = sorted(match.seats, key=lambda seat: seat.user_id)
    return [s.rating_after and (1 if s.rating_after > s.rating_before else -1) for s in seats]


def told(match, language="en"):
    return narration.result(words(language), match, PLAIN)[-1]


async def test_ten_early_resignations_count_as_two_whoever_starts_and_however_slowly(venue):
    for number in range(10):
        last = await game(venue, players=(ADA, BEN)[:: (-1) ** number])
        assert changes(last) == ([1, -1] if number < 2 else [None, None])
        assert told(last).startswith("Not rated") == (number >= 2)
        venue.time += 40 * 86400
    assert await rating(venue, ADA) == (1686, 2)
    assert told(last, "fr").startswith("Partie non classée")
    assert changes(await game(venue, players=(ADA, CLEO), losers=[CLEO])) == [1, -1]


async def test_losing_on_time_and_taking_turns_to_lose_are_no_way_round(venue):
    await game(venue)
    await game(venue, losers=[ADA])
    await moves(venue, match_id := await start(venue, BEN, ADA), 1)
    await venue.wait(3601)
    match = await venue.match(match_id)
    assert (match.reason, changes(match)) == ("timeout", [None, None])


async def test_resigning_early_dodges_no_loss(venue):
    await game(venue)
    await game(venue)
    for each in (4, 9):
        match = await game(venue, each)
        assert changes(match) == [None, -1]
        assert told(match).startswith("The loss is rated, but not the win")


async def test_friends_who_really_play_are_rated_and_earn_another_short_game(venue):
    lengths = [1, 1, 10, 10, 10, 10, 1, 1, 10]
    counted = [changes(await game(venue, each)) == [1, -1] for each in lengths]
    assert counted == [True] * 7 + [False, True]


async def test_games_that_were_never_rated_use_up_nothing(venue):
    for _ in range(2):
        assert changes(await game(venue, 0)) == [None, None]
    assert changes(await game(venue)) == [1, -1]


async def test_an_accomplice_is_no_stranger_for_having_been_forgotten(venue):
    for _ in range(3):
        match = await game(venue)
        await forgetting.forget(venue.host, BEN)
    assert changes(match) == [None, None]
    assert told(await venue.match(match.id)).startswith("Not rated")


async def test_two_accomplices_in_trihex(venue):
    for _ in range(3):
        match = await game(venue, 1, (ADA, BEN, CLEO), (BEN, CLEO), "trihex")
    assert changes(match) == [None] * 3 and told(match).startswith("Not rated")


@pytest.mark.parametrize("third", [CLEO, member(4)], ids=["the same third", "a new third"])
async def test_one_accomplice_in_trihex_adds_nothing_and_spoils_no_real_game(venue, third):
    async def table(other):
        match_id = await start(venue, ADA, BEN, other, game="trihex")
        await moves(venue, match_id, 1)
        await venue.resign(BEN.user_id, match_id)
        await moves(venue, match_id, 10)
        await venue.resign(other.user_id, match_id)
        return await venue.match(match_id)

    await table(CLEO)
    await table(CLEO)
    async with venue.host.change(SYSTEM) as change:
        two = [await ratings.current(change, 1, each.user_id, "trihex") for each in (ADA, third)]
    (duel,), _ = ratings._MODEL.rate([[ratings._MODEL.rating(r.mu, r.sigma)] for r in two])
    match = await table(third)
    assert match.seat_of(ADA.user_id).rating_after == pytest.approx(ratings.shown(duel.mu))
    assert match.seat_of(third.user_id).rating_after
    assert told(match).startswith("Only partly rated: P2 has")
