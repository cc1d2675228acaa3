"""A game is for its players and for those who can see its channel."""

import re

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.host.actor import Watcher
from bot.host.matches import lookup
from bot.host.refusal import Refusal

SHOWN, HIDDEN = (discord.PermissionOverwrite(view_channel=value) for value in (True, False))
VIEW = discord.Permissions(view_channel=True).value


@pytest.fixture
async def den(club):
    """A private channel. Ada and Ben have played there, Dan can see it, and Cleo cannot."""
    role = club.guild.create_role("Regulars")
    club.ada, club.ben, club.dan = (club.person(n, roles=[role]) for n in ("Ada", "Ben", "Dan"))
    overwrites = {club.guild.default_role: HIDDEN, role: SHOWN, club.guild.me: SHOWN}
    channel = club.guild.create_text_channel("den", overwrites=overwrites)
    club.bot.app.site = "https://example.com"
    await club.settle()
    await play(club, channel)
    return channel


async def play(club, channel):
    await club.start("tritium", channel=channel)
    await club.moves("o a1", "o a2", channel=channel)
    await club.resign(club.ada, channel)


async def gets(club, person, number=1):
    """Whether each way to a game leads to it. They must all agree."""
    answers = [await club.slash(person, way, number=number) for way in ("export", "replay", "open")]
    refused = {f"no game #{number}" in answer.text for answer in answers}
    refused.add(f"#{number}" not in (await club.slash(person, "history", player=club.ada)).text)
    club.time += 10
    (verdict,) = refused
    return not verdict


async def link(club, person):
    found = re.search(r"watch/([\w-]+)", (await club.slash(person, "open", number=1)).text)
    return found and found[1]


async def works(club, key):
    try:
        return bool(await lookup.watched(club.host, Watcher(key)))
    except Refusal:
        return False


async def hide(club, channel, target_id, is_member=False):
    club.env.backend.set_overwrite(channel.id, Overwrite(target_id, int(is_member), 0, VIEW))
    await club.settle()


async def delete(club, channel):
    club.env.backend.delete_channel(channel.id)
    await club.settle()


async def test_it_stays_as_it_was_when_the_channel_is_gone(club, den):
    people = club.ada, club.dan, club.cleo
    assert [await gets(club, person) for person in people] == [True, True, False]
    await delete(club, den)
    await club.restart()
    assert [await gets(club, person) for person in people] == [True, True, False]


@pytest.mark.parametrize("shut_out", ["nobody", "everyone", "one person"])
async def test_a_deleted_channel_goes_by_its_last_permissions(club, shut_out):
    await play(club, room := club.guild.create_text_channel("room"))
    club.bot.app.site = "https://example.com"
    if shut_out != "nobody":
        alone = shut_out == "one person"
        await hide(club, room, club.cleo.id if alone else club.guild.id, alone)
    await delete(club, room)
    assert await gets(club, club.cleo) == (shut_out == "nobody") and await gets(club, club.ben)


async def test_a_private_thread_is_for_its_members(club):
    backend, club.bot.app.site = club.env.backend, "https://example.com"
    thread = backend.create_thread(club.channel.id, "aside", club.ada.id, type=12)
    for user_id in (club.ada.id, club.ben.id, club.boss.id, backend.bot_user.id):
        backend.add_thread_member(thread.id, user_id)
    await club.settle()
    await play(club, club.where(thread.id))
    assert await gets(club, club.boss) and not await gets(club, club.cleo)


async def test_only_a_player_shares_it_and_either_can_withdraw_the_link(club, den):
    assert await link(club, club.dan) is None
    assert "/game/1#" in (await club.slash(club.dan, "open", number=1)).buttons[0]["url"]
    assert await works(club, key := await link(club, club.ada))
    answer = await club.click(
        club.ben, await club.slash(club.ben, "open", number=1), "Withdraw links"
    )
    assert "stopped working" in answer.text and not await works(club, key)
    assert await link(club, club.ada) != key


async def test_a_bystanders_link_ends_when_the_channel_is_made_private(club):
    await play(club, room := club.guild.create_text_channel("room"))
    club.bot.app.site = "https://example.com"
    keys = [await link(club, person) for person in (club.ada, club.cleo)]
    assert [await works(club, key) for key in keys] == [True, True]
    await hide(club, room, club.guild.id)
    assert [await works(club, key) for key in keys] == [True, False]


async def test_a_history_with_hidden_games_still_fills_its_pages(club, den, monkeypatch):
    monkeypatch.setattr("bot.ui.commands.lists.PAGE", 1)
    monkeypatch.setattr(lookup, "_HISTORY_BATCH", 2)
    for channel in (club.channel, den, den, club.channel, den):
        club.time += 30
        await play(club, channel)
    shown = await club.slash(club.cleo, "history", player=club.ada)
    assert re.findall(r"#(\d)", shown.text) == ["5"]
    assert re.findall(r"#(\d)", (await club.click(club.cleo, shown, "Next")).text) == ["2"]


async def test_a_profile_names_a_private_ladder_only_to_those_who_could_see_it(club, den):
    regulars = next(role for role in club.guild.roles.values() if role.name == "Regulars")
    overwrites = {club.guild.default_role: HIDDEN, regulars: SHOWN, club.guild.me: SHOWN}
    annexe = club.guild.create_text_channel("annexe", overwrites=overwrites)
    await club.settle()
    boss = club.person("Eve", manager=True, roles=[regulars])
    await club.slash(boss, "ladder create", channel=den, name="Inner circle", game="tritium")
    for player in (club.ada, club.ben):
        await club.slash(player, "ladder join", channel=den)
    for channel, named in ((den, True), (annexe, True), (None, False)):
        answer = await club.slash(club.ada, "profile", channel=channel)
        assert ("Inner circle" in answer.text) == named
