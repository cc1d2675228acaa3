"""The first five minutes: the welcome, the manager's panel, and the members' front door."""

from datetime import UTC, datetime
from unittest.mock import patch

import discord

from tests.support.club import DAY


def iso(moment):
    return datetime.fromtimestamp(moment, UTC).isoformat()


async def arrive(club, **named):
    """The bot is added to a new server, which becomes the club's."""
    with patch.object(club.env.backend, "now_iso", lambda: iso(club.time)):
        club.guild = club.env.create_guild("New club", **named)
    read_only = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    club.guild.create_text_channel("announcements", overwrites=read_only)
    club.channel = club.guild.create_text_channel("general")
    club.ada, club.boss = club.person("Ada"), club.person("Boss", manager=True)
    await club.wait(0)
    return club.last()


async def restart(club):
    """Unlike Discord, SimCord does not announce each server again."""
    await club.restart()
    with club.env._bot_scope():
        await club.bot.on_guild_available(club.bot.get_guild(club.guild.id))
    await club.settle()


async def test_one_welcome_whose_buttons_lead_to_a_game_and_a_lesson(club):
    welcome = await arrive(club)
    await restart(club)
    assert [post.labels for post in club.public()] == [["Play", "Learn", "Set up"]]
    assert "Manage Server" in (await club.click(club.ada, welcome, "Set up")).text
    lessons = await club.click(club.ada, welcome, "Learn")
    assert (await club.click(club.ada, lessons, "TriHex")).pictures
    games = await club.click(club.ada, welcome, "Play")
    board = await club.click(club.ada, games, "Tritium: the computer")
    assert board.pictures and not board.private


async def test_the_welcome_is_in_the_servers_language(club):
    assert "Bonjour" in (await arrive(club, preferred_locale="fr")).text


async def test_a_server_that_added_the_bot_while_it_was_down_is_welcomed(club):
    me = club.env.backend.get_member(club.guild.id, club.env.backend.bot_user.id)
    await club.wait(8 * DAY)
    await restart(club)
    assert not club.public()  # it has been there too long
    me.joined_at = iso(club.time)
    for _ in range(2):
        await restart(club)
    assert len(club.public()) == 1


async def test_the_panel_changes_settings_and_starts_things_once(club):
    games = club.guild.create_text_channel("hex")
    panel = await club.slash(club.boss, "server")
    panel = await club.choose(club.boss, panel, "set-channels", games)
    form = await club.click(club.boss, panel, "Another…")
    panel = await club.submit(club.boss, form, "lisbon", box="zone")
    panel = await club.click(club.boss, await club.click(club.boss, panel, "Français"), "TriHex")
    twin = await club.click(club.boss, await club.slash(club.boss, "server"), "TriHex")
    for label in "Daily puzzle", "Ladder", "Weekly event", "League":
        panel = await club.click(club.boss, panel, label)
    await club.click(club.boss, twin, "Weekly event")
    assert panel.labels == ["✓ Daily puzzle", "✓ Ladder", "✓ Weekly event", "✓ League"]
    server = await club.host.server(club.guild.id)
    assert (server.channels, server.puzzle_channel) == ([games.id], games.id)
    assert (server.language, server.timezone) == ("fr", "Europe/Lisbon")
    headings = [post.text.splitlines()[0] for post in club.public(games)]
    assert headings == [
        "## 🪜 Échelle de TriHex",
        "## 🏆 Soirée TriHex \\(1\\)",
        "## 🏟️ Ligue de TriHex",
    ]

    door = await club.slash(club.ada, "help")
    assert "Set up" not in door.labels and "Set up" in (await club.slash(club.boss, "help")).labels
    for label in "🏟️ Ligue de TriHex", "🏆 Soirée TriHex (1)", "🪜 Échelle de TriHex":
        entered = await club.click(club.ada, await club.click(club.ada, door, label), "Join")
        assert entered.text.startswith("You are ")
    await club.choose(club.boss, panel, "set-channels")
    assert (await club.host.server(club.guild.id)).channels == []


async def test_nothing_starts_in_a_staff_channel_unless_that_is_chosen(club):
    shut, let_in = (discord.PermissionOverwrite(view_channel=sees) for sees in (False, True))
    overwrites = {club.guild.default_role: shut, club.boss: let_in, club.bot.user: let_in}
    staff = club.guild.create_text_channel("staff", overwrites=overwrites)
    panel = await club.slash(club.boss, "server", staff)
    for label in "League", "Daily puzzle":
        assert "Not everyone can see" in (await club.click(club.boss, panel, label)).text
    await club.click(
        club.boss, await club.choose(club.boss, panel, "set-channels", staff), "League"
    )
    assert len(club.public(staff)) == 1
