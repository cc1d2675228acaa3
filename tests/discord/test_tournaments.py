"""Events from sign-up to podium."""

import asyncio
import io
import zipfile
from collections import Counter
from itertools import combinations

import pytest

from games import record
from tests.support.club import DAY, HOUR, MINUTE
from tests.support.event import Event


def names(games):
    return [sorted(player.name for player in players) for _, players in games]


async def test_a_16_player_swiss_with_a_no_show_an_override_and_a_restart(club, event):
    await event.create("tritium", 16, clock="1d", rated=True)
    first = await event.start()
    assert names(first)[0] == ["P01", "P09"] and len(club.channel.threads) == 8
    assert f"`  1` P01 – P09 · {first[0][0].mention}" in (await event.manage("pairings")).text
    assert all(club.last(thread).pings == {p.id for p in players} for thread, players in first)
    for thread, players in first[1:]:
        await event.decide(thread, players)
    thread, (present, absent) = first[0]
    await club.moves("o a1", players=[present], channel=thread)
    await club.wait(DAY)
    assert event.told("did not come")[0].pings == {absent.id}
    assert "?" not in (await club.slash(absent, "profile")).text  # a forfeit is unrated

    await club.restart(down_for=HOUR)
    second = await event.games()
    assert len(second) == 7 and absent not in [p for _, players in second for p in players]
    assert "You are back" in (await club.slash(absent, "tournament join")).text
    question = await event.manage("result", round=1, table=2, winner=event.players[9])
    assert "Those pairings stay" in question.text and not event.told("set the result")
    await club.click(club.boss, question, "Confirm")
    assert "table 2 in round 1" in event.told("set the result")[0].text
    assert (await club.exported(number=2)).lines[-1] == "resign 1"  # the game is left alone

    podium = await event.play_out()
    assert podium.pictures and f"🥇 {event.players[0].mention}" in podium.text
    results = await event.table("results")
    tables = {}
    for row in results:
        tables.setdefault((row["round"], row["table"]), []).append(row["name"])
    assert max(Counter(frozenset(t) for t in tables.values()).values()) == 1
    assert Counter(row["round"] for row in results) == {"1": 16, "2": 15, "3": 16, "4": 16}
    assert [row["name"] for row in results if row["overridden"] == "1"] == ["P10", "P02"]
    assert [row["action"] for row in await event.table("log")] == ["create", "start", "result"]
    standings = await club.slash(club.ada, "tournament standings")
    assert "`  1` P01 · **4**" in standings.text and standings.pictures
    assert all(word in standings.text for word in ("Buchholz", "Sonneborn", "head-to-head", "bye"))


async def test_a_7_player_knockout_with_a_no_show_an_override_and_a_restart(club, event):
    await event.create("tritium", 7, format="knockout", clock="1h")
    first = await event.start()
    assert names(first) == [["P04", "P05"], ["P02", "P07"], ["P03", "P06"]]
    for thread, players in first[1:]:
        await event.decide(thread, players)
    await club.wait(HOUR)  # P04 never makes the first move
    await club.click(event.players[4], club.last(first[0][0]), "I am here")
    await club.restart()
    second = await event.games()
    assert names(second) == [["P01", "P05"], ["P02", "P03"]]

    question = await event.manage("result", round=1, table=2, winner=event.players[3])
    assert "paired again" in question.text
    await club.click(club.boss, question, "Confirm")
    again = await event.games()
    assert names(again) == [["P02", "P03"], ["P01", "P04"]] and again[0][0].id == second[1][0].id
    assert "an earlier result was changed" in club.last(second[0][0]).text
    podium = await event.play_out()
    p = [player.mention for player in event.players]
    assert podium.text.endswith(f"🥇 {p[0]}\n🥈 {p[1]}\n🥉 {p[2]}\n🥉 {p[3]}")
    assert (await club.slash(club.ada, "tournament pairings")).pictures


async def test_a_10_player_trihex_event_with_a_no_show_an_override_and_a_restart(club, event):
    await event.create("trihex", 10, clock="1h", rounds=3)
    first = await event.start()
    assert [len(players) for _, players in first] == [3, 3, 3]
    for thread, players in first[1:]:
        await event.decide(thread, players)
    thread, (absent, *others) = first[0]
    await club.wait(HOUR)
    await event.decide(thread, others)  # the other two play on
    await club.restart()
    second = await event.games()
    met = [frozenset(pair) for t in names(first) + names(second) for pair in combinations(t, 2)]
    assert len(set(met)) == len(met) == 18
    a, b, c = second[0][1]
    await event.confirm("result", table=1, winner=c, second=b)
    podium = await event.play_out()
    assert podium.pictures
    results = await event.table("results")
    assert [(r["name"], r["points"]) for r in results if r["overridden"] == "1"] == [
        (a.name, "0.0"),
        (b.name, "1.0"),
        (c.name, "2.0"),
    ]
    assert [(r["rank"], r["points"]) for r in results if r["name"] == absent.name] == [
        ("absent", "0.0")
    ]
    assert [(r["name"], r["points"]) for r in results if r["game"] == "bye"] == [("P10", "1.0")]


async def test_a_trihex_knockout_fills_its_final_with_a_runner_up(club, event):
    await event.create("trihex", 6, format="knockout")
    await event.start()
    assert names(await event.play_round()) == [["P01", "P04", "P05"], ["P02", "P03", "P06"]]
    assert names(await event.play_round()) == [["P01", "P02", "P03"]]
    assert event.podium.pings == {player.id for player in event.players[:3]}


async def test_a_drawn_knockout_game_is_replayed_twice_and_then_the_higher_seed_goes_on(
    club, event
):
    await event.create("tricouleur", 2, format="knockout")
    await event.start()
    firsts = []
    while games := await event.games():
        ((thread, players),) = games
        firsts.append(players[0].name)
        await club.pass_out(players, thread)
    assert firsts == ["P01", "P02", "P01"] and f"🥇 {event.players[0].mention}" in event.podium.text


@pytest.mark.parametrize(
    ("game", "at_once", "open_games"), [("tritium", True, 6), ("trihex", False, 1)]
)
async def test_a_round_robin_survives_a_withdrawal(club, event, game, at_once, open_games):
    await event.create(game, 4, format="round-robin", at_once=at_once)
    games = await event.start()
    assert len(games) == open_games
    thread, players = games[0]
    await event.decide(thread, players)
    leaver = min(players, key=event.players.index)
    await club.click(leaver, await club.slash(leaver, "tournament leave"), "Confirm")
    await event.play_out()
    own = [row["rank"] for row in await event.table("results") if row["name"] == leaver.name]
    assert own[0] == "1" and set(own[1:]) == {"absent"}
    assert "withdrawn" in (await club.slash(club.ada, "tournament standings")).text


async def test_a_double_no_show_scores_for_neither_and_withdraws_both(club, event):
    await event.create("tritium", 4, clock="1h")
    (thread, absent), other = await event.start()
    await event.decide(*other)
    await club.wait(HOUR)
    assert club.last(thread).pings == {absent[1].id}
    assert "left waiting" in (await club.click(absent[0], club.last(thread), "I am here")).text
    await club.wait(HOUR)
    rows = {row["name"]: row for row in await event.table("standings")}
    assert [(rows[p.name]["points"], rows[p.name]["status"]) for p in absent] == [
        ("0.0", "no-show")
    ] * 2
    assert names(await event.games()) == names([other])


async def test_the_sign_up_has_a_waiting_list_a_check_in_and_starts_by_itself(club, event):
    await event.create("tritium", 3, capacity=3, start="in 3h", check_in=True)
    assert event.post.labels[:3] == ["Join", "Leave", "Check in"]
    assert "waiting list" in (await event.join(club.ada)).text
    await event.join(club.ben)
    await club.click(event.players[0], event.post, "Leave")
    assert event.told("a place has opened")[0].pings == {club.ada.id}
    assert "3 of 3**\nP02, P03, Ada\n**Waiting list: 1**\nBen" in event.post.text
    await club.wait(2 * HOUR)
    assert len(event.told("Check in now")[0].pings) == 4
    for player in (event.players[1], club.ben):
        await club.click(player, event.post, "Check in")
    assert "P02 ✓" in event.post.text
    await club.wait(HOUR)
    assert names(await event.games()) == [["Ben", "P02"]] and "round 1" in event.post.text


async def test_too_few_entrants_put_off_the_start(club, event):
    await event.create("trihex", 2, start="in 1h")
    assert "It takes 3 players" in (await event.manage("start")).text
    await club.wait(HOUR)
    assert event.told("too few")[0].pings == {club.boss.id} and "Join" in event.post.labels


async def test_seeding_follows_ratings_and_late_entry_ends_at_halfway(club, event):
    await event.create("tritium", 4, format="swiss", rounds=2)
    last = event.players[-1]
    await club.start("tritium", last, club.ada, rated=True)
    await event.decide(club.channel, [last, club.ada], [last, club.ada])
    await event.start()
    assert "from its next round" in (await event.join(club.ben)).text
    await event.play_round()
    assert "Entries are closed" in (await club.slash(club.cleo, "tournament join")).text
    seeds = {row["name"]: row["seed"] for row in await event.table("standings")}
    assert seeds == {"P04": "1", "P01": "2", "P02": "3", "P03": "4", "Ben": "5"}


async def test_managing_needs_the_permission_or_the_role_and_is_announced(club, event):
    await event.create("tritium", 3)
    for command in ("start", "cancel"):
        assert "organiser role" in (await club.slash(club.ada, f"tournament {command}")).text
    role = club.guild.create_role("Organisers")
    await club.slash(club.boss, "server", organiser_role=role)
    deputy = club.person("Deputy", roles=[role])
    await club.slash(deputy, "tournament remove", player=event.players[2])
    assert event.told(f"{deputy.mention} removed {event.players[2].mention}")
    assert "has removed you" in (await club.slash(event.players[2], "tournament join")).text
    ((thread, _),) = await event.start()
    await club.click(deputy, await club.slash(deputy, "tournament cancel"), "Confirm")
    assert "tournament was cancelled" in club.last(thread).text and "cancelled" in event.post.text
    assert await event.games() == []


async def test_without_threads_the_event_waits_and_no_clock_runs(club, event):
    await event.create("tritium", 4, clock="1h")
    club.deny(club.channel, create_public_threads=True)
    await event.manage("start")
    for _ in range(3):
        await club.wait(DAY)
    (plea,) = event.told("is waiting")
    assert "**Create Public Threads**" in plea.text and plea.pings == {club.boss.id}
    assert not any(request.path.endswith("/threads") for request in club.env.http_requests)
    club.deny(club.channel)
    games = await event.games()
    assert len(games) == 2 and club.last(games[1][0]).deadline == club.time + HOUR


async def test_threads_are_paced_and_a_crash_after_making_one_does_not_double_it(
    club, event, monkeypatch
):
    await event.create("tritium", 6)
    await event.manage("start")
    assert len(club.channel.threads) == 1

    async def crash(*_):
        club.bot.jobs._open = False
        raise asyncio.CancelledError

    with monkeypatch.context() as patched:
        patched.setattr("bot.host.competitions.tournaments.organising.set_blocked", crash)
        await club.wait(2)
    assert len(club.channel.threads) == 2 and club.public(club.channel.threads[1]) == []
    await club.restart()
    assert len(await event.games()) == len(club.channel.threads) == 3


async def test_a_deleted_thread_is_made_again_with_its_game(club, event):
    await event.create("tritium", 2)
    ((thread, players),) = await event.start()
    await club.moves("o a1", players=players, channel=thread)
    club.env.inject_error("*", f"/channels/{thread.id}/*", status=404, code=10003, times=None)
    await club.wait(3 * DAY - HOUR)
    ((new, _),) = await event.games()
    assert new.id != thread.id and (await club.exported(new)).lines == ["orange-a1"]


async def test_several_events_run_in_one_server(club, event):
    await event.create("tritium", 2, name="Spring")
    await Event(club).create("trihex", name="Summer")
    assert "Several tournaments" in (await club.slash(club.ada, "tournament join")).text
    assert "**Summer**" in (await club.slash(club.ada, "tournament join", tournament="summer")).text
    (choice,) = await club.ada.autocomplete(club.channel, "tournament join", "tournament", "spr")
    assert (
        "**Spring**"
        in (await club.slash(club.ada, "tournament join", tournament=choice["value"])).text
    )
    assert len((await club.slash(club.ada, "tournament list")).text.splitlines()) == 2


@pytest.mark.parametrize("name", ["@everyone", "=1+1"])
async def test_an_events_name_stays_text(club, event, name):
    await event.create("tritium", 1, name=name)
    await event.join(club.person("rogue", nick="+cmd|' /C calc'!A0"))
    await event.start()
    await event.play_out()
    assert all("@everyone" not in post.text for post in club.posts())
    rows = await event.table("standings")
    assert (rows[1]["tournament"], rows[1]["name"]) == (f"'{name}", "'+cmd|' /C calc'!A0")
    archive = zipfile.ZipFile(io.BytesIO((await event.manage("export")).files["games.zip"]))
    assert record.read(archive.read("tritium-1.txt")).replay().outcome.ranks == (1, 2)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"clock": "none"}, "need a clock"),
        ({"format": "round-robin", "capacity": 17}, "from 2 to 16"),
        ({"format": "knockout", "rounds": 3}, "only for a Swiss"),
        ({"start": "tomorrow-ish"}, "cannot read that time"),
        ({"size": 12}, "is one of"),
    ],
)
async def test_a_bad_plan_is_explained(club, event, options, expected):
    assert expected in (await event.manage("create", name="Cup", game="tritium", **options)).text
    assert club.public() == []


async def test_one_thread_is_made_for_a_game_while_nothing_can_be_saved(club, event):
    await event.create("tritium", 4)
    await event.manage("start")
    with club.locked_database():
        await club.wait(10)
        await club.wait(10)
    assert len(await event.games()) == len(club.channel.threads) == 2


@pytest.mark.parametrize("outage", ["restart", "lose_gateway"])
async def test_an_outage_during_check_in_puts_off_the_start(club, event, outage):
    await event.create("tritium", 3, start="in 1h", check_in=True)
    for player in event.players[:2]:
        await club.click(player, event.post, "Check in")
    await getattr(club, outage)(down_for=2 * HOUR)
    assert event.post.deadline == club.time + 15 * MINUTE
    await club.click(event.players[2], event.post, "Check in")
    await club.wait(15 * MINUTE)
    assert len(await event.table("standings")) == 3 and len(await event.games()) == 1


@pytest.mark.parametrize("leaves_first", [True, False])
async def test_a_forfeit_waits_to_be_claimed_by_someone_who_is_away(club, event, leaves_first):
    await event.create("tritium", 2, clock="1d")
    ((thread, (_, traveller)),) = await event.start()
    await club.wait(0 if leaves_first else DAY)
    await club.slash(traveller, "away", days=10)
    await club.wait(DAY)
    await club.wait(8 * DAY)
    await club.click(traveller, club.last(thread), "I am here")
    assert event.podium.text.endswith(f"is over\n🥇 {traveller.mention}")


async def test_a_finalist_who_withdraws_before_the_final_comes_second(club, event):
    await event.create("tritium", 4, format="knockout")
    first, second = await event.start()
    await event.decide(*first)
    leaver = event.players[0]
    await club.click(leaver, await club.slash(leaver, "tournament leave"), "Confirm")
    await event.decide(*second)
    p = [player.mention for player in event.players]
    assert event.podium.text.endswith(f"🥇 {p[1]}\n🥈 {p[0]}\n🥉 {p[2]}\n🥉 {p[3]}")


async def test_someone_removed_is_listed_last_and_wins_no_medal(club, event):
    await event.create("tritium", 3, format="round-robin", at_once=True)
    *decided, last = sorted(await event.start(), key=lambda game: names([game]))
    for game in decided:
        await event.decide(*game)
    await event.manage("remove", player=event.players[0])
    await event.decide(*last)
    assert event.podium.text.endswith("🥇 {1.mention}\n🥈 {2.mention}".format(*event.players))
    bottom = (await event.table("standings"))[-1]
    assert (bottom["place"], bottom["name"], bottom["points"]) == ("3", "P01", "2.0")


async def test_an_event_that_nobody_came_to_has_no_podium(club, event):
    await event.create("tritium", 2, clock="1h")
    await event.start()
    await club.wait(HOUR)
    await club.wait(HOUR)
    (end,) = event.told("is over")
    assert "🥇" not in end.text and not end.pictures and not end.pings


async def test_the_standings_after_a_round_leave_out_the_next_rounds_bye(club, event):
    await event.create("tritium", 3, rounds=2)
    await event.start()
    await event.play_round()
    (standings,) = event.told("Buchholz")
    assert "P02 · **0**" in standings.text
    assert "P02 · **1**" in (await club.slash(club.ada, "tournament standings")).text


@pytest.mark.parametrize(("clock", "window", "days"), [("1h", HOUR, 5), ("1d", DAY, 0)])
async def test_an_away_that_pauses_nothing_does_not_prolong_a_claim(
    club, event, clock, window, days
):
    await event.create("tritium", 2, clock=clock)
    ((_, (_, waiting)),) = await event.start()
    await club.wait(window)
    await club.wait(window / 2)
    await club.slash(waiting, "away", days=days)
    await club.wait(window / 2)
    assert event.told("is over")
