"""A review never coaches a game that is still being played."""

from dataclasses import replace

import pytest

from bot.host.competitions.tournaments import rulings
from bot.host.matches import challenges
from bot.host.matches.terms import Terms
from bot.host.refusal import Refusal
from bot.host.study import records, reviews
from bot.host.study.records import Upload
from tests.support.hall import Hall
from tests.support.hosting import ADA, BOSS, member, names

# No two of these tiles touch, so they may be laid in any order.
CELLS = "a1", "a3", "a5", "c1", "c3", "c5", "c7", "e1", "e3", "e7", "e9", "g1"
TILES = [f"orange-{cell}" for cell in CELLS]


@pytest.fixture(autouse=True)
def no_analysis(monkeypatch, workers):
    async def analyse(*_):
        return "reviewed"

    async def at_once(job):
        return job()

    monkeypatch.setattr(reviews, "analyse", analyse)
    monkeypatch.setattr(workers, "quick", at_once)


async def upload(venue, lines):
    record = await records.of_match(venue.host.read, await venue.match())
    game = Upload(1, ADA.user_id, replace(record, lines=lines))
    try:
        return await reviews.review(venue.host, ADA, game, None)
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize("played", [6, 12])
async def test_moves_in_another_order_are_the_same_game(venue, played):
    await venue.start()
    for tile in TILES[:played]:
        await venue.move(tile)
    swapped = [TILES[2], TILES[1], TILES[0], *TILES[3:]]
    for lines in (swapped, swapped[:played], swapped[: played - 1], TILES[:played][::-1]):
        assert await upload(venue, lines) == "review-live-record"
    assert await upload(venue, [TILES[0], "purple-g3", *TILES[2:]]) == "reviewed"
    await venue.resign(ADA.user_id)
    assert await upload(venue, swapped) == "reviewed"


async def test_a_game_just_begun_bars_no_whole_game_with_the_same_first_moves(venue):
    await venue.start()
    for tile in TILES[:3]:
        await venue.move(tile)
    assert await upload(venue, TILES) == "reviewed"


async def test_a_finished_copy_of_a_live_game_is_not_reviewed(venue, host):
    for number, order in ((1, TILES), (2, TILES[::-1])):
        await venue.start()
        for tile in order:
            await venue.move(tile, number)
    copy = (await venue.resign(ADA.user_id, 2)).match
    with pytest.raises(Refusal, match="review-live-record"):
        await reviews.review(host, ADA, copy, None)


async def test_a_game_stopped_by_a_ruling_is_live_while_that_can_be_taken_back(venue, host):
    hall = await Hall.open(venue, 4, format="swiss")
    for tile in TILES:
        await venue.move(tile)
    await rulings.override(
        host, BOSS, 1, rulings.Ruling((await hall.sheet()).tables[0], [1, 2]), "none"
    )
    assert await upload(venue, TILES[::-1]) == "review-live-record"
    with pytest.raises(Refusal, match="review-suspended"):
        await reviews.review(host, BOSS, await venue.match(), None)
    await rulings.reopen(host, BOSS, 1, (await hall.sheet()).tables[0], "none")
    assert await reviews.review(host, BOSS, await venue.match(), None) == "reviewed"


async def test_strangers_with_the_same_opening_do_not_bar_a_game_that_was_played_here(venue, host):
    await venue.start()
    for tile in TILES[:9]:
        await venue.move(tile)
    over = (await venue.resign(ADA.user_id)).match
    one, other = member(7), member(8)
    terms = Terms("tritium", {}, "1h")
    asked = await challenges.challenge(host, one, None, terms, invited=names(other), first="me")
    await challenges.accept(host, other, asked)
    for number, tile in enumerate(TILES[:6], 1):
        await venue.move(tile, 2)
        assert await reviews.review(host, ADA, over, None) == "reviewed"
        assert (await upload(venue, TILES[:9]) == "reviewed") == (number < 4)
