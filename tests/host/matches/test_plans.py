"""Planned replies, and lines that are only explored."""

from dataclasses import replace
from random import Random

import pytest

from bot.host.core import Host
from bot.host.matches import offers, plans
from bot.host.refusal import Refusal
from bot.host.study import exploring, records
from games import lookahead
from games.catalog import GAMES
from games.lookahead import VariationError
from tests.support import reference
from tests.support.hosting import ADA, BEN, CLEO, HERE


class Loaded(Random):
    """Dice that bring one plague at the next roll, and then none."""

    plague = None

    def randrange(self, *limits):
        return (0 if self.plague else 99) if limits == (100,) else super().randrange(*limits)

    def choice(self, among):
        if self.plague in among:
            plague, self.plague = self.plague, None
            return plague
        return super().choice(among)


@pytest.fixture
def plan(venue, host):
    host.random = Loaded(1)

    async def plan(player, line):
        return await plans.save(host, player, await venue.match(), line.split(";"))

    return plan


async def log(venue):
    return await venue.host.read.matches.log(await venue.match())


async def planned(venue, player):
    return [p.moves for p in await plans.of(venue.host, player, await venue.match())]


async def test_a_tree_is_followed_down_one_branch_even_after_a_restart(venue, host, plan):
    await venue.start(clock="1d+1h")
    for line in ("o a1; f a1; o a2; p e1", "o a1; f a1; g c1; g c2", "p a1; p a2"):
        await plan(BEN, line)
    venue.host = Host(host._database, host.workers, lambda: venue.time)
    update = await venue.move("A1 orange")
    assert await log(venue) == ["orange-a1", "flag-a1"] and update.match.version == 2
    assert await planned(venue, BEN) == [["orange-a2", "purple-e1"], ["green-c1", "green-c2"]]
    assert update.match.seats[1].bank == 25 * 3600 and await planned(venue, ADA) == []
    assert "e1" not in (await records.of_match(host.read, update.match)).text()
    await venue.move("o e9")
    assert (await venue.match()).turn == 1 and await planned(venue, BEN) == []


async def test_two_plays_match_in_either_order(venue, plan):
    await venue.start("tricouleur", clock="none")
    await venue.move("o2 o3")
    await plan(ADA, "o7 o6, n9 n8; o3 o4, pass")
    await venue.move("n9 n8, o7 o6")
    assert (await log(venue))[-1] == "o3-o4,pass"


async def test_plans_that_answer_each_other_make_one_board_and_one_ping(venue, host, plan):
    await venue.start(clock="3d", place=HERE)
    await plan(ADA, "o a1; o a2; o a3; o a4; o a5")
    await plan(BEN, "o a1; o a2; o a3; o a4")
    assert await log(venue) == []  # a plan never makes the move that is due now
    update = await venue.move("o a1")
    assert len(await log(venue)) == len(update.position.events) == 5
    boards = [n for n in await host.read.outbox.lane("match:1") if n.kind == "board"]
    assert [(n.version, n.pings) for n in boards[1:]] == [(2, [1])]


async def test_three_seats_wait_for_both_opponents(venue, plan):
    await venue.start("trihex", "3d", others=(BEN, CLEO), options={"form": "long"})
    await plan(CLEO, "j1 i1; a10 a9; d1 e1")
    await venue.move("j1 i1")
    assert await planned(venue, CLEO) == [["a10-a9", "d1-e1"]]
    await venue.move("a10 a9")
    assert (await log(venue))[-1] == "d1-e1"


async def test_a_plague_that_changes_the_board_drops_a_plan(venue, host, plan):
    await venue.start("trihex", "3d", others=(BEN, CLEO), options={"form": "long"})
    await plan(BEN, "j1 i1; a10 a9")
    host.random.plague = "fragment"
    await venue.move("j1 i1")
    assert (await log(venue))[-1].startswith("! fragment") and await planned(venue, BEN) == []


def test_a_plague_that_finds_no_target_leaves_the_same_board():
    state = GAMES["trihex"].start()
    assert state.arrangement == replace(state, plagues=1, rolled=True, chance=7).arrangement
    assert state.arrangement != state.befall("! fever k1")[1].arrangement


@pytest.mark.parametrize("upset", ["departure", "undo"])
async def test_a_departure_or_an_undo_drops_every_plan(venue, host, plan, upset):
    await venue.start("trihex", "3d", others=(BEN, CLEO), options={"form": "long"})
    await venue.move("j1 i1")
    await plan(ADA, "a10 a9; d1 e1; j2 i2")
    if upset == "departure":
        await venue.resign(CLEO.user_id, 1)
    else:
        await offers.propose(host, ADA, await venue.match(), "undo")
        for other in (BEN, CLEO):
            await offers.answer(host, other, await venue.match(), ("undo", 0), True)
    assert await host.read.plans.of(1) == []


async def test_a_new_reply_replaces_the_old_and_a_longer_line_its_start(venue, plan):
    await venue.start(clock="3d")
    await plan(BEN, "o a1; o a2")
    assert (await plan(BEN, "o a1; o a2; o a3; o a4")).replaced == 0
    assert (await plan(BEN, "o a1; o a2")).replaced == 0 and len(await planned(venue, BEN)) == 1
    assert (await plan(BEN, "o a1; f a1")).replaced == 1
    assert await planned(venue, BEN) == [["orange-a1", "flag-a1"]]


async def test_what_cannot_be_planned(venue, host, plan, monkeypatch):
    monkeypatch.setattr(plans, "MOST_PLANS", 1)
    await venue.start(clock="12h")
    await plan(BEN, "o a1; o a2")
    with pytest.raises(VariationError) as raised:
        await plan(BEN, "o a1; o a2; o a1; o a3")
    assert (raised.value.turn, raised.value.cause.code) == (3, "tritium-occupied")
    for player, line, code in [
        (BEN, "o a1", "plan-no-reply"),
        (ADA, "o a1", "plan-no-reply"),
        (BEN, "o a1; o a2; o a3", "plan-no-reply"),
        (CLEO, "o a1; o a2", "no-such-game"),
        (BEN, "o a1;" * 21, "line-too-long"),
        (BEN, "o b1; o b2", "too-many-plans"),
    ]:
        with pytest.raises(Refusal, match=code):
            await plan(player, line)
    with pytest.raises(Refusal, match="plan-fast-clock"):
        await plans.save(host, BEN, await venue.start(clock="11h"), ["o a1", "o a2"])


async def test_a_line_behind_a_button_is_its_owners_and_ends_with_an_undo(venue, host):
    await venue.start(clock="3d")
    match = (await venue.move("o a1")).match
    variation_id = await exploring.note(host, BEN, match, 1, ["flag-a1"])
    assert (await exploring.recall(host, BEN, variation_id, False)).moves == ["flag-a1"]
    with pytest.raises(Refusal):
        await exploring.recall(host, ADA, variation_id, False)
    await offers.propose(host, ADA, match, "undo")
    await offers.answer(host, BEN, await venue.match(), ("undo", 0), True)
    await venue.move("g a1")
    with pytest.raises(Refusal, match="exploration-gone"):
        await exploring.recall(host, BEN, variation_id, False)


def test_a_trihex_line_assumes_no_plague_and_stops_at_the_cataclysm():
    state = replace(GAMES["trihex"].start(), chance=100, calm=44)
    assert [step.state.fated for step in lookahead.follow(state, ["j1 i1", "a10 a9"])] == [0, 1]
    with pytest.raises(VariationError, match="fated"):
        list(lookahead.follow(state, ["j1 i1", "a10 a9", "d1 e1"]))


def test_a_forced_pass_may_be_written_or_left_out():
    played = next(
        game
        for game in reference.games("tritium")
        if any(not legal for _, legal, _ in game["steps"][:-2])
    )
    start, lines = GAMES["tritium"].start(played["options"]), reference.record(played).lines
    written, left_out = (
        list(lookahead.follow(start, turns)) for turns in (lines, [t for t in lines if t != "pass"])
    )
    assert written == left_out and list(written[-1].state.outcome.ranks) == played["ranks"]
