"""Cases in which a tournament could give a wrong result, or say it wrongly."""

import pytest

from tests.support.club import DAY, HOUR
from tests.support.event import Event


@pytest.mark.parametrize(("system", "more"), [("double-round-robin", {}), ("swiss", {"rounds": 4})])
async def test_the_one_who_stays_collects_the_forfeits_and_wins(club, event, system, more):
    await event.create("tritium", 3, format=system, **more)
    await event.start()
    ((_, players),) = await event.play_round()
    winner, stayer = sorted(players, key=event.players.index)
    for leaver in (winner, *(p for p in event.players if p not in players)):
        await event.leave(leaver)
    assert event.podium.text.count("🥇") == 1 and f"🥇 {stayer.mention}" in event.podium.text
    assert (await event.table("standings"))[0]["points"] == "3.0"


async def test_a_ruling_stops_a_live_game_unrated_and_tells_its_thread(club, event):
    await event.create("tritium", 2, clock="1h", rated=True)
    ((thread, players),) = await event.start()
    await club.moves("o a1", "o a2", players=players, channel=thread)
    await event.confirm("result", table=1, winner=players[0])
    assert "an organiser has decided this table" in club.last(thread).text
    await club.wait(2 * HOUR)
    assert not await club.host.read.ratings.of(club.guild.id, players[0].id)


async def test_a_result_sent_twice_names_the_next_round_and_asks(club, event):
    await event.create("tritium", 4)
    (_, players), other = await event.start()
    await event.decide(*other)
    await event.confirm("result", table=1, winner=players[0])
    (thread, players), _ = await event.games()
    question = await event.manage("result", table=1, winner=event.players[0])
    assert "round 2, table 1" in question.text and "not finished" in question.text
    assert all(player.name in question.text for player in players)
    await event.decide(thread, players, event.players[1::-1])
    assert "changed nothing" in (await club.click(club.boss, question, "Confirm")).text


async def test_a_command_in_an_old_games_thread_means_its_own_tournament(club, event):
    await event.create("tritium", 2, name="Spring")
    ((thread, _),) = await event.start()
    await event.play_out()
    await (await Event(club).create("tritium", 2, name="Summer")).start()
    assert "Spring" in (await club.slash(club.ada, "tournament standings", thread)).text
    assert (await club.slash(club.boss, "tournament cancel", thread)).text.endswith("is over.")


async def test_missing_one_of_several_threads_loses_only_that_game(club, event):
    await event.create("tritium", 4, format="round-robin", at_once=True, clock="1h")
    games, busy = await event.start(), event.players[0]
    missed = next(thread for thread, players in games if players[0] is busy)
    await club.wait(HOUR / 2)
    for thread, players in games:
        if thread is not missed:
            await club.moves("o a1", "o a2", players=players, channel=thread)
    await club.wait(HOUR / 2)
    assert len(await event.games()) == 5 and not event.told("is withdrawn")
    (listed,) = event.told("every game is open")
    assert "Round 3" in listed.text and listed.text.count(" – ") == 6


async def test_no_gold_when_neither_finalist_appears(club, event):
    await event.create("tritium", 4, format="knockout", clock="1h")
    await event.start()
    await event.play_round()
    await event.games()
    await club.wait(HOUR)
    await club.wait(HOUR)
    (end,) = event.told("is over")
    assert [end.text.count(medal) for medal in "🥇🥈🥉"] == [0, 2, 2]


async def test_going_away_and_coming_back_does_not_restart_a_claim(club, event):
    await event.create("tritium", 2, clock="1d")
    ((_, (_, waiting)),) = await event.start()
    await club.wait(DAY)
    for _ in range(2):
        assert not event.told("is over")
        for days in (1, 0):
            await club.slash(waiting, "away", days=days)
        await club.wait(0.6 * DAY)
    assert event.told("is over")


async def test_messages_follow_the_servers_language_as_it_is_now(club, event):
    await event.create("tritium", 2)
    await club.slash(club.boss, "server", language="fr")
    await event.start()
    assert event.told("début de la ronde 1") and "ronde 1" in event.post.text
    await club.slash(club.boss, "server", language="auto")
    assert "is over" in (await event.play_out()).text


async def test_a_shared_first_place_is_the_same_in_words_and_pictures(club, event):
    await event.create("tricouleur", 2, rounds=1)
    ((thread, players),) = await event.start()
    await club.pass_out(players, thread)
    standings = await event.manage("standings")
    assert event.podium.text.count("🥇") == standings.text.count("`  1`") == 2
    assert "2" not in standings.alt.replace("P02", "").replace("=2", "")


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
async def test_a_round_says_who_rests(club, event, system):
    await event.create("tritium", 3, format=system)
    ((_, players),) = await event.start()
    (resting,) = (player for player in event.players if player not in players)
    assert f"Resting: {resting.name}" in event.told("round 1 begins")[0].text


async def test_one_point_is_singular_and_tritium_has_no_draw_to_rule(club, event):
    await event.create("tritium", 2)
    await event.start()
    assert "has no draws" in (await event.manage("result", table=1, outcome="draw")).text
    alt = (await event.play_out()).alt
    assert "1 pt" in alt and "1 pts" not in alt and "0 pts" in alt
