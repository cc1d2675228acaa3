"""Seeks and games across servers, as each server sees them."""

import pytest

from bot.host import retention
from bot.host.actor import SYSTEM
from bot.host.matches import placement
from tests.support.abroad import open_paris, open_server
from tests.support.club import DAY


@pytest.fixture
async def paris(club):
    return await open_paris(club)


async def seek(club, person, channel=None, game="tritium", **options):
    answer = await club.slash(person, "play", channel, game=game, **{"anywhere": True} | options)
    await club.wait(0)
    return answer


async def start(club, paris, **options):
    await seek(club, club.ada, first="me", **options)
    return await seek(club, club.zoe, paris, **options)


async def match(club, number=1):
    return await club.host.read.matches.get(number)


def everything_in(club, channel):
    return " ".join(f"{post.text} {post.buttons} {post.menus}" for post in club.posts(channel))


def assert_kept_apart(club, paris):
    here, there = everything_in(club, club.channel), everything_in(club, paris)
    for secret in club.zoe.id, club.paris.id, paris.id, "Club de Paris":
        assert str(secret) not in here
    for secret in club.ada.id, club.guild.id, club.channel.id, "Hex club":
        assert str(secret) not in there


async def test_nothing_leaves_a_server_without_both_its_manager_and_the_seeker(club):
    paris, zoe = await open_server(club, "Club de Paris", "Zoé")
    assert "/server pool: True" in (await seek(club, club.ada)).text
    plain = await seek(club, club.ada, anywhere=False)
    assert not any("other servers" in label for label in plain.labels)
    await club.slash(club.boss, "server", pool=True)
    assert not (await seek(club, zoe, paris)).private  # or it would list near matches
    assert "Ada" not in (await club.slash(zoe, "games", paris)).text
    await club.slash(club.boss, "server", pool=False)
    assert "Zoé" not in (await club.slash(club.ben, "games")).text
    assert [(await match(club, n)).status for n in (1, 2)] == ["open", "open"]


async def test_a_rated_game_and_its_rematch_name_nobody_elsewhere(club, paris):
    await club.slash(club.ada, "settings", language="en")
    board = await start(club, paris, rated=True)
    assert "C’est à **Ada** de jouer" in board.text and "entre serveurs" in board.text
    assert club.last().pings == {club.ada.id} and "**Zoé**" in club.last().text
    await club.move(club.ada, "o a1")
    await club.slash(club.ada, "away", days=1)
    assert "**Ada** est en congé" in club.last(paris).text
    await club.move(club.zoe, "o a2", paris)
    end = await club.resign(club.ada)
    assert "1395" in end.text and "Zoé" not in (await club.slash(club.ben, "leaderboard")).text
    listed = (await club.slash(club.ben, "leaderboard", pool=True)).text
    assert "Zoé · **1605?**" in listed and "Ben" not in listed
    assert "1395? across servers" in (await club.slash(club.ada, "profile")).text
    await club.click(club.ada, end, "Rematch")
    asked = club.last(paris)
    assert asked.pings == {club.zoe.id} and "**Ada** veut sa revanche" in asked.text
    assert (await club.click(club.zoe, asked, "Accepter")).pictures and club.last().pictures
    assert (await match(club, 2)).pooled
    for person, channel in (club.ada, None), (club.zoe, paris):
        for command in "games", "history", "board", "export":
            await club.slash(person, command, channel)
    assert_kept_apart(club, paris)
    await club.click(club.zoe, await club.slash(club.zoe, "forget", paris), "Forget me")
    assert "Former player" in club.last().text
    assert "Zoé" not in (await club.slash(club.ben, "leaderboard", pool=True)).text


async def test_a_waiting_seek_enters_the_pool_by_its_owners_press(club, paris):
    await seek(club, club.zoe, paris, clock="2d")
    await seek(club, club.ada, anywhere=False, clock="1d")
    own, label = club.last(), "🌐 Seek in other servers too"
    assert "Only whoever made" in (await club.click(club.ben, own, label)).text
    near = await club.click(club.ada, own, label)
    assert "Zoé: the same, but 2 days a move" in near.text and label not in own.labels
    await seek(club, club.ben, anywhere=False, clock="2d")
    await club.click(club.ben, club.last(), label)
    assert (await match(club)).status == "live" and (await match(club, 3)).reason == "met"
    assert club.last().pictures and club.last(paris).pictures


async def test_each_server_makes_its_own_thread(club):
    paris = await open_paris(club, threads=True)
    await club.start("tricouleur", club.ben, club.cleo)
    await start(club, paris)
    (ours,), (theirs,) = club.channel.threads, paris.threads
    assert (club.last(ours).pings, club.last(theirs).pings) == ({club.ada.id}, {club.zoe.id})
    await club.move(club.ada, "o a1", ours)
    assert club.last(theirs).pings == {club.zoe.id} and (await match(club, 2)).deadline


async def test_trihex_spans_three_servers_and_outlives_the_one_that_began_it(club, paris):
    rome, ugo = await open_server(club, "Roma", "Ugo")
    first = await seek(club, club.ada, game="trihex")
    second = await seek(club, club.zoe, paris, "trihex")
    assert "**Zoé** is in" in first.text and not second.private
    await club.click(club.ada, first, "Cancel")
    assert "Nobody here" in first.text and not first.labels and "Ada" not in second.text
    assert (await match(club)).guild_id == club.paris.id
    plain = await seek(club, club.ben, game="trihex", anywhere=False)
    assert "Zoé: the same, but across servers" in plain.text  # offered, but not put there unasked
    await club.click(club.ben, plain, "1. Play Zoé")
    await seek(club, ugo, rome, "trihex")
    game = await match(club)
    assert game.status == "live" and len({seat.guild_id for seat in game.seats}) == 3
    for channel, person in (club.channel, club.ben), (paris, club.zoe), (rome, ugo):
        assert club.last(channel).pictures and club.last(channel).pings <= {person.id}
    assert_kept_apart(club, paris)


async def test_a_managers_powers_end_at_their_server(club, paris):
    await start(club, paris)
    for manager, channel in (club.boss, None), (club.zoe, paris):
        assert "another server" in (await club.slash(manager, "server", channel, abort=1)).text
    await seek(club, club.ada, game="trihex")
    await seek(club, club.zoe, paris, "trihex")
    await club.slash(club.zoe, "server", paris, abort=2)
    assert [seat.user_id for seat in (await match(club, 2)).people] == [club.ada.id]
    await club.slash(club.boss, "server", pool=False)
    assert not (await match(club, 2)).pooled and (await match(club)).status == "live"
    await club.move(club.ada, "o a1")
    await club.resign(club.ada)
    refusal = await club.click(club.zoe, club.last(paris), "Revanche")
    assert "cannot be reached" in refusal.text and "pool" not in refusal.text


@pytest.mark.parametrize("erased", [False, True])
@pytest.mark.parametrize("leaving", ["guild", "paris"])
async def test_a_server_that_removes_the_bot_costs_nobody_the_game(club, paris, leaving, erased):
    await start(club, paris, clock="1d", rated=True)
    await club.move(club.ada, "o a1")
    await club.move(club.zoe, "o a2", paris)
    guild_id = getattr(club, leaving).id
    gone, stays = (club.ada, paris) if leaving == "guild" else (club.zoe, club.channel)
    with club.env._bot_scope():
        await club.bot.on_guild_remove(club.bot.get_guild(guild_id))
    await club.wait(13 * DAY)
    assert "two weeks" in club.dms(gone)[-1].text and club.last(stays).pings
    await club.dm(club.ada, "move", move="o a3")
    await club.wait(13 * DAY)
    assert (await match(club)).status == "live"
    if erased:
        with club.env._bot_scope():
            await retention.erase(club.host, SYSTEM, guild_id)
    await club.wait(0 if erased else DAY)
    ended = await match(club)
    assert (ended.status, ended.reason, ended.seq) == ("aborted", "no-channel", 3)
    assert club.last(stays).pictures and not any(seat.rating_after for seat in ended.seats)


async def test_a_seek_in_a_server_that_is_out_holds_up_no_other(club, paris):
    await seek(club, club.zoe, paris)
    club.bot.get_guild(club.paris.id).unavailable = True
    club.host.directory.forget(club.zoe.id)
    await seek(club, club.ada)
    assert [(await match(club, n)).status for n in (1, 2)] == ["open", "open"]


async def test_nobody_who_is_named_is_put_in_the_pool_afterwards(club, paris):
    challenge = await seek(club, club.ada, game="trihex", opponent=club.ben, anywhere=False)
    assert not any("other servers" in label for label in challenge.labels)


async def happens(club, event, *arguments, **named):
    with club.env._bot_scope():
        await event(club.host, SYSTEM, *arguments, **named)
    await club.settle()


async def test_one_servers_recovery_does_not_hide_anothers_trouble(club, paris):
    await start(club, paris, clock="1d")
    await club.move(club.ada, "o a1")
    await happens(club, placement.removed_from_server, club.paris.id)
    await happens(club, placement.channel_barred, club.channel.id, locked=True)
    await happens(club, placement.channel_reopened, club.channel.id)
    assert ((await match(club)).paused, (await match(club)).deadline) == ("homeless", None)
    other = club.guild.create_text_channel("other")
    await club.start("tricouleur", club.ben, club.cleo, channel=other)
    club.env.backend.delete_channel(club.channel.id)
    await club.settle()
    await club.click(club.ada, await club.slash(club.ada, "games", other), "Resume #1 here")
    assert club.last(other.threads[0]).pictures and (await match(club)).paused == "homeless"
    await club.click(club.zoe, await club.slash(club.zoe, "games", paris), "Resume #1 here")
    assert (await match(club)).deadline


async def test_trihex_goes_on_once_the_player_with_no_channel_is_out(club, paris):
    rome, ugo = await open_server(club, "Roma", "Ugo")
    for person, channel in (club.ada, None), (club.zoe, paris), (ugo, rome):
        await seek(club, person, channel, "trihex")
    club.env.backend.delete_channel(paris.id)
    await club.settle()
    assert (await match(club)).paused
    await club.click(club.zoe, await club.dm(club.zoe, "resign"), "Resign")
    assert (await match(club)).deadline and not (await match(club)).stranded


async def test_locking_ones_own_thread_does_not_undo_a_loss(club, paris):
    await start(club, paris, clock="1d", rated=True)
    await club.move(club.ada, "o a1")
    await club.move(club.zoe, "o a2", paris)
    await happens(club, placement.channel_barred, paris.id, locked=True)
    await club.move(club.ada, "o a3")
    assert "two weeks" in club.dms(club.zoe)[0].text and club.dms(club.zoe)[-1].pictures
    await club.wait(14 * DAY)
    assert [seat.rank for seat in (await match(club)).seats] == [1, 2]


async def test_old_boards_lose_their_buttons_in_each_server(club, paris):
    await start(club, paris)
    await club.move(club.ada, "o a1")
    await club.move(club.zoe, "o a2", paris)
    await club.wait(1)
    for channel, label in (club.channel, "Move"), (paris, "Jouer"):
        assert sum(label in post.labels for post in club.public(channel)) == 1
