"""Notices arrive, once, whatever fails on the way."""

import asyncio

import pytest

from bot.host.actor import Actor
from bot.host.matches import challenges, play
from bot.ui.delivery import sending
from tests.support.club import DAY, MINUTE
from tests.support.hosting import member


def sends(club, channel):
    path = f"/channels/{channel.id}/messages"
    return [r for r in club.env.http_requests if (r.method, r.path) == ("POST", path)]


def pings(club, person, since):
    return [post for post in club.public()[since:] if person.id in post.pings]


@pytest.fixture
async def started(club):
    await club.start("tritium")
    await club.moves("o a1", "o a2")
    return len(club.public())


async def move_unanswered(club):
    club.env.inject_error("POST", "/interactions/*/callback", status=503)
    await club.ada.slash(club.channel, "move", move="o a3")


async def test_a_board_whose_reply_fails_arrives_through_the_outbox(club, started):
    await move_unanswered(club)
    (board,) = pings(club, club.ben, started)
    assert "`a3`" in board.text and board.pictures
    await club.wait(10 * MINUTE)
    assert len(pings(club, club.ben, started)) == 1


async def test_retries_back_off_and_repeat_their_nonce(club, started):
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=3)
    await move_unanswered(club)
    attempts = []
    for _ in range(16):
        await club.wait(5)
        attempts.append(len(sends(club, club.channel)))
    assert attempts == [1, 2, 2, 2, 2] + [3] * 8 + [4] * 3
    assert len({(r.json["nonce"], r.json["enforce_nonce"]) for r in sends(club, club.channel)}) == 1
    assert len(pings(club, club.ben, started)) == 1


async def test_an_owed_ping_survives_a_restart(club, started):
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await move_unanswered(club)
    assert pings(club, club.ben, started) == []
    await club.restart(down_for=DAY)
    assert len(pings(club, club.ben, started)) == 1


async def test_a_board_shown_just_before_a_crash_is_not_shown_again(club, started, monkeypatch):
    async def crash(*_):
        """The reply is out, and the notice has not been cleared."""

    with monkeypatch.context() as patched:
        patched.setattr("bot.ui.delivery.replies.shown", crash)
        await club.moves("o a3")
    assert await club.host.read.outbox.count() == 1
    await club.restart(down_for=DAY)
    assert len(pings(club, club.ben, started)) == 1 and await club.host.read.outbox.count() == 0


async def test_pings_can_come_by_dm_or_not_at_all(club, started):
    await club.slash(club.ben, "settings", pings="dm")
    await club.slash(club.ada, "settings", pings="off")
    await club.moves("o a3")
    (dm,) = club.dms(club.ben)
    assert "your move in Tritium #1" in dm.text and str(club.channel.id) in dm.buttons[-1]["url"]
    await club.move(club.ben, "o a4")
    assert [post.pings for post in club.public()[started:]] == [set(), set()]
    assert "has moved on" in dm.text and not dm.labels
    assert club.dms(club.ada) == []


async def test_closed_dms_fall_back_to_the_channel(club, started):
    await club.slash(club.ben, "settings", pings="dm")
    path = f"/channels/{club.ben.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.moves("o a3")
    await club.wait(10 * MINUTE)
    assert len(pings(club, club.ben, started)) == 1
    assert len(sends(club, club.ben.user.dm_channel)) == 1
    assert await club.host.read.outbox.count() == 0


@pytest.mark.parametrize("heard", [True, False], ids=["with the event", "found by a 404"])
async def test_a_game_whose_channel_is_deleted_waits_and_is_resumed(club, started, heard):
    other = club.guild.create_text_channel("other")
    if heard:
        club.env.backend.delete_channel(club.channel.id)
    else:
        path = f"/channels/{club.channel.id}/messages"
        club.env.inject_error("*", path, status=404, code=10003, times=None)
    await club.settle()
    await club.wait(3 * DAY - 60 * MINUTE)
    await club.wait(30 * DAY)
    assert "Use `/games`" in club.dms(club.ben)[0].text
    assert await club.host.read.outbox.count() == 0
    games = await club.slash(club.ben, "games", other)
    board = await club.click(club.ben, games, "Resume #1 here")
    assert "resumes here" in board.text and board.pings == {club.ada.id}
    await club.moves("o a3", channel=other)
    assert len((await club.exported(other)).lines) == 3


async def test_a_lost_permission_is_named_once_and_holds_up_no_other_channel(club, started):
    other = club.guild.create_text_channel("other")
    await club.start("tritium", club.cleo, club.boss, channel=other)
    club.deny(club.channel, send_messages=True)
    await club.wait(3 * DAY - 60 * MINUTE)
    await club.wait(10 * MINUTE)
    assert len(sends(club, club.channel)) == 1 and await club.host.read.outbox.count() == 0
    assert "I lack **Send Messages**" in club.dms(club.ada)[0].text
    assert "⏰" in club.last(other).text
    games = await club.slash(club.ada, "games", other)
    assert "resumes in a thread" in (await club.click(club.ada, games, "Resume #1 here")).text
    assert club.last(other.threads[0]).pictures


async def test_a_notice_reaches_an_archived_thread(club):
    await club.slash(club.boss, "server", threads=True)
    await club.start("tritium")
    (thread,) = club.channel.threads
    with club.env.time_context():
        await club.bot.get_channel(thread.id).edit(archived=True)
    await club.settle()
    assert club.bot.get_channel(thread.id) is None  # discord.py has forgotten it
    await club.wait(3 * DAY - MINUTE)
    assert club.last(thread).pings == {club.ada.id}


async def test_a_retried_dm_is_not_mistaken_for_the_last_turns(club, started):
    await club.slash(club.ben, "settings", pings="dm")
    await club.moves("o a3", "o a4")
    club.env.inject_error("POST", f"/channels/{club.ben.user.dm_channel.id}/messages", status=503)
    await club.moves("o a5")
    await club.wait(MINUTE)
    assert len(club.dms(club.ben)) == 2


async def test_a_notice_is_not_repeated_while_nothing_can_be_saved(club, started):
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.wait(3 * DAY - 60 * MINUTE)
    with club.locked_database():
        await club.wait(MINUTE)
        await club.wait(MINUTE)
    await club.wait(MINUTE)
    assert len(sends(club, club.channel)) == 2 and len(pings(club, club.ada, started)) == 1
    assert await club.host.read.outbox.count() == 0


async def test_a_reply_does_not_hide_that_a_permission_is_still_missing(club, started):
    club.deny(club.channel, send_messages=True)
    for player, text in ((club.ada, "o a3"), (club.ben, "o a4")):
        await club.wait(3 * DAY - 60 * MINUTE)
        await club.move(player, text)
    assert len(club.dms(club.ada)) == 1
    assert "Resume #1 here" in (await club.slash(club.ada, "games")).labels
    club.deny(club.channel)
    await club.moves("o a5")
    assert "Resume #1 here" not in (await club.slash(club.ada, "games")).labels


async def test_a_lane_that_discord_holds_up_gives_its_place_to_another(club, started, monkeypatch):
    other = club.guild.create_text_channel("other")
    await club.start("tritium", club.cleo, club.boss, channel=other)
    held, released, send = asyncio.Event(), asyncio.Event(), sending.send

    async def rate_limited(app, channel_id, *rest):
        if channel_id == club.channel.id:
            held.set()
            await released.wait()
        else:
            released.set()
        return await send(app, channel_id, *rest)

    monkeypatch.setattr("bot.runtime.jobs.LANES_AT_ONCE", 1)
    monkeypatch.setattr(sending, "send", rate_limited)
    club.time += 3 * DAY - 60 * MINUTE
    with club.env._bot_scope():
        await club.bot.timekeeper.tick()
    await held.wait()
    await club.wait(MINUTE)
    assert "⏰" in club.last(other).text and "⏰" in club.last().text


async def test_a_move_made_outside_discord_reaches_the_channel_with_no_wait(club, started):
    match = await club.host.read.matches.get(1)
    with club.env._bot_scope():
        await play.move(club.host, member(club.ada.id, club.guild.id), match, "o a3")
    await club.settle()  # no time passes, and there is no tick
    (board,) = pings(club, club.ben, started)
    assert "`a3`" in board.text and board.pictures


@pytest.mark.parametrize(
    ("command", "result"), [("draw", "draw by agreement"), ("undo", "went back")]
)
async def test_an_offer_whose_reply_fails_arrives_through_the_outbox(club, command, result):
    await club.start("tricouleur")
    await club.moves("o2 o3")
    club.env.inject_error("POST", "/interactions/*/callback", status=503)
    await club.ada.slash(club.channel, command)
    await club.wait(10 * MINUTE)
    (offer,) = [post for post in club.public() if "do you agree" in post.text]
    assert offer.pings == {club.ben.id}
    assert result in (await club.click(club.ben, offer, "Accept")).text


async def test_a_challenge_whose_reply_fails_arrives_through_the_outbox(club):
    club.env.inject_error("POST", "/interactions/*/callback", status=503)
    await club.ada.slash(club.channel, "play", game="tritium", opponent=club.ben)
    (challenge,) = club.public()
    assert challenge.pings == {club.ben.id}
    assert (await club.click(club.ben, challenge, "Accept")).pictures


async def test_a_challenge_accepted_outside_discord_loses_its_buttons(club):
    challenge = await club.slash(club.ada, "play", game="tritium", opponent=club.ben)
    with club.env._bot_scope():
        await challenges.accept(club.host, Actor(club.ben.id), await club.host.read.matches.get(1))
    await club.settle()
    assert "has started" in challenge.text and challenge.labels == [] and club.last().pictures
