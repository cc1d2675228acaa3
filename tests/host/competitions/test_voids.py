"""After a void, the ratings are those of a server in which the game was never played."""

from random import Random

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions.moderation import recount, voids
from bot.host.matches import challenges
from bot.host.matches.terms import Terms
from bot.host.people import forgetting
from bot.host.refusal import Refusal
from tests.support.hosting import BOSS, GUILD, member, names, open_venue

pytestmark = pytest.mark.threaded
PEOPLE, CHEAT = range(1, 6), 2


def script(game, length):
    """Games of one move each, which soon stop counting; of a few; and of enough to be real."""
    random, seats = Random(game), 3 if game == "trihex" else 2
    lengths = [0, 1, 1, 4] + [10] * (seats == 2)
    return [(random.sample(PEOPLE, seats), random.choice(lengths)) for _ in range(length)]


async def play(venue, game, user_ids, moves):
    """The players finish in the order in which they are given."""
    first, *others = map(member, user_ids)
    terms = Terms(game, {}, "1h", rated=True)
    match = await challenges.challenge(
        venue.host, first, None, terms, invited=names(*others), first="me"
    )
    for other in others:
        await challenges.accept(venue.host, other, match)
    for _ in range(moves * len(user_ids)):
        state = (await venue.host.position(await venue.match(match.id))).state
        await venue.move(Random(0).choice(state.legal_moves()), match.id)
    for user_id in reversed(user_ids[1:]):
        await venue.resign(user_id, match.id)
    venue.time += 60


async def standing(venue):
    ratings, found = venue.host.read.ratings, {}
    for user_id in PEOPLE:
        results = await venue.host.read.matches.results(GUILD, user_id)
        found[user_id] = (
            await ratings.of(GUILD, user_id),
            await ratings.course(GUILD, user_id),
            results,
        )
    return found


@pytest.mark.parametrize(("game", "length"), [("tritium", 30), ("trihex", 12)])
async def test_a_void_and_taking_it_back(venue, tmp_path, workers, game, length):
    await venue.keeper.jobs.close()
    games = script(game, length)
    single = next(n for n, (who, moves) in enumerate(games, 1) if moves and CHEAT not in who)
    async with open_venue(tmp_path / "honest.db", workers) as honest:
        for number, (user_ids, moves) in enumerate(games, 1):
            await play(venue, game, user_ids, moves)
            if CHEAT not in user_ids and number != single:
                await play(honest, game, user_ids, moves)
        without = await standing(honest)
    before = await standing(venue)
    decisions = [
        await voids.void(venue.host, BOSS, single, None),
        await voids.void(venue.host, BOSS, None, CHEAT),
    ]
    await venue.run_jobs()
    assert await standing(venue) == without != before
    for decision in decisions:
        await voids.restore(venue.host, BOSS, decision.id)
    await venue.run_jobs()
    assert await standing(venue) == before


async def test_a_game_that_was_too_short_to_count_counts_once_an_earlier_one_is_void(venue, host):
    await venue.keeper.jobs.close()
    for _ in range(3):
        await play(venue, "tritium", [1, 2], 1)
    assert (await venue.match(3)).ended_by is not None
    await voids.void(host, BOSS, 1, None)
    await venue.run_jobs()
    third = await venue.match(3)
    assert third.ended_by is None and all(seat.rating_after for seat in third.seats)


async def test_a_forgotten_opponent_does_not_shift_a_bystanders_rating(venue, host):
    await venue.keeper.jobs.close()
    for user_ids in [2, 3], [2, 3], [2, 4], [1, 2], [4, 5]:
        await play(venue, "tritium", user_ids, 1)
    await forgetting.forget(host, member(2))
    before = (await host.read.ratings.of(GUILD, 1))["tritium"].mu
    await voids.void(host, BOSS, 5, None)
    await venue.run_jobs()
    assert (await host.read.ratings.of(GUILD, 1))["tritium"].mu == pytest.approx(before)


async def test_a_game_that_two_decisions_void_needs_both_taken_back(venue, host):
    for _ in range(2):
        await play(venue, "tritium", [1, CHEAT], 1)
    first, second = await voids.void(host, BOSS, 1, None), await voids.void(host, BOSS, None, CHEAT)
    await voids.restore(host, BOSS, first.id)
    assert await host.read.moderation.voided([1, 2]) == {1, 2}
    await voids.restore(host, BOSS, second.id)
    assert await host.read.moderation.voided([1, 2]) == set()
    with pytest.raises(Refusal, match="void-gone"):
        await voids.restore(host, BOSS, second.id)


@pytest.mark.parametrize("meanwhile", ["a game ends", "someone is forgotten"])
async def test_what_happens_during_a_recount_is_not_lost(venue, host, monkeypatch, meanwhile):
    await venue.keeper.jobs.close()
    for user_ids in [1, 2], [3, 4], [1, 3]:
        await play(venue, "tritium", user_ids, 1)
    await voids.void(host, BOSS, 1, None)
    results, happened = host.read.recounts.results, []

    async def interrupted(*arguments):
        if not (found := await results(*arguments)) and not happened:
            happened.append(meanwhile)
            forgotten = meanwhile == "someone is forgotten"
            await (
                forgetting.forget(host, member(3))
                if forgotten
                else play(venue, "tritium", [3, 5], 1)
            )
        return found

    monkeypatch.setattr(host.read.recounts, "results", interrupted)
    await recount.run(host, SYSTEM, 1)
    await venue.run_jobs()
    rows = await host.read.ratings._query("SELECT user_id, games FROM ratings")
    ended = {1: 1, 3: 3, 4: 1, 5: 1}
    assert dict(rows) == (ended if meanwhile == "a game ends" else {1: 1, 4: 1})
