"""Lists, ratings and replays."""

import json
from io import BytesIO

import pytest
from PIL import Image

from bot.host.study import reviews
from tests.ai.endgames import endgame
from tests.support import reference


async def rated_win(club, winner, loser):
    await club.start("tritium", winner, loser, rated=True)
    await club.moves("o a1", "o a2", players=(winner, loser))
    return await club.resign(loser)


async def test_games_lists_mine_with_those_waiting_on_me_first_and_then_open_challenges(club):
    second, third = (club.guild.create_text_channel(name) for name in "bc")
    await club.start("tritium", club.ben, club.ada)
    board = await club.start("tricouleur", channel=second)
    await club.slash(club.cleo, "play", third, game="trihex")
    await club.slash(club.cleo, "play", third, game="tritium", opponent=club.ben)
    lines = (await club.slash(club.ada, "games")).text.splitlines()
    assert [line.partition("]")[0] for line in lines] == [
        *("**Waiting for you**", "[Tricouleur #2"),
        *("**Waiting for others**", "[Tritium #1"),
        *("**Open challenges**", "[TriHex #3"),
    ]
    assert f"/{club.guild.id}/{second.id}/{board.id})" in lines[1]


async def test_a_rating_is_applied_once_and_is_provisional_at_first(club):
    await club.start("tritium", rated=True)
    await club.moves("o a1", "o a2")
    questions = [await club.slash(club.ben, "resign") for _ in range(2)]
    assert "1605 (+105)" in (await club.click(club.ben, questions[0], "Resign")).text
    assert "is over" in (await club.click(club.ben, questions[1], "Resign")).text
    await club.restart()
    leaders = (await club.slash(club.cleo, "leaderboard")).text
    assert "`1` Ada · **1605?** · 1 game\n`2` Ben · **1395?** · 1 game" in leaders
    profile = await club.slash(club.cleo, "profile", player=club.ada)
    assert "1 won, 0 drawn, 0 lost · 1605?" in profile.text and profile.pictures


async def test_a_draw_between_equals_moves_no_rating(club):
    await club.start("tricouleur", rated=True)
    assert (await club.pass_out()).text.count("1500 (+0)") == 2


async def test_ratings_settle_and_history_is_paged(club, monkeypatch):
    monkeypatch.setattr("bot.host.competitions.ratings.SHORT_GAMES", 14)
    for _ in range(7):
        await rated_win(club, club.ada, club.ben)
        await rated_win(club, club.ben, club.ada)
    assert "?**" not in (await club.slash(club.ada, "leaderboard", game="tritium")).text
    page = await club.slash(club.cleo, "history", player=club.ada)
    assert page.text.count("[Tritium") == 10 and "#14]" in page.text.splitlines()[1]
    assert "Ben · lost" in page.text.splitlines()[1]
    await club.click(club.cleo, page, "Next")
    assert page.text.count("[Tritium") == 4 and page.buttons[1]["disabled"]


async def test_one_server_never_sees_anothers_games(club):
    await rated_win(club, club.ada, club.ben)
    await club.start("tritium")
    await club.slash(club.boss, "tournament create", name="Cup", game="tritium")
    elsewhere = club.env.create_guild("Elsewhere")
    there, ada = elsewhere.create_text_channel("games"), elsewhere.add_member(club.ada.user)
    boss = club.person("Other boss", manager=True, guild=elsewhere)
    for command in ("games", "history", "leaderboard", "profile", "tournament list"):
        text = (await club.slash(ada, command, there)).text
        assert "Ben" not in text and "#" not in text.replace("-# ", "").replace("### ", "")
    for command in ("replay", "export", "review"):
        assert "no game #1" in (await club.slash(ada, command, there, number=1)).text
    assert "no game #2" in (await club.slash(boss, "server", there, abort=2)).text
    assert "no such" in (await club.slash(ada, "tournament join", there, tournament="#1")).text


async def test_replay_steps_through_a_game_and_makes_a_gif(club):
    await rated_win(club, club.ada, club.ben)
    replay = await club.slash(club.cleo, "replay", number=1)
    opening = replay.pictures
    await club.restart()
    await club.click(club.cleo, replay, "Next ▶")
    assert "step 1 of 3" in replay.text and "`a1`" in replay.text and replay.pictures != opening
    assert "**Ben** resigned" in (await club.click(club.cleo, replay, "End ⏭")).text
    (gif,) = (await club.click(club.cleo, replay, "GIF")).files.values()
    assert Image.open(BytesIO(gif)).n_frames == 4


async def test_replay_opens_an_uploaded_record_and_says_where_a_bad_one_fails(club):
    text = reference.record(reference.games("trihex")[0]).text()
    replay = await club.slash(club.ada, "replay", record=("game.txt", text.encode("utf-16")))
    assert "**Blue** is out" in (await club.click(club.ada, replay, "End ⏭")).text
    bad = await club.slash(club.ada, "replay", record=("bad.txt", b"game: tritium\n\no a1\no a1"))
    assert bad.text.startswith("Line 4: There is already a tile on a1.")
    big = await club.slash(club.ada, "replay", record=("big.txt", b"#" * 1_000_001))
    assert "over 1 MB" in big.text
    await club.wait(2 * 86400)
    assert "Upload it again" in (await club.click(club.ada, replay, "⏮ Start")).text


@pytest.mark.parametrize(
    ("word", "locale", "said", "drawn"),
    [
        ("abandoned", "en-US", "The game was abandoned", "abandoned"),
        ("abandoned", "fr", "laissée à l’abandon", "délaissée"),
        ("draw", "en-US", "A draw was agreed", "draw"),
        ("draw", "fr", "La nulle a été conclue", "égalité"),
    ],
)
async def test_an_upload_keeps_an_ending_that_has_no_line(club, word, locale, said, drawn):
    club.locales[club.ada.id] = locale
    text = json.dumps({"header": {"game": {"name": "Tritium"}}, "moves": [["orange-c3", word]]})
    replay = await club.slash(club.ada, "replay", record=("game.json", text.encode()))
    assert said not in replay.text and drawn not in replay.alt
    await club.restart()
    await club.click(club.ada, replay, replay.labels[3])
    assert "`c3`" in replay.text and said in replay.text and drawn in replay.alt
    assert drawn in (await club.click(club.ada, replay, "GIF")).alt


async def test_the_replay_of_an_aborted_game_says_so(club):
    await club.start("tritium")
    await club.moves("o a1")
    await club.slash(club.boss, "server", abort=1)
    replay = await club.slash(club.ada, "replay", number=1)
    await club.click(club.ada, replay, "End ⏭")
    assert "The game was aborted" in replay.text and "to move" not in replay.alt


async def test_reviewing_and_exploring_an_upload_tell_its_ending(club, monkeypatch):
    monkeypatch.setattr(reviews, "SURVEY_SECONDS", 0.2)
    monkeypatch.setattr(reviews, "EXAMINE_SECONDS", 0.02)
    start = endgame(46, empty=2, form="long")  # which the next move throws away
    text = f"result: abandoned\n{start.text()}orange-f4\n"
    review = await club.slash(club.ada, "review", record=("game.txt", text.encode()))
    assert "The game was abandoned" in review.text
    line = await club.click(club.ada, review, review.labels[-1])
    assert "abandoned" not in line.text and "to move" in line.alt
    await club.click(club.ada, line, "Next ▶")
    assert "The game was abandoned" in line.text and "to move" not in line.alt
    assert line.labels == ["◀ Back", "Play from here", "Analyse"]


async def test_hammering_slows_one_person_and_never_their_moves(club):
    await club.start("tritium")
    answers = [await club.ada.slash(club.channel, "help") for _ in range(25)]
    assert ["Not so fast" in a.response.content for a in answers] == [False] * 20 + [True] * 5
    assert "hexhost" in (await club.ben.slash(club.channel, "help")).response.content
    assert await club.offered(club.ada) and (await club.moves("o a1")).pictures
    assert "hexhost" in (await club.slash(club.ada, "help")).text
