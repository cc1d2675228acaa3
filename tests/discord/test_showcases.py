"""A champion's role, and a tournament among the server's Discord events."""

from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot.ui.framework import permissions
from tests.support.club import DAY


@pytest.fixture
def giver(club):
    """A manager who can give any role that is made after theirs."""
    rights = discord.Permissions(manage_guild=True, manage_roles=True)
    return club.person("Giver", roles=[club.guild.create_role("Admins", permissions=rights)])


async def choose(club, person, post, role):
    await club.settle()
    return await club.choose(person, await club.click(person, post, "More…"), "champion", role)


def holders(club, role):
    members = club.env.backend.get_guild(club.guild.id).members
    return {user_id for user_id, member in members.items() if role.id in member.role_ids}


def grant(club, granted):
    role = club.bot.get_guild(club.guild.id).me.top_role
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": granted.value})


def events(club):
    return list(club.env.backend.get_guild(club.guild.id).scheduled_events.values())


async def test_the_champion_holds_the_role_until_the_next_one_does(club, event, giver):
    role = club.guild.create_role("Champion")
    await event.create("tritium", 2, start="every Friday 8pm")
    assert role.mention in (await choose(club, giver, event.post, role)).text
    first, second = event.players
    await event.start()
    await event.play_out()
    assert holders(club, role) == {first.id}
    for player in event.players:
        await club.slash(player, "tournament join")
    await event.decide(*(await event.start())[0], best_first=[second, first])
    assert holders(club, role) == {second.id}
    await event.confirm("result", table=1, winner=first, tournament="#2")
    assert holders(club, role) == {first.id}
    await event.confirm("result", table=1, winner=second, tournament="#1")  # an older edition
    assert holders(club, role) == {first.id}
    await club.confirm(first, await club.slash(first, "forget"))
    assert holders(club, role) == set()


async def test_an_edition_that_finishes_late_leaves_the_next_ones_champion(club, event, giver):
    role = club.guild.create_role("Champion")
    await event.create("tritium", 2, start="every Friday 8pm", clock="30d")
    await choose(club, giver, event.post, role)
    first, second = event.players
    (older,) = await event.start()
    await club.wait(9 * DAY)
    for player in event.players:
        await club.slash(player, "tournament join", tournament="#2")
    await event.manage("start", tournament="#2")
    (newer,) = (game for game in await event.games() if game[0].id != older[0].id)
    await event.decide(*newer, best_first=[second, first])
    await event.decide(*older, best_first=[first, second])
    assert holders(club, role) == {second.id}


async def test_a_role_that_could_not_be_taken_back_is_taken_later(club, event, giver):
    role = club.guild.create_role("Champion")
    await event.create("tritium", 2, start="every Friday 8pm")
    await choose(club, giver, event.post, role)
    first, second = event.players
    with_roles = permissions.LEAST | discord.Permissions(manage_roles=True)
    for granted, order in (with_roles, 1), (permissions.LEAST, -1), (with_roles, -1):
        grant(club, granted)
        for player in event.players:
            await club.slash(player, "tournament join")
        await event.decide(*(await event.start())[0], best_first=[first, second][::order])
    assert holders(club, role) == {second.id}


async def test_a_ruling_on_an_old_tournament_leaves_a_later_champion_alone(club, event, giver):
    role, event.players = club.guild.create_role("Champion"), [club.ada, club.ben, club.cleo]
    for name, people in ("Spring", event.players[1:]), ("Summer", event.players[:2]):
        await event.create("tritium", name=name)
        await choose(club, giver, event.post, role)
        for person in people:
            await club.click(person, event.post, "Join")
        await event.start()
        await event.play_out()
    await event.confirm("result", table=1, winner=club.cleo, tournament="Spring")
    assert holders(club, role) == {club.ada.id}


async def test_a_role_that_has_gained_powers_since_is_not_given(club, league, giver):
    role = club.guild.create_role("Champion")
    await league.create("tritium", 3)
    await choose(club, giver, league.post, role)
    club.env.backend.edit_role(
        club.guild.id, role.id, {"permissions": discord.Permissions(kick_members=True).value}
    )
    await league.start()
    await league.play_round()
    assert holders(club, role) == set() and league.told("could not give")


async def test_roles_that_may_not_be_chosen(club, event, giver):
    create = club.guild.create_role
    plain, organisers, local = create("Plain"), create("Organisers"), create("Local")
    mods = create("Mods", permissions=discord.Permissions(manage_messages=True))
    pins = discord.PermissionOverwrite(manage_threads=True)
    club.guild.create_text_channel("forum", overwrites={local: pins})
    await club.slash(club.boss, "server", organiser_role=organisers)
    await event.create("tritium")
    for role in mods, organisers, local:
        assert "powers" in (await choose(club, giver, event.post, role)).text
    assert (
        "not one that can be given"
        in (await choose(club, giver, event.post, club.guild.default_role)).text
    )
    assert (
        "could not give that role yourself"
        in (await choose(club, club.boss, event.post, plain)).text
    )
    junior = club.person(
        "Junior",
        manager=True,
        roles=[create("Low", permissions=discord.Permissions(manage_roles=True))],
    )
    assert (
        "could not give that role yourself" in (await choose(club, junior, event.post, plain)).text
    )


@pytest.mark.parametrize("needed", ["manage_roles", "create_events"])
async def test_a_permission_is_asked_for_only_when_its_feature_is_turned_on(
    club, event, giver, needed
):
    assert not getattr(permissions.LEAST, needed)
    grant(club, permissions.LEAST)
    role = club.guild.create_role("Champion")
    await event.create("tritium", start="Friday 8pm")
    if needed == "manage_roles":
        answer = await choose(club, giver, event.post, role)
    else:
        panel = await club.click(giver, event.post, "More…")
        answer = await club.click(giver, panel, "Add to the server’s events")
    (asked,) = parse_qs(urlsplit(answer.buttons[0]["url"]).query)["permissions"]
    assert int(asked) == (permissions.LEAST | discord.Permissions(**{needed: True})).value


async def test_each_edition_is_among_the_servers_events(club, event):
    await event.create("tritium", 1, start="every Friday 8pm")
    panel = await club.click(club.boss, event.post, "More…")
    panel = await club.click(club.boss, panel, "Add to the server’s events")
    assert [each.name for each in events(club)] == ["Cup (1)"] and not club.last().pings
    await event.manage("edit", name="Blitz", start="Saturday 6pm")
    await club.restart()
    (listed,) = events(club)
    assert (listed.name, listed.scheduled_start_time[:16]) == ("Blitz (1)", "2027-03-06T18:00")
    await event.confirm("cancel")
    assert [each.name for each in events(club)] == ["Blitz (2)"]
    panel = await club.click(club.boss, event.post, "More…")
    await club.click(club.boss, panel, "Take off the server’s events")
    assert events(club) == []


@pytest.mark.parametrize("then", ["starts early", "loses its channel", "has too few"])
async def test_a_discord_event_does_not_go_stale(club, event, then):
    await event.create("tritium", 1, start="in 2h")
    panel = await club.click(club.boss, event.post, "More…")
    await club.click(club.boss, panel, "Add to the server’s events")
    await event.manage("edit", game="tricouleur")
    (listed,) = events(club)
    assert listed.description.startswith("Tricouleur")
    if then == "starts early":
        await event.join(club.ada)
        await event.start()
    elif then == "loses its channel":
        club.env.backend.delete_channel(club.channel.id)
        await club.settle()
    else:
        await club.wait(7200)
        await event.manage("edit", start="in 5h")
    assert [each.id == listed.id for each in events(club)] == [False] * (then == "has too few")


async def test_nothing_in_a_private_channel_is_shown_outside_it(club, event):
    club.bot.app.site = "https://example.com"
    shut, let_in = (discord.PermissionOverwrite(view_channel=sees) for sees in (False, True))
    overwrites = {club.guild.default_role: shut, club.boss: let_in, club.bot.user: let_in}
    club.channel = club.guild.create_text_channel("private", overwrites=overwrites)
    await event.create("tritium", start="Friday 8pm")
    panel = await club.click(club.boss, event.post, "More…")
    for label in "Add to the server’s events", "Share with outsiders":
        assert "cannot be shown beyond" in (await club.click(club.boss, panel, label)).text
    assert events(club) == []


async def test_a_series_that_has_come_out_of_a_private_channel_leaves_its_past_there(club, event):
    shut, let_in = (discord.PermissionOverwrite(view_channel=sees) for sees in (False, True))
    overwrites = dict.fromkeys([club.boss, club.ada, club.ben, club.bot.user], let_in)
    overwrites[club.guild.default_role] = shut
    lobby, club.channel = club.channel, club.guild.create_text_channel("x", overwrites=overwrites)
    await event.create("tritium", start="every Friday 8pm")
    for person in club.ada, club.ben:
        await event.join(person)
    await event.start()
    assert "Ada" in (await club.click(club.ben, await event.play_out(), "Series table")).text
    panel = await club.click(club.boss, event.post, "More…")
    await club.confirm(club.boss, await club.click(club.boss, panel, "Stop the series"))
    club.channel = lobby
    panel = await club.click(club.boss, await club.slash(club.boss, "help"), "🔁 Cup")
    await club.click(club.boss, panel, "Restart the series")
    panel = await club.click(club.cleo, await club.slash(club.cleo, "help"), "🏆 Cup (3)")
    assert "Ada" not in (await club.click(club.cleo, panel, "Series table")).text
