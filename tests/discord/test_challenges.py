import pytest

from bot.host.matches import seating
from tests.support.club import DAY


async def test_an_invitation_pings_and_is_for_that_person_alone(club):
    challenge = await club.slash(
        club.ada, "play", game="tritium", opponent=club.ben, first="opponent"
    )
    assert challenge.pings == {club.ben.id} and challenge.labels[:3] == [
        "Accept",
        "Decline",
        "Cancel",
    ]
    assert "no seat for you" in (await club.click(club.cleo, challenge, "Accept")).text
    assert "already have a seat" in (await club.click(club.ada, challenge, "Accept")).text
    assert "Only the challenger" in (await club.click(club.ben, challenge, "Cancel")).text
    await club.restart()
    board = await club.click(club.ben, challenge, "Accept")
    assert f"{club.ben.mention}, your move as White" in board.text and board.pings == {club.ada.id}
    assert challenge.labels == []


async def test_open_seats_are_for_anyone(club):
    challenge = await club.slash(club.ada, "play", game="trihex", opponent=club.ben)
    assert "nothing to decline" in (await club.click(club.cleo, challenge, "Decline")).text
    await club.click(club.cleo, challenge, "Accept")
    assert f"{club.cleo.mention} is in" in challenge.text
    assert "no seat for you" in (await club.click(club.boss, challenge, "Accept")).text
    assert (await club.click(club.ben, challenge, "Accept")).pictures


@pytest.mark.parametrize(
    ("who", "label", "told"), [("ben", "Decline", "declined"), ("ada", "Cancel", "cancelled")]
)
async def test_a_challenge_can_be_turned_down(club, who, label, told):
    challenge = await club.slash(club.ada, "play", game="tritium", opponent=club.ben)
    await club.click(getattr(club, who), challenge, label)
    assert told in challenge.text and challenge.labels == []


@pytest.mark.parametrize(("clock", "life"), [("3d", 7 * DAY), ("10m", DAY)])
async def test_an_invitation_lapses_as_suits_its_clock_and_both_are_told(club, clock, life):
    challenge = await club.slash(club.ada, "play", game="tritium", opponent=club.ben, clock=clock)
    await club.wait(life - 10)
    assert "Accept" in challenge.labels
    await club.wait(10)
    assert "expired" in challenge.text and challenge.labels == []
    assert "has lapsed" in club.last().text and club.last().pings == {club.ada.id, club.ben.id}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"game": "tritium", "size": 9}, "In Tritium, `size` is one of: 4, 5, 6, 7."),
        ({"game": "tricouleur", "form": "short"}, "Tricouleur has no `form` option"),
        ({"game": "tritium", "opponent": "ada"}, "Nobody can take two seats"),
        ({"game": "tritium", "opponent": "ben", "opponent2": "cleo"}, "that many seats"),
        ({"game": "tritium", "opponent": "ben", "computer": "easy"}, "take every seat"),
        ({"game": "tritium", "computer": "easy", "rated": True}, "are unrated"),
        ({"game": "tritium", "clock": "soon"}, "cannot read that clock"),
    ],
)
async def test_bad_options_are_explained(club, options, expected):
    options = {k: getattr(club, v) if k.startswith("opponent") else v for k, v in options.items()}
    refusal = await club.slash(club.ada, "play", **options)
    assert refusal.private and expected in refusal.text and club.public() == []


async def test_a_busy_channel_gives_the_new_game_a_thread(club):
    await club.start("tritium")
    assert "thread of its own" in (await club.start("tricouleur", club.cleo, club.ben)).text
    (thread,) = club.channel.threads
    assert thread.name == "Tricouleur · Cleo – Ben #2"
    assert club.last(thread).pings == {club.cleo.id, club.ben.id}
    await club.moves("o2 o3", players=[club.cleo], channel=thread)
    await club.moves("o a1")
    await club.start("tritium", channel=thread)
    assert len(club.channel.threads) == 2


async def test_a_missing_permission_is_named(club):
    club.deny(club.channel, attach_files=True)
    assert "I lack **Attach Files**" in (await club.slash(club.ada, "play", game="tritium")).text
    club.deny(club.channel, create_public_threads=True)
    await club.start("tritium")
    assert "Create Public Threads" in (await club.slash(club.cleo, "play", game="tritium")).text


async def test_a_rematch_rotates_the_seats_and_is_made_once(club):
    await club.start("trihex", club.ada, club.ben, club.cleo, clock="1d", form="long")
    await club.resign(club.ada)
    final = await club.resign(club.ben)
    assert "not playing" in (await club.click(club.boss, final, "Rematch")).text
    challenge = await club.click(club.cleo, final, "Rematch")
    assert "accepted the rematch" in (await club.click(club.ada, final, "Rematch")).text
    assert f"{club.ada.mention} is in" in challenge.text
    board = await club.click(club.ben, challenge, "Accept")
    assert "**Ben** (Red) 15 · **Cleo** (Blue) 15 · **Ada** (Gold) 15" in board.text
    assert "1 day a move" in board.text
    assert "already started" in (await club.click(club.cleo, final, "Rematch")).text


async def test_one_person_has_a_cap_that_invitations_do_not_use_up(club):
    await club.slash(club.ben, "play", game="tritium", opponent=club.ada)
    for _ in range(seating.MOST_GAMES):
        last = await club.slash(club.ada, "play", game="tritium")
    assert not last.private
    assert "You have 50 games" in (await club.slash(club.ada, "play", game="tritium")).text
    await club.click(club.ada, last, "Cancel")
    assert not (await club.slash(club.ada, "play", game="tritium")).private


async def test_a_thread_name_that_the_server_refuses_gives_way_to_a_plain_one(club):
    await club.slash(club.boss, "server", threads=True)
    club.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
    await club.start("tritium")
    (thread,) = club.channel.threads
    assert thread.name == "tritium #1" and club.last(thread).pictures


async def test_a_game_whose_thread_cannot_be_made_is_resumed_from_games(club):
    await club.slash(club.boss, "server", threads=True)
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await club.start("tritium")
    assert "I lack **Create Public Threads**" in club.last().text
    games = await club.slash(club.ada, "games")
    assert (await club.click(club.ada, games, "Resume #1 here")).pictures
