"""Many games at a move or two a day: /next, DMs and the digest."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support import reference
from tests.support.club import DAY, HOUR
from tests.support.picking import pick_out, tap_out


@pytest.fixture
async def abroad(club):
    """Ada is on turn in game 1 here, with three days, and in game 2 elsewhere, with one."""
    await club.start("tritium")
    guild = club.env.create_guild("Other club")
    channel = guild.create_text_channel("play")
    await club.settle()
    ada, dan = guild.add_member(club.ada.user), club.person("Dan", guild=guild)
    await club.start("tritium", ada, dan, channel=channel, clock="1d")
    return channel


async def test_next_brings_the_most_urgent_game_and_then_offers_the_other(club):
    side = club.guild.create_text_channel("side")
    await club.start("tritium")
    await club.start("tritium", club.ada, club.cleo, channel=side, clock="1d")
    picker = await club.slash(club.ada, "next")
    assert picker.private and picker.pictures and "Tritium #2" in picker.text
    picker = await club.click(club.ada, picker, "orange-c3")
    played = await club.click(club.ada, picker, "Confirm")
    await club.wait(0)
    assert club.last(side).pings == {club.cleo.id}
    picker = await club.click(club.ada, played, "Next game (1 waiting)")
    await pick_out(club, club.ada, picker, "green-a1")
    assert (await club.exported()).lines == ["green-a1"]
    assert "No game is waiting" in (await club.slash(club.ada, "next")).text


async def test_a_whole_slow_game_is_played_from_dms_across_a_restart(club):
    played, players = reference.games("tritium")[0], (club.ada, club.ben)
    for player in players:
        await club.dm(player, "settings", pings="dm", confirm=False)
    await club.start("tritium", **played["options"])
    for number, (seat, move) in enumerate(reference.turns(played)):
        await (club.restart(down_for=HOUR) if number == 5 else club.wait(0))
        board = club.dms(players[seat])[-1]
        assert board.pictures and not club.last().pings
        await tap_out(club, players[seat], board, move)
    await club.wait(0)
    assert list((await club.exported()).replay().outcome.ranks) == played["ranks"]
    assert "🏆" in club.last().text and club.last().pictures
    assert not any("Move" in post.labels for player in players for post in club.dms(player))


async def test_a_dm_reaches_every_server_and_asks_which_game(club, abroad):
    listed = (await club.dm(club.ada, "games")).text
    assert "#1" in listed and "#2" in listed
    assert "Tritium #2" in (await club.dm(club.ada, "next")).text
    question = await club.dm(club.ada, "board")
    assert (await club.click(club.ada, question, "Tritium #2 · Dan")).pictures
    question = await club.dm(club.ada, "move", move="o c3")
    assert [o["description"] for o in question.options.values()] == ["Other club", "Hex club"]
    picker = await club.click(club.ada, question, "Tritium #2 · Dan")
    await club.click(club.ada, picker, "Confirm")
    await club.dm(club.ada, "move", move="g a1")  # only one waits now
    await club.wait(0)
    assert "c3" in club.last(abroad).text and "a1" in club.last().text


async def test_a_move_in_a_dm_can_name_its_game_but_not_a_strangers(club, abroad):
    assert "no game #2" in (await club.dm(club.ben, "move", move="#2 o c3")).text
    assert "any of the 2 games" in (await club.dm(club.ada, "move", move="o z9")).text
    await club.dm(club.ada, "move", move="#1 o c3")
    assert (await club.exported()).lines == ["orange-c3"]


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("help", "/games"),
        ("settings", "Your settings"),
        ("away", "30 away days"),
        ("leaderboard", "needs a server"),
        ("tournament list", "needs a server"),
    ],
)
async def test_a_command_in_a_dm_works_or_says_that_it_needs_a_server(club, command, said):
    options = {"game": "tritium"} if command == "leaderboard" else {}
    assert said in (await club.dm(club.ada, command, **options)).text


async def test_the_computer_is_played_wholly_in_a_dm(club):
    assert "only the computer" in (await club.dm(club.ada, "play", game="tritium")).text
    assert (await club.dm(club.ada, "rules", game="tritium")).pictures
    await club.dm(club.ada, "play", game="tritium", computer="easy", first="me", size=4)
    while (match := await club.host.read.matches.get(1)).status == "live":
        move = (await club.host.position(match)).state.legal_moves()[0]
        await club.dm(club.ada, "move", move=move)
        await club.wait(5)
    assert "🏆" in club.dms(club.ada)[-1].text and not club.posts()


async def test_a_digest_takes_the_place_of_pings(club, abroad):
    await club.slash(club.ben, "settings", pings="digest")
    assert not (await club.move(club.ada, "o c3")).pings
    await club.wait(DAY - HOUR)
    assert not club.dms(club.ben)
    await club.wait(HOUR)
    (digest,) = club.dms(club.ben)
    assert "Waiting for you" in digest.text and "Tritium #1" in digest.text
    await pick_out(
        club, club.ben, await club.click(club.ben, digest, "Play the most urgent"), "green-a1"
    )
    sent = len(club.dms(club.ben))
    await club.wait(DAY)
    assert len(club.dms(club.ben)) == sent  # nothing waits, so nothing is said


async def test_a_game_that_could_be_lost_between_two_digests_still_pings(club):
    await club.slash(club.ben, "settings", pings="digest")
    await club.start("tritium", clock="1d")
    assert (await club.move(club.ada, "o c3")).pings == {club.ben.id}


async def test_next_can_skip_round_every_game_and_has_the_boards_buttons(club):
    for game, clock in ("tritium", "1d"), ("tricouleur", "2d"), ("tritium", "3d"):
        await club.start(game, clock=clock, size=7)
    picker = await club.dm(club.ada, "next")
    for number in 1, 2, 3, 1:
        assert f"#{number}]" in picker.text and {"Type", "Explore", "Skip"} <= set(picker.labels)
        picker = await club.click(club.ada, picker, "Skip")
    assert "Tricouleur #2" in (await club.click(club.ada, picker, "Explore")).text


async def test_a_move_by_dm_shows_the_planned_reply_to_it(club):
    await club.slash(club.ada, "settings", pings="digest")
    await club.start("tritium")
    await club.slash(club.ben, "plan", line="o a1; o a2")
    answer = await club.dm(club.ada, "move", move="o a1")
    assert "`a2`" in answer.text and answer.pictures and "Move" in answer.labels


async def test_a_draw_offer_waits_through_a_planned_reply(club):
    await club.start("tricouleur")
    await club.slash(club.ben, "plan", line="o2 o3; o7 o6, pass")
    offer = await club.slash(club.ada, "draw")
    await club.move(club.ada, "o2 o3")
    assert (await club.exported()).lines[1:]
    assert "agreement" in (await club.click(club.ben, offer, "Accept")).text


@pytest.mark.parametrize("whose", ["server", "settings"])
@pytest.mark.parametrize("hour", [7, 1])  # in Paris, 02:05 does not exist on one of these days
async def test_a_digest_keeps_its_local_hour(club, whose, hour):
    await club.slash(club.boss if whose == "server" else club.ada, whose, timezone="Paris")
    await club.wait(datetime(2027, 3, 26, hour, 5, tzinfo=UTC).timestamp() - club.time)
    await club.slash(club.ada, "settings", pings="digest")
    for days in 1, 1, 1, 220:
        await club.wait(days * DAY)
        due = (await club.host.read.people.get(club.ada.id)).digest_at
        local = datetime.fromtimestamp(due, ZoneInfo("Europe/Paris"))
        assert (local.hour, local.minute) == (hour + 1, 5) or (local.day, hour) == (28, 1)
        assert 0 < due - club.time <= DAY + 3600


async def test_a_draft_that_is_said_to_be_dropped_is_not_played(club):
    await club.start("tricouleur")
    await club.move(club.ada, "o2 o3")
    await club.move(club.ben, "o7 o6")
    stale = await club.dm(club.ben, "move", move="o7 o6")
    stale.message.components[-1]["components"][0]["custom_id"] = "pick:1:2:pass:"
    assert "no part of this turn" in (await club.click(club.ben, stale, stale.labels[0])).text
    await club.move(club.ben, "pass")
    assert (await club.exported()).lines == ["o2-o3", "pass"]


async def test_a_finished_game_says_why_it_has_no_hint_and_no_abort(club):
    await club.start("tritium", club.ada, computer="beginner")
    await club.resign(club.ada)
    assert "use `/review`" in (await club.slash(club.ada, "hint")).text
    assert "nothing to abort" in (await club.slash(club.boss, "server", abort=1)).text
