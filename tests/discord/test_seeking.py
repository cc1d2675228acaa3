"""Finding an opponent in a small server."""

import discord
import pytest

from tests.support.club import DAY, HOUR, MINUTE


async def seek(club, person, game="tritium", **options):
    answer = await club.slash(person, "play", game=game, **options)
    await club.wait(0)
    return answer


async def statuses(club):
    found = [await club.host.read.matches.find(number) for number in range(1, 6)]
    return [match.status for match in found if match]


async def test_equal_terms_meet_however_the_clock_was_spelt(club):
    challenge = await seek(club, club.ada, clock="1d")
    await club.wait(6 * DAY)
    board = await seek(club, club.ben, clock="24 heures", size=5)
    assert await statuses(club) == ["live"] and board.pings == {club.ada.id}
    assert not challenge.labels


@pytest.mark.parametrize(
    "other",
    [{"clock": "2d"}, {"rated": True}, {"size": 6}, {"game": "tricouleur"}, {"first": "me"}],
)
async def test_other_terms_do_not_meet(club, other):
    await seek(club, club.ada, first="me")
    await seek(club, club.ben, **other)
    assert await statuses(club) == ["open", "open"]


async def test_nobody_meets_themselves_or_a_challenge_that_they_cannot_see(club):
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    insiders = club.guild.create_role("Insiders", permissions=discord.Permissions.all())
    den = club.guild.create_text_channel("den", overwrites=hidden)
    club.deny(den)
    club.env.backend.get_channel(den.id).overwrites[-1].allow = discord.Permissions.all().value
    await club.slash(club.person("Dan", roles=[insiders]), "play", den, game="tritium")
    await seek(club, club.ada)
    await seek(club, club.ada)
    assert await statuses(club) == ["open"] * 3


async def test_three_meet_at_trihex_and_one_who_backs_out_only_frees_a_seat(club):
    challenge = await seek(club, club.ada, "trihex")
    assert "taken a seat" in (await seek(club, club.ben, "trihex")).text
    await club.click(club.cleo, challenge, "Decline")  # she has no seat to give up
    await club.click(club.ben, challenge, "Decline")
    assert challenge.text.count("An open seat") == 2 and "Accept" in challenge.labels
    await club.click(club.cleo, challenge, "Accept")
    assert (await seek(club, club.boss, "trihex")).pictures
    assert await statuses(club) == ["live"]


async def test_a_named_player_who_declines_is_named(club):
    challenge = await seek(club, club.ada, "trihex", opponent=club.ben)
    await club.click(club.ben, challenge, "Decline")
    assert f"{club.ben.mention} declined" in challenge.text and not challenge.labels


@pytest.mark.parametrize(("clock", "life"), [("3d", 7 * DAY), ("10m+30s", HOUR)])
async def test_an_open_challenge_lasts_as_long_as_suits_its_clock(club, clock, life):
    challenge = await seek(club, club.ada, clock=clock)
    await club.wait(life - MINUTE)
    assert "Accept" in challenge.labels
    await club.wait(MINUTE)
    assert "expired" in challenge.text and not challenge.labels


async def test_only_those_who_asked_are_called_and_not_too_often(club):
    def called():
        return [post.pings for post in club.public() if post.pings]

    for person, game in ((club.ada, "tritium"), (club.ben, "tritium"), (club.cleo, "trihex")):
        await club.slash(person, "calls", game=game)
    await seek(club, club.ada)
    await seek(club, club.boss, clock="2d")
    assert called() == [{club.ben.id}, {club.ada.id}]
    await club.wait(12 * HOUR)
    await club.click(club.ada, await club.slash(club.ada, "calls"), "🔔 Tritium")
    await seek(club, club.boss, clock="4d")
    assert called()[2:] == [{club.ben.id}]


async def test_a_manager_cancels_a_challenge_with_abort(club):
    challenge = await seek(club, club.ada)
    assert "has been cancelled" in (await club.slash(club.boss, "server", abort=1)).text
    await club.wait(0)
    assert "manager cancelled" in challenge.text and not challenge.labels


async def test_a_second_accept_or_rematch_links_to_the_game(club):
    challenge = await seek(club, club.ada, opponent=club.ben)
    stale = list(challenge.message.components)
    await club.click(club.ben, challenge, "Accept")
    challenge.message.components = stale
    again = await club.click(club.ben, challenge, "Accept")
    assert "already started" in again.text and f"/{club.channel.id}" in again.text

    end = await club.resign(club.ben)
    stale = list(end.message.components)
    asked = await club.click(club.ada, end, "Rematch")
    await club.click(club.ben, end, "Rematch")
    await club.wait(0)
    assert "has started" in asked.text and not asked.labels
    end.message.components = stale
    assert "Tritium #2 has already started" in (await club.click(club.ada, end, "Rematch")).text
