"""Time: deadlines, reminders, outages and being away."""

from tests.support.club import DAY, HOUR, MINUTE, PAUSE


async def test_a_week_long_match_with_a_reminder_a_restart_an_outage_and_a_timeout(club):
    board = await club.start("tritium", rated=True)
    assert board.deadline == club.time - PAUSE + 3 * DAY
    for player, text in ((club.ada, "o a1"), (club.ben, "o a2"), (club.ada, "f a1")):
        await club.wait(DAY)
        board = await club.move(player, text)
    await club.restart()

    await club.wait(2 * DAY + 11 * HOUR)
    assert club.last().id == board.id
    await club.wait(HOUR)
    reminder = club.last()
    assert "⏰" in reminder.text and reminder.pings == {club.ben.id}
    assert 0 <= reminder.deadline - board.deadline <= 5

    await club.restart(down_for=DAY)  # the deadline passes while the bot is down
    await club.wait(11 * HOUR)
    assert club.last().id == reminder.id
    await club.wait(HOUR + MINUTE)
    result = club.last()
    assert f"{club.ada.mention} wins on time" in result.text
    assert result.pings == {club.ada.id, club.ben.id} and "(+105)" in result.text
    assert (await club.exported()).lines[-1] == "timeout 2"


async def test_time_without_the_gateway_is_given_back(club):
    await club.start("tritium", clock="10m")
    deadline = (await club.moves("o a1", "o a2")).deadline
    await club.wait(5 * MINUTE)
    await club.lose_gateway(HOUR)
    assert (await club.slash(club.ada, "board")).deadline == deadline + HOUR
    await club.lose_gateway(MINUTE)
    assert club.last().deadline == deadline + HOUR + MINUTE  # corrected where it stands


async def test_a_bank_keeps_what_is_left_and_gains_the_increment(club):
    await club.start("tritium", clock="10 min + 30 s")
    await club.wait(4 * MINUTE - PAUSE)
    board = await club.moves("o a1", "o a2")
    assert board.deadline - (club.time - PAUSE) == 6 * MINUTE + 30


async def test_a_game_with_no_clock_waits_for_ever(club):
    board = await club.start("tritium", clock="none")
    await club.wait(400 * DAY)
    assert "<t:" not in board.text and (await club.moves("o a1")).pictures


async def test_a_game_in_which_someone_never_moved_is_aborted_and_unrated(club):
    await club.start("tritium", rated=True)
    await club.moves("o a1")
    await club.wait(3 * DAY)
    assert "aborted" in club.last().text
    assert "aborted" in club.last().alt and "to move" not in club.last().alt
    assert "Ada" not in (await club.slash(club.ada, "leaderboard")).text
    assert (await club.exported()).headers["result"] == "aborted"


async def test_a_three_player_timeout_removes_one_colour_at_a_time(club):
    players = (club.ada, club.ben, club.cleo)
    await club.start("trihex", *players, clock="1d", rated=True, form="long")
    await club.moves("j1 i1", "a10 a9", "d1 e1", players=players)
    await club.wait(DAY)
    assert "**Ada** ran out of time" in club.last().text
    assert club.last().pings == {club.ada.id, club.ben.id}
    assert club.last().deadline == club.time + DAY
    await club.wait(DAY)
    assert f"{club.cleo.mention} wins on time" in club.last().text
    assert (await club.exported()).replay().outcome.ranks == (3, 2, 1)
    leaders = (await club.slash(club.ada, "leaderboard", game="trihex")).text
    assert leaders.index("Cleo") < leaders.index("Ben") < leaders.index("Ada")


async def test_reminders_can_be_turned_off(club):
    await club.slash(club.ada, "settings", reminders=False)
    board = await club.start("tritium")
    await club.wait(3 * DAY - HOUR)
    assert club.last().id == board.id


async def test_being_away_pauses_slow_games_only_and_opponents_see_until_when(club):
    quick = club.guild.create_text_channel("quick")
    await club.start("tritium")
    await club.moves("o a1", "o a2")
    await club.start("tritium", channel=quick, clock="1h")
    until = int(club.time + 10 * DAY)
    assert "20 away days left" in (await club.slash(club.ada, "away", days=10)).text
    assert f"is away until <t:{until}:f>" in club.last().text and not club.last().pings
    await club.wait(12 * DAY)
    assert "aborted" in club.last(quick).text
    assert (await club.moves("o a3")).pictures


async def test_a_turn_that_comes_while_away_waits_and_unused_days_come_back(club):
    await club.start("tritium")
    await club.slash(club.ben, "away", days=30)
    board = await club.moves("o a1")
    assert "clock waits until" in board.text and board.deadline > club.time + 32 * DAY
    await club.wait(5 * DAY - 2 * PAUSE)
    assert "25 away days left" in (await club.slash(club.ben, "away", days=0)).text
    assert (await club.slash(club.ben, "board")).deadline == club.time - 2 * PAUSE + 3 * DAY
    assert "at most 25 more days" in (await club.slash(club.ben, "away", days=26)).text
