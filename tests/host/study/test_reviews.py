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
def no_analysis(monkeypatch):
    async def analyse(*_):
        return reviews.Review([], [])

    monkeypatch.setattr(reviews, "analyse", analyse)


async def unheard(share):
    pass


async def review(host, actor, game):
    try:
        found = await reviews.review(host, actor, game, unheard, lambda: None)
    except Refusal as refusal:
        return refusal.code
    return "like-live-game" if found.withholds else "reviewed"


async def upload(venue, lines):
    record = await records.of_match(venue.host.read, await venue.match())
    game = Upload(1, ADA.user_id, replace(record, lines=lines))
    return await review(venue.host, ADA, game)


@pytest.mark.parametrize("played", [6, 12])
async def test_moves_in_another_order_are_the_same_game(venue, played):
    await venue.start()
    for tile in TILES[:played]:
        await venue.move(tile)
    swapped = [TILES[2], TILES[1], TILES[0], *TILES[3:]]
    for lines in (swapped, swapped[:played], swapped[: played - 1], TILES[:played][::-1]):
        assert await upload(venue, lines) == "like-live-game"
    recoloured = [tile.replace("orange", "green") for tile in TILES]
    mirrored = [f"orange-{'ihgfedc'['abcdefg'.index(cell[0])]}{cell[1]}" for cell in CELLS]
    for lines in (recoloured, mirrored, [*TILES[: played - 1], "purple-g3", *TILES[played - 1 :]]):
        assert await upload(venue, lines) == "like-live-game"
    assert (
        await upload(
            venue,
            [mixed for pair in zip(TILES[::2], recoloured[1::2], strict=True) for mixed in pair],
        )
        == "reviewed"
    )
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
    assert await review(host, ADA, copy) == "like-live-game"


async def test_a_game_stopped_by_a_ruling_is_live_while_that_can_be_taken_back(venue, host):
    hall = await Hall.open(venue, 4, format="swiss")
    for tile in TILES:
        await venue.move(tile)
    await rulings.override(
        host, BOSS, 1, rulings.Ruling((await hall.sheet()).tables[0], [1, 2]), "none"
    )
    assert await upload(venue, TILES[::-1]) == "like-live-game"
    assert await review(host, BOSS, await venue.match()) == "review-suspended"
    await rulings.reopen(host, BOSS, 1, (await hall.sheet()).tables[0], "none")
    assert await review(host, BOSS, await venue.match()) == "reviewed"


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
        assert await review(host, ADA, over) == "reviewed"
        assert (await upload(venue, TILES[:9]) == "reviewed") == (number < 4)
