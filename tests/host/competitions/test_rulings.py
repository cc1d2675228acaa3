"""A ruling and its revert leave an event exactly as it was."""

from random import Random

import pytest

from bot.host.competitions.tournaments import attendance, entries, formats, rulings, tables
from bot.host.timing.durations import HOUR
from tests.support.hall import Hall
from tests.support.hosting import BOSS, member


async def state(hall):
    event = await hall.sheet()
    tournament = event.tournament
    return {
        "event": (tournament.status, tournament.round, tournament.waits),
        "entrants": [(each.seed, each.status, each.missed) for each in event.entrants],
        "tables": [(t.id, t.players, t.ranks, t.match_id, bool(t.claim_by)) for t in event.tables],
        "games": sorted((game.id, game.seq) for game in await hall.games()),
        "medals": event.medals,
    }


async def rule(hall, round_, number, ranks):
    tournament = (await hall.sheet()).tournament
    table = await tables.table_of(hall.host.read, tournament, round_, number)
    ruling = rulings.Ruling(table, ranks)
    await rulings.override(hall.host, BOSS, 1, ruling, ruling.consequence(tournament))
    await hall.settle()


async def revert(hall, round_, number):
    tournament = (await hall.sheet()).tournament
    table = await tables.table_of(hall.host.read, tournament, round_, number)
    consequence = rulings.taking_back(table).consequence(tournament)
    await rulings.take_back(hall.host, BOSS, 1, table, consequence)
    await hall.settle()


async def move(hall, game):
    await hall.venue.move((await hall.host.position(game)).state.legal_moves()[0], game.id)
    await hall.settle()


def overturned(table):
    return table.ranks[::-1]


async def go_on(hall, random):
    """A game is decided, or its players' time runs out, or someone leaves."""
    games, chance = await hall.games(), random.random()
    if games and chance < 0.75:
        game = random.choice(games)
        playing = [seat.user_id for seat in game.seats if seat.active]
        await hall.decide(game, random.sample(playing, len(playing)))
    elif games and chance < 0.8:
        leaver = next(seat for seat in random.choice(games).seats if seat.active)
        await entries.leave(hall.host, member(leaver.user_id), 1)
    else:
        await hall.settle(HOUR)
    await hall.settle()


@pytest.mark.parametrize("game", ["tritium", "trihex"])
@pytest.mark.parametrize("system", formats.FORMATS)
async def test_a_ruling_and_its_revert_change_nothing(venue, game, system):
    random = Random(f"{game} {system} 0")
    waits = random.choice([{}, {}, {"breaks": 600}])
    size = random.randint(5, 9) if system == "knockout" else random.randint(4, 5)
    hall = await Hall.open(venue, size, game=game, format=system, clock="1h", **waits)
    for _ in range(8):
        before = await state(hall)
        table = random.choice([t for t in (await hall.sheet()).tables if not t.is_bye])
        for _ in range(random.choice([1, 1, 2])):
            ranks = random.sample(range(1, len(table.players) + 1), len(table.players))
            await rule(hall, table.round, table.number, ranks)
        await revert(hall, table.round, table.number)
        assert await state(hall) == before
        await go_on(hall, random)


async def test_a_no_show_who_was_named_winner_by_mistake_is_out_again(venue):
    hall = await Hall.open(venue, 5, clock="1h")
    missed, played = await hall.games()
    await hall.decide(played)
    await move(hall, missed)
    await hall.settle(HOUR)
    before = await state(hall)
    assert [status for _, status, _ in before["entrants"]].count("no-show") == 1
    table = await hall.host.read.tournaments.pairing_of(missed.id)
    await rule(hall, 1, table.number, [2, 1])
    await revert(hall, 1, table.number)
    assert await state(hall) == before


async def test_a_played_final_comes_back_even_after_a_new_one(venue):
    hall = await Hall.open(venue, 4, format="knockout")
    await hall.play_round()
    await hall.play_round()
    before = await state(hall)
    await rule(hall, 1, 1, overturned((await hall.sheet()).tables[0]))
    await hall.play_round()
    assert (await hall.sheet()).medals != before["medals"]
    await revert(hall, 1, 1)
    assert await state(hall) == before and before["event"][0] == "finished"


@pytest.mark.parametrize(
    ("size", "breaks", "ruled"),
    [(4, 0, [(1, 1), (1, 2)]), (4, 600, [(1, 1), (1, 2)]), (8, 0, [(1, 4), (2, 1)])],
)
async def test_two_rulings_are_reverted_in_either_order(venue, size, breaks, ruled):
    hall = await Hall.open(venue, size, format="knockout", breaks=breaks)
    while await hall.games():
        await hall.play_round()
        await hall.settle(breaks)
    before = await state(hall)
    for order in (ruled[::-1], ruled):
        for round_, number in ruled:
            table = (await hall.sheet()).round(round_)[number - 1]
            await rule(hall, round_, number, overturned(table))
        for where in order:
            await revert(hall, *where)
        assert await state(hall) == before


async def test_a_revert_withdraws_nobody_whose_round_was_played_again(venue):
    hall = await Hall.open(venue, 8, clock="1h")
    await hall.settle(HOUR)
    await hall.settle(HOUR)
    await rule(hall, 1, 1, [1, 2])
    await attendance.decide(hall.host, BOSS, 1, 1, again=True)
    await hall.settle()
    await revert(hall, 1, 1)
    after = await state(hall)
    assert after["event"] == ("running", 1, None) and len(after["games"]) == 3
    assert {(status, missed) for _, status, missed in after["entrants"]} == {("in", False)}


async def test_a_round_in_which_someone_has_moved_stays(venue):
    hall = await Hall.open(venue, 4, clock="1h")
    stopped, played = await hall.games()
    await hall.decide(played)
    table = await hall.host.read.tournaments.pairing_of(stopped.id)
    await rule(hall, 1, table.number, [1, 2])
    later = await hall.games()
    await move(hall, later[0])
    await revert(hall, 1, table.number)
    assert {game.id for game in await hall.games()} == {stopped.id, *(game.id for game in later)}
