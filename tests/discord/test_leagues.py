import re

import pytest

from bot.host.competitions.leagues.rules import BREAK, GATHERING
from bot.host.matches.threads import UNHURRIED_PACE
from tests.support.club import DAY, HOUR


def table(post):
    """(name, points) from the top."""
    return re.findall(r"` ?\d+` (.+?) · \*\*(.+?)\*\*", post.text)


async def first_move(club, thread, player):
    await club.move(player, (await club.offered(player, channel=thread))[0], thread)


async def test_two_seasons_with_no_organiser(club, league):
    await league.create("tritium", 2, division=3)
    assert "once there are 3 players" in (await league.standings()).text
    await club.wait(30 * DAY)
    for name in "P03", "P04", "P05", "P06":
        joined = await league.join(club.person(name))
    assert "from season 1" in joined.text and len(league.told("Season 1 starts <t:")) == 1
    games = await league.start()
    assert len(games) == 6 and "6 players, in 2 divisions" in league.told("season 1 begins")[0].text
    assert games[0][0].name.startswith("S1 D1 · ")
    own = await league.standings(league.players[4])
    assert "Division 2 of 2" in own.text and own.text.count("<#") == 2 and own.pictures

    await club.restart(down_for=HOUR)
    newcomer = club.person("New")
    assert "from season 2" in (await league.join(newcomer)).text
    await league.play_round()
    over = league.podium
    assert over.pings == {player.id for player in league.players[:3]}
    assert "**Division 2** · 🥇▲ P04" in over.text and "Season 2 starts" in over.text
    await club.wait(BREAK)
    assert [name for name, _ in table(await league.standings())] == ["P01", "P02", "P04"]
    assert [name for name, _ in table(await league.standings(newcomer))] == [
        "P03",
        "P05",
        "P06",
        "New",
    ]
    past = await club.click(club.ada, await league.standings(club.ada), "Season 1")
    assert table(past) == [("P01", "2"), ("P02", "1"), ("P03", "0")] and "Final places" in past.text
    profile = (await club.slash(league.players[3], "profile")).text
    assert (
        "Season 2 · Division 1 · in play" in profile
        and "Season 1 · Division 2 · place 1" in profile
    )
    assert "🥇 **Premier** · Season 1 · Division 2" in profile


async def test_trihex_seats_everyone_with_everyone(club, league):
    await league.create("trihex", 5)
    games = await league.start()
    met = {(a.id, b.id) for _, players in games for a in players for b in players}
    assert len(met) == 25 and {len(players) for _, players in games} == {3}
    await league.play_round()
    assert league.podium.text.count("<@") == 3
    assert table(await league.standings())[0][0] == "P01"


async def test_an_unfinished_game_goes_to_whoever_used_least_time_away_included(club, league):
    await league.create("tritium", 3, clock="30d", season_days=14, away_days=30)
    games, traveller = await league.start(), league.players[0]
    for thread, (first, second) in games:
        await first_move(club, thread, first)
        await first_move(club, thread, second)
        if traveller is second:
            await first_move(club, thread, first)
    await club.slash(traveller, "away", days=20)  # on turn in both games, with the clock stopped
    await club.wait(8 * DAY)
    assert len(league.told("Season 1 ends <t:")) == 2  # as it begins, and a week before
    thread, (slow, quick) = next(game for game in games if traveller not in game[1])
    await first_move(club, thread, slow)  # after eight days, which leaves the other six
    await club.wait(6 * DAY)
    shown = await league.standings()
    assert table(shown) == [(quick.name, "2"), (slow.name, "1"), ("P01", "0")]
    assert "3 games were unfinished" in shown.text and "by time used" in club.last(thread).text
    await club.resign(quick, thread)
    assert table(await league.standings()) == table(shown)


async def test_whoever_never_played_scores_nothing_and_is_not_entered_again(club, league):
    await league.create("tritium", 5)
    games, absent = await league.start(), league.players[:2]
    for thread, players in games:
        if set(players).isdisjoint(absent):
            await league.decide(thread, players)
        elif players[0] not in absent:
            await first_move(club, thread, players[0])
    await club.wait(3 * DAY + HOUR)
    said = league.podium.text.partition("you made no move")[0].splitlines()[-1]
    assert all(player.mention in said for player in absent)
    assert table(await league.standings())[-2:] == [("P01", "0"), ("P02", "0")]
    await club.wait(BREAK)
    assert [name for name, _ in table(await league.standings())] == ["P03", "P04", "P05"]
    assert "from season 3" in (await club.slash(absent[0], "league join")).text


@pytest.mark.parametrize("how", ["leaves", "is forgotten", "is removed", "is banned"])
async def test_someone_goes_in_mid_season(club, league, how):
    await league.create("tritium", 4)
    games, gone = await league.start(), league.players[0]
    await league.decide(*next(game for game in games if gone in game[1]))
    if how == "is removed":
        question = await club.choose(club.boss, await league.panel(), "ask-remove", gone)
        await club.confirm(club.boss, question)
        assert "in 30 days" in (await club.slash(gone, "league join")).text
    elif how == "is banned":
        await club.confirm(club.boss, await club.slash(club.boss, "moderate ban", player=gone))
    else:
        await club.confirm(
            gone, await club.slash(gone, "league leave" if how == "leaves" else "forget")
        )
    await league.play_round()
    name, points = table(await league.standings())[-1 if how in ("is removed", "is banned") else 2]
    assert name == ("P01" if how in ("leaves", "is removed") else "Former player")
    assert points == ("0" if how in ("is removed", "is banned") else "1")
    await club.wait(BREAK)
    assert len(await league.games()) == 3


async def test_nobody_wins_a_medal_without_a_move(club, league):
    await league.create("trihex", 3)
    ((_, (*late, third)),) = await league.start()
    for _ in late:
        await club.wait(3 * DAY + HOUR)
    over = club.last()
    assert "is over" in over.text and "🥇" not in over.text
    assert [p.mention in over.text for p in (*late, third)] == [
        True,
        True,
        False,
    ]  # who had no turn


@pytest.mark.parametrize(("days", "dropped"), [(1, False), (8, True)])
async def test_someone_who_sits_on_turn_is_dropped_only_after_a_fair_chance(
    club, league, days, dropped
):
    await league.create("trihex", 3, clock="30d")
    ((thread, (first, second, _)),) = await league.start()
    await first_move(club, thread, first)
    await club.wait(days * DAY)
    await league.manage("End the season now")
    assert league.podium.pings == {first.id} and (second.mention in league.podium.text) == dropped


async def test_a_season_with_no_move_changes_nobodys_division(club, league):
    await league.create("tritium", 6, division=3)
    await league.manage("Start the season now")
    await league.manage("End the season now")
    assert "▼" not in club.last().text and "time used" not in (await league.standings()).text
    await club.wait(BREAK)
    assert [name for name, _ in table(await league.standings())] == ["P01", "P02", "P03"]


async def test_a_season_stands_still_while_it_has_no_channel(club, league):
    await league.create("tritium", 3)
    await league.start()
    club.env.backend.delete_channel(club.channel.id)
    club.channel = club.guild.create_text_channel("new")
    for wait in 0, 90 * DAY:
        await club.wait(wait)
    league.post = await league.standings()
    assert "cannot make threads" in league.post.text
    await club.click(club.boss, await league.panel(), "Move it to this channel")
    assert len(await league.games()) == 3
    assert 59 * DAY < (await league.standings()).deadline - club.time < 60 * DAY


async def test_a_season_goes_on_once_no_game_waits_for_a_thread(club, league):
    await league.create("tritium", 4, clock="30d", season_days=14)
    await league.manage("Start the season now")

    async def waiting():
        live = await club.host.read.matches.in_guild(club.guild.id, "live")
        return [match for match in live if not match.channel_id]

    while len(await waiting()) > 1:
        await club.wait(UNHURRIED_PACE)
    club.deny(club.channel, create_public_threads=True)
    await club.wait(60)
    assert "cannot make threads" in (await league.standings()).text
    (last,) = await waiting()
    leaver = next(each for each in league.players if last.seat_of(each.id))
    await club.confirm(leaver, await club.slash(leaver, "league leave"))
    await club.wait(15 * DAY)
    assert (await club.host.read.leagues.get(1)).phase == "waiting"


async def test_a_season_that_is_ended_while_held_up_says_when_the_next_starts(club, league):
    await league.create("tritium", 3)
    await league.manage("Start the season now")
    club.deny(club.channel, create_public_threads=True)
    await club.wait(60)
    await league.manage("End the season now")
    await club.wait(60)
    ended = await club.host.read.leagues.get(1)
    assert (ended.phase, ended.blocked_at) == ("waiting", None)


async def test_an_organisers_buttons(club, league):
    await league.create("tritium", 2)
    assert "Start the season now" not in (await league.panel(club.ada)).labels
    assert "It takes 3 players" in (await league.manage("Start the season now")).text
    await league.join(club.ada)
    await league.manage("Start the season now")
    await league.games()
    await club.slash(club.boss, "server", abort=1)
    assert len(await league.games()) == 3  # the aborted one starts again
    await league.decide(*(await league.games())[0])
    await league.manage("End the season now")
    assert "Season 1 of **Premier** is over" in club.last().text and not await league.games()
    await league.manage("Close the league")
    await club.wait(30 * DAY)
    assert "is closed" in (await club.slash(club.ben, "league join")).text
    assert "Final places" in (await league.standings()).text and not await league.games()


async def test_a_season_waits_for_its_channel_and_for_enough_players(club, league):
    await league.create("tritium", 3)
    await club.confirm(league.players[0], await club.slash(league.players[0], "league leave"))
    assert "starts <t:" in club.last().text  # or joining and leaving would fill the channel
    await club.wait(GATHERING)
    assert "once there are 3 players" in club.last().text
    await league.join(club.ada)
    club.env.backend.delete_channel(club.channel.id)
    club.channel = club.guild.create_text_channel("new")
    for wait in GATHERING, DAY, DAY:
        await club.wait(wait)
    (told,) = club.dms(club.boss)
    assert "its channel is gone" in told.text and not await league.games()
    league.post = await league.standings()
    await club.click(club.boss, await league.panel(), "Move it to this channel")
    assert len(await league.games()) == 3


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"clock": "10m+5s"}, "12 hours or more"),
        ({"clock": "none"}, "12 hours"),
        ({"name": "premier "}, "that name"),
    ],
)
async def test_terms_that_will_not_do(club, league, options, said):
    await league.create("tritium")
    asked = {"name": "Other", "game": "tritium"} | options
    assert said in (await club.slash(club.boss, "league create", **asked)).text
