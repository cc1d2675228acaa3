"""What someone new runs into: each message says what is so, once, in their language."""

import csv
import io

import pytest

from bot.locales import words
from tests.support.club import DAY, HOUR
from tests.support.event import Event


async def forget(club, person):
    question = await club.slash(person, "forget")
    await club.click(person, question, question.labels[0])
    await club.wait(0)


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_a_suggestions_label_means_its_value(club, locale):
    club.locales[club.boss.id] = club.locales[club.ada.id] = locale
    for typed in ("", "5m+3s", "1h30", "2d+1d12h"):
        for choice in await club.boss.autocomplete(club.channel, "server", "clock", typed):
            await club.slash(club.boss, "server", clock=choice["name"])
            assert (await club.host.read.people.server(club.guild.id)).clock == choice["value"]
    await club.start("tritium", clock="1d")
    await club.moves("o a1", "p a3")
    for typed in ("f", "g"):
        for choice in await club.ada.autocomplete(club.channel, "move", "move", typed):
            state = (await club.host.position(await club.host.read.matches.get(1))).state
            assert state.apply(choice["name"])[0] == choice["value"]
    for name in ("2", "Cup #1"):
        await club.slash(club.boss, "tournament create", name=name, game="tritium", clock="1d")
    for choice in await club.ada.autocomplete(club.channel, "tournament join", "tournament", ""):
        joined = await club.slash(club.ada, "tournament join", tournament=choice["name"])
        assert choice["name"].partition(" ")[2] in joined.text.replace("\\", "")


@pytest.mark.parametrize(("language", "name"), [("en", "Former player"), ("fr", "Ancien joueur")])
async def test_someone_forgotten_is_a_former_player(club, language, name):
    await club.slash(club.boss, "server", language=language)
    club.locales[club.boss.id] = language
    event = await Event(club).create("tritium", 2, rounds=1)
    ((thread, _),) = await event.start()
    await forget(club, event.players[1])
    assert f"**{name}**" in club.last(thread).text
    data = (await event.manage("export")).files["standings.csv"].decode("utf-8-sig")
    assert [row["name"] for row in csv.DictReader(io.StringIO(data))] == ["P01", name]


async def test_the_others_are_still_rated_when_one_trihex_player_is_forgotten(club):
    players = club.ada, club.ben, club.cleo
    await club.start("trihex", *players, rated=True)
    for player in players:
        await club.move(player, (await club.offered(player))[0])
    await forget(club, club.cleo)
    await club.resign(club.ben)
    first, second, gone = (await club.host.read.matches.get(1)).seats
    assert first.rating_after > second.rating_after and gone.rating_after is None


async def test_being_forgotten_gives_no_advantage(club):
    event = await Event(club).create("tritium", 2)
    removed = event.players[0]
    await event.manage("remove", player=removed)
    await club.slash(removed, "away", days=10)
    await club.wait(10 * DAY)
    await forget(club, removed)
    assert "cannot enter it again" in (await club.slash(removed, "tournament join")).text
    assert "20 away days" in (await club.slash(removed, "away")).text
    assert str(removed.id).encode() not in club.path.read_bytes()


async def test_a_break_called_off_costs_nothing_and_keeps_to_one_notice(club):
    await club.start("tritium")
    before = len(club.public())
    for days in (5, 0) * 4:
        answer = await club.slash(club.ada, "away", days=days)
        (notice,) = club.public()[before:]
        assert ("is away until" if days else "is back") in notice.text
    assert "30 away days" in answer.text


async def test_a_move_after_the_end_is_told_how_it_ended(club):
    await club.start("tritium", clock="1h")
    await club.moves("o a1", "o a2")
    await club.wait(HOUR)
    assert f"{club.ben.mention} wins on time" in (await club.move(club.ada, "o a3")).text
    await club.start("tritium", clock="1h")
    await club.moves("o a1")
    await club.wait(HOUR)
    assert "**Ben** never moved" in (await club.move(club.ada, "o a3")).text


async def test_no_bare_mention_stands_under_a_result(club):
    await club.start("tritium", clock="1h")
    await club.moves("o a1", "o a2")
    await club.wait(HOUR)
    lines = club.last().text.splitlines()
    assert club.last().pings == {club.ada.id, club.ben.id}
    assert not any(set(line.split()) <= {club.ada.mention, club.ben.mention} for line in lines)


async def test_trihex_says_in_words_what_its_picture_marks(club):
    rules = (await club.slash(club.ada, "rules", game="trihex")).text
    assert "lague" in rules and "ataclysm" in rules
    players = club.ada, club.ben, club.cleo
    board = await club.start("trihex", *players, form="long")
    assert "aterial" in board.text
    while "must capture" not in board.text:
        state = (await club.host.position(await club.host.read.matches.get(1))).state
        board = await club.move(players[state.turn], club.random.choice(state.legal_moves()))
    state = (await club.host.position(await club.host.read.matches.get(1))).state
    hunters = board.text.partition("must capture")[2].splitlines()[0]
    assert all(f"`{move[:2]}" in hunters for move in state.legal_moves())


async def test_lists_and_replays_use_the_current_name_in_the_readers_language(club):
    await club.start("tritium", rated=True)
    await club.moves("o a1", "o a2")
    await club.resign(club.ben)
    club.env.backend.edit_member(club.guild.id, club.ben.id, {"nick": "Benedict"})
    assert "Benedict" in (await club.slash(club.ada, "leaderboard", game="tritium")).text
    assert "Benedict" in (await club.slash(club.ada, "history")).text
    await club.start("tritium", club.ada, computer="easy")
    await club.resign(club.ada)
    club.locales[club.ada.id] = "fr"
    replay = await club.slash(club.ada, "replay")
    assert words("fr")("computer-name", level="easy") in replay.text + replay.alt
