"""One game, played from two servers: each seat has its own channel, language and outages."""

import pytest

from tests.support.abroad import open_paris


@pytest.fixture
async def abroad(club):
    """Ada plays from the club, and Zoé from a French server. Returns Zoé's channel."""
    channel = await open_paris(club)
    terms = {"game": "tricouleur", "clock": "10m", "anywhere": True}
    await club.slash(club.ada, "play", first="me", **terms)
    await club.slash(club.zoe, "play", channel, **terms)
    return channel


async def left(club):
    return (await club.host.read.matches.get(1)).deadline - club.time


async def test_each_sees_every_board_and_is_pinged_only_at_home(club, abroad):
    here = await club.move(club.ada, "o2 o3")
    there = club.last(abroad)
    assert (here.pings, there.pings) == (set(), {club.zoe.id})
    assert (here.labels[0], there.labels[0]) == ("Move", "Jouer") and there.pictures
    await club.move(club.zoe, "o7 o6, pass", abroad)
    assert club.last().pings == {club.ada.id} and (here.labels, there.labels) == ([], [])

    question = await club.slash(club.zoe, "draw", abroad)
    assert question.pings == set() and club.last().pings == {club.ada.id}
    await club.click(club.ada, club.last(), "Accept")
    assert question.labels == [] and "agreement" in club.last().text and club.last(abroad).pictures
    assert "1" in (await club.slash(club.zoe, "history", abroad)).text.partition("Tricouleur")[2]


async def test_a_clock_stops_for_an_outage_of_its_own_server_only(club, abroad):
    async def outage(guild):
        club.bot.health.unavailable(guild.id)
        await club.wait(99)
        club.time += 1
        club.bot.health.available(guild.id)
        await club.wait(0)

    before = await left(club)
    await outage(club.paris)
    await outage(club.guild)
    assert await left(club) == before - 100
    await club.move(club.ada, "o2 o3")
    before = await left(club)
    await outage(club.paris)
    assert await left(club) == before
    assert club.last(abroad).deadline - club.time == pytest.approx(before, abs=1)
    await outage(club.guild)
    assert await left(club) == before - 100


async def test_a_clock_waits_for_the_board_in_its_own_channel(club, abroad):
    club.deny(abroad, send_messages=True)
    await club.move(club.ada, "o2 o3")
    assert (await club.host.read.matches.get(1)).deadline is None
    club.deny(abroad)
    await club.settle()
    assert await left(club) == 600


async def test_a_lost_channel_is_replaced_by_its_own_player(club, abroad):
    club.env.backend.delete_channel(abroad.id)
    other = club.paris.create_text_channel("autre")
    await club.settle()
    assert len(club.dms(club.zoe)) == 1 and club.dms(club.ada) == []
    games = await club.slash(club.zoe, "games", other)
    await club.click(club.zoe, games, games.labels[-1])
    await club.move(club.ada, "o2 o3")
    assert club.last(other).pings == {club.zoe.id}
    assert (await club.host.read.matches.get(1)).channel_id == club.channel.id
