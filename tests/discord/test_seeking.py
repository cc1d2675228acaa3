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


async def test_near_matches_are_named_and_one_press_takes_one(club):
    await seek(club, club.cleo, clock="10m")
    await seek(club, club.boss, clock="2d", size=6, rated=True)
    theirs = await seek(club, club.ben, clock="2d")
    await seek(club, club.ben, "tricouleur")
    near = await seek(club, club.ada)
    assert theirs.private and near.private
    assert near.text.splitlines()[1:] == [
        "**1.** Ben: the same, but 2 days a move",
        "**2.** Boss: the same, but size 6, 2 days a move and rated",
        "**3.** Cleo: the same, but 10 min a move",
    ]
    own = club.last()
    await club.click(club.ada, near, "1. Play Ben")
    assert await statuses(club) == ["open", "open", "live", "open", "dropped"]
    assert "another game" in own.text and club.last().pictures
    listing = await club.slash(club.ada, "games")
    assert "Boss · size 6" in listing.text
    await club.click(club.ada, listing, "Join #2")
    assert (await statuses(club))[1] == "live"


async def test_a_seek_ends_with_its_channel(club):
    other = club.guild.create_text_channel("other")
    await club.slash(club.ada, "play", other, game="tritium")
    club.env.backend.delete_channel(other.id)
    await club.settle()
    assert await statuses(club) == ["dropped"]


async def test_a_standing_seek_is_set_listed_and_stopped(club):
    told = await seek(club, club.ada, keep=2)
    assert told.private and "Up to 2 games of Tritium" in told.text
    await club.click(club.ben, club.last(), "Accept")
    assert await statuses(club) == ["live", "open"]
    await club.click(club.ada, await club.slash(club.ada, "games"), "Stop seeking Tritium")
    assert await statuses(club) == ["live", "dropped"]
    assert "no standing seek" in (await seek(club, club.ada, keep=0)).text


async def test_an_invitation_comes_as_its_reader_has_chosen(club):
    dan = club.person("Dan")
    for person, pings in (club.ben, "dm"), (club.cleo, "digest"), (dan, "off"):
        await club.slash(person, "settings", pings=pings)
        assert (await seek(club, club.ada, opponent=person, clock="1d")).pings == set()
    (invitation,) = club.dms(club.ben)
    assert "wants to play" in invitation.text and club.dms(club.cleo) == club.dms(dan) == []
    await club.click(club.ben, invitation, "Accept")
    assert "has started" in club.public()[0].text and club.last().pictures and not invitation.labels
    await club.wait(DAY)
    digest = club.dms(club.cleo)[-1]
    assert "Waiting for your answer" in digest.text
    terms = await club.click(
        club.cleo, await club.click(club.cleo, digest, "My games"), "Answer #2"
    )
    assert "1 day a move" in terms.text
    await club.click(club.cleo, terms, "Accept")
    assert await statuses(club) == ["aborted", "live", "open"]  # nobody moved in the first


async def test_trihex_is_short_unless_it_is_asked_to_be_long(club):
    assert "short form" in (await seek(club, club.ada, "trihex")).text
    await club.start("trihex", club.ada, club.ben, club.cleo, form="long")
    await club.resign(club.ada)
    assert "long form" in (await club.click(club.ada, await club.resign(club.ben), "Rematch")).text
    await club.slash(club.boss, "tournament create", name="Cup", game="trihex")
    assert "short form" in club.last().text
