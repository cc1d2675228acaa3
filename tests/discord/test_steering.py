"""An organiser's controls: pauses, breaks, holds, edits, the field and the tables."""

from datetime import UTC, datetime

import pytest

from tests.support.club import DAY, HOUR, MINUTE, PAUSE


async def bank(club, match_id=1):
    match = await club.host.read.matches.get(match_id)
    return match.deadline - club.time if match.deadline else match.on_turn.bank


async def statuses(event):
    return {row["status"] for row in await event.table("standings")}


async def test_a_pause_outlasts_a_restart_and_ends_with_notice_and_the_same_times(club, event):
    await event.create("tritium", 4, clock="10m+0s")
    (thread, players), (empty, (_, claimant)) = await event.start()
    await club.moves("o a1", "o a2", players=players, channel=thread)
    await event.manage("extend", table=1, time="5m")
    await club.wait(10 * MINUTE)
    await club.wait(MINUTE)
    left, to_claim = await bank(club), club.last(empty).deadline - club.time
    board = next(post for post in club.public(thread) if "Move" in post.labels)
    await event.manage("pause")
    await club.wait(1)
    assert club.last(thread).pings == {p.id for p in players} and "paused" in board.text
    assert "is paused" in (await club.move(players[0], "o a3", thread)).text
    await club.wait(HOUR)
    await club.restart(down_for=HOUR)
    await club.wait(HOUR)
    assert "Paused" in event.post.text and "left" in (await event.manage("overview")).text

    await event.manage("resume")
    assert "play resumes" in club.last(thread).text
    assert not (await club.host.read.matches.get(1)).deadline
    await club.wait(2 * MINUTE)
    assert club.last(thread).deadline - club.time == pytest.approx(left, abs=1)
    assert club.last(thread).pings == {p.id for p in players}
    assert club.last(empty).deadline - club.time == pytest.approx(to_claim, abs=1)
    assert "wins by forfeit" in (await club.click(claimant, club.last(empty), "I am here")).text
    assert not any(post.labels == ["I am here"] for post in club.public(empty))


async def test_no_round_is_paired_and_no_new_board_is_timed_in_a_pause(club, event):
    await event.create("tritium", 4, clock="2m")
    await event.manage("start")
    await event.manage("pause")  # the second table has no thread yet
    games = await event.games()
    await club.wait(HOUR)
    assert "paused the tournament" in club.last(games[1][0]).text
    for thread, players in games:
        await club.resign(players[1], thread)
    assert not await event.games() and "already" in (await event.manage("pause")).text
    await event.manage("resume", minutes=0)
    assert len(await event.games()) == 2


async def test_a_break_parts_the_rounds_but_does_not_keep_the_podium_waiting(club, event):
    await event.create("tritium", 4, clock="1h", breaks="10 min")
    await event.start()
    await event.play_round()
    (notice,) = event.told("☕ **Cup**: round 2 begins")
    await event.join(club.ada)  # in time for round 2
    await club.restart()
    await club.wait(notice.deadline - club.time - 1)
    assert not await event.games()
    await club.wait(1)
    await event.play_round()
    assert event.podium and len(event.told("Buchholz")) == 1
    assert "Ada" in [row["name"] for row in await event.table("results")]


async def test_a_round_can_wait_for_the_organisers_word(club, event):
    await event.create("tritium", 4, manual=True)
    await event.start()
    await event.play_round()
    await club.wait(30 * DAY)
    (call,) = event.told("waits for your word")
    assert call.pings == {club.boss.id} and not await event.games()
    assert "organiser role" in (await club.click(club.ada, call, "Begin round 2")).text
    await club.click(club.boss, call, "Begin round 2")
    assert len(await event.games()) == 2 and not call.labels


async def dinner(club, event):
    """Of six players, two play and four never come."""
    await event.create("tritium", 6, clock="5m")
    played, *_ = await event.start()
    await event.decide(*played)
    for _ in range(4):
        await club.wait(3 * MINUTE)
    (question,) = event.told("4 of the 6 players")
    assert question.pings == {club.boss.id} and await statuses(event) == {"in"}
    assert not await event.games() and not event.told("is withdrawn")
    return question


async def test_an_event_holds_when_most_are_absent_and_the_round_is_played_again(club, event):
    question = await dinner(club, event)
    await club.restart()
    await club.click(club.boss, question, "Play the round again")
    assert len(await event.play_round()) == 2 and not question.labels
    first = [row["rank"] for row in await event.table("results") if row["round"] == "1"]
    assert sorted(first) == list("111222") and await statuses(event) == {"in"}


@pytest.mark.parametrize("answered", [True, False])
async def test_a_held_event_goes_on_when_told_to_or_in_the_end_by_itself(club, event, answered):
    await dinner(club, event)
    if answered:
        await club.click(club.boss, await event.manage("resume"), "Go on without them")
    else:
        await club.wait(DAY)
    assert len(event.told("is withdrawn")) == 4 and len(await event.games()) == 1


async def test_anything_can_be_edited_before_the_start_and_entrants_are_told(club, event):
    await event.create("tritium", 4, size=6, rounds=5, start="in 5h")
    changes = {"game": "trihex", "format": "round-robin", "capacity": 3, "clock": "1d"}
    await event.manage("edit", name="Shield", start="in 30 min", check_in=True, **changes)
    (news,) = event.told("changed **Shield**")
    assert news.pings == {player.id for player in event.players}
    assert "Game: Tritium → **TriHex**" in news.text and "3 days a move → **1 day" in news.text
    assert event.told("fewer places")[0].pings == {event.players[3].id}
    await event.manage("edit", capacity=4)
    assert event.told("a place has opened")[0].pings == {event.players[3].id}
    (call,) = event.told("Check in now")
    for player in event.players[1:]:
        await club.click(player, call, "Check in")
    await club.wait(30 * MINUTE)
    ((_, players),) = await event.games()
    assert set(players) == set(event.players[1:]) and not call.labels


async def test_in_play_an_edit_reaches_later_rounds_only(club, event):
    await event.create("tritium", 4, clock="1h")
    await event.start()
    assert "`game` cannot change" in (await event.manage("edit", game="trihex", name="X")).text
    assert "changes nothing" in (await event.manage("edit", clock="60 min")).text
    await event.manage("edit", clock="2h", rounds=3)
    await event.play_round()
    assert "from 2 to 20" in (await event.manage("edit", rounds=1)).text
    await event.play_out()
    matches = await club.host.read.matches.in_competition("tournament", 1)
    assert [match.clock for match in matches] == ["1h"] * 2 + ["2h"] * 4
    assert (await event.table("log"))[-1]["details"] == "clock 1h → 2h, rounds 2 → 3"


async def test_players_are_added_seeded_and_reinstated(club, event):
    await event.create("tritium", 3, capacity=3, rounds=3)
    event.players += [club.ada, club.ben]
    await event.manage("add", player=club.ada)
    assert event.told("entered")[0].pings == {club.ada.id}
    await event.manage("seed", player=event.players[0], seed=1)
    assert "Ada (1)" in (await event.manage("seed", player=club.ada, seed=1)).text
    await event.manage("seed", player=event.players[0], seed=4)
    await event.start()
    assert "Seeds are fixed" in (await event.manage("seed", player=club.ada, seed=2)).text
    await event.manage("remove", player=event.players[1])
    await event.play_round()
    assert "Entries are closed" in (await club.slash(club.ben, "tournament join")).text
    for player in (club.ben, event.players[1]):
        await event.manage("add", player=player)
    seeds = {row["seed"]: row["name"] for row in await event.table("standings")}
    assert [seeds[n] for n in "12345"] == ["Ada", "P02", "P03", "P01", "Ben"]
    assert await statuses(event) == {"in"}
    logged = [(row["action"], row["player"]) for row in await event.table("log")]
    assert logged[-3:] == [("remove", "P02"), ("add", "Ben"), ("add", "P02")]


async def test_more_time_goes_to_one_player_and_the_overview_shows_it(club, event):
    await event.create("tritium", 4, clock="1h")
    (thread, (first, _)), other = await event.start()
    await event.decide(*other)
    board = club.last(thread)
    due = board.deadline
    await club.slash(club.boss, "tournament extend", thread, time="10m", player=first)
    await club.wait(1)
    assert board.deadline == due + 10 * MINUTE and club.last(thread).pings == {first.id}
    overview = await club.slash(club.ada, "tournament overview")
    assert overview.private and overview.deadline == board.deadline
    assert "1 table is" in overview.text and "P01 has not moved yet" in overview.text
    assert overview.labels == ["Refresh"] and thread.mention in overview.text
    assert "no game on" in (await event.manage("extend", table=2, time="5m")).text
    assert "its unit" in (await event.manage("extend", table=1, time="5")).text


async def test_a_wrong_ruling_is_taken_back_and_its_game_carries_on(club, event):
    await event.create("tritium", 4, clock="1h+0s", rated=True)
    (thread, players), _ = await event.start()
    await club.moves("o a1", "o a2", players=players, channel=thread)
    await club.wait(10 * MINUTE)
    left = await bank(club) - PAUSE
    await event.confirm("result", table=1, winner=players[1])
    await club.wait(20 * MINUTE)
    await event.confirm("revert", table=1)
    assert await bank(club) == pytest.approx(left - PAUSE, abs=1)
    await club.move(players[0], "o a3", thread)
    await club.resign(players[1], thread)
    results = [(r["name"], r["rank"], r["overridden"]) for r in await event.table("results")]
    assert results[:2] == [("P01", "1", "0"), ("P03", "2", "0")]
    assert "No organiser has set" in (await event.manage("revert", table=1)).text
    ruling = (await event.table("log"))[2]["details"]
    assert ruling == "round 1, table 1, P01 (place 2), P03 (place 1)"


async def test_a_reopened_knockout_table_brings_back_its_no_show(club, event):
    await event.create("tritium", 2, format="knockout", clock="1h")
    ((thread, (first, absent)),) = await event.start()
    await club.move(first, "o a1", thread)
    await club.wait(HOUR)
    assert f"🥇 {first.mention}" in event.podium.text
    await event.confirm("reopen", table=1)
    ((again, players),) = await event.games()
    await event.decide(again, players, [absent, first])
    assert f"🥇 {absent.mention}" in event.podium.text


async def test_a_typed_start_follows_the_servers_zone_and_is_read_back(club, event):
    await club.slash(club.boss, "server", timezone="Europe/Paris")
    answer = await event.manage("create", name="Cup", game="tritium", start="5 mars à 20h")
    assert "Friday 5 March 2027, 20:00" in answer.text and "Europe/Paris, UTC+1" in answer.text
    answer = await event.manage("edit", start="2027-04-02 20:00")
    assert "Europe/Paris, UTC+2" in answer.text
    assert answer.deadline == datetime(2027, 4, 2, 18, tzinfo=UTC).timestamp()
    for typed, why in (("20h", "a delay or a time of day"), ("2027-03-28 02:30", "go forward")):
        assert why in (await event.manage("edit", start=typed)).text
    assert (await event.manage("edit", start="2h")).deadline == club.time - PAUSE + 2 * HOUR


async def test_a_podium_that_a_ruling_overturns_is_marked_as_withdrawn(club, event):
    await event.create("tritium", 2, format="knockout")
    await event.start()
    first = await event.play_out()
    await event.confirm("result", table=1, winner=event.players[1])
    assert f"🥇 <@{event.players[1].id}>" in event.podium.text
    await event.confirm("revert", table=1)
    (standing,) = event.told("🥇")
    assert f"🥇 <@{event.players[0].id}>" in standing.text
    withdrawn = event.told("is withdrawn")
    assert len(withdrawn) == 2 and withdrawn[0].id == first.id and not withdrawn[0].pictures


async def test_two_open_tournaments_of_one_name_are_told_apart(club, event):
    await event.create("tritium")
    await event.create("trihex")
    assert "#1, #2" in (await club.slash(club.ada, "tournament join", tournament="cup")).text
    await event.confirm("cancel", tournament="2")
    await club.slash(club.ada, "tournament join", tournament="cup")
    assert [each.id for each in await club.host.read.tournaments.entered_by(club.ada.id)] == [1]


async def test_the_other_organisers_are_asked_once_its_own_is_forgotten(club, event):
    role = club.guild.create_role("Organisers")
    club.roles_to_ping.add(role.id)
    await club.slash(club.boss, "server", organiser_role=role)
    await event.create("tritium", 4, manual=True)
    await event.start()
    await event.play_round()
    question = await club.slash(club.boss, "forget")
    await club.click(club.boss, question, question.labels[0])
    asked = event.told("waits for your word")[-1]
    assert asked.text.startswith(f"<@&{role.id}>, round 1")
    await club.click(club.person("Olga", roles=[role]), asked, asked.labels[0])
    assert len(await event.games()) == 2


async def test_tie_breaks_are_explained_once_and_a_sign_up_follows_the_language(club, event):
    await event.create("tritium", 4, rounds=3)
    await club.slash(club.boss, "server", language="fr")
    assert event.post.labels[0] != "Join"
    await club.slash(club.boss, "server", language="en")
    await event.start()
    await event.play_out()
    assert (len(event.told("Standings")), len(event.told("A win is 1 point"))) == (2, 1)


async def test_a_game_against_someone_forgotten_offers_no_rematch(club):
    await club.start("tritium")
    await club.moves("o a1", "o a2")
    question = await club.slash(club.ben, "forget")
    await club.click(club.ben, question, question.labels[0])
    assert "Former player" in club.last().text and "Rematch" not in club.last().labels
