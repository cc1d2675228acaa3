import sqlite3
from contextlib import closing

from tests.support import limits


async def test_french_follows_discord_unless_overridden(club):
    club.locales = {club.ada.id: "fr", club.ben.id: "fr"}
    await club.start("tritium")
    board = await club.moves("violet c3", "drapeau c3")
    assert "**Ben** a planté un drapeau en `c3`" in board.text and board.labels[0] == "Jouer"
    assert "Blanc" in board.alt
    (choice,) = await club.ada.autocomplete(club.channel, "move", "move", "vert a1")
    assert (choice["name"], choice["value"]) == ("vert-a1", "green-a1")
    assert (await club.move(club.ben, "vert a1")).text == "Ce n’est pas à vous de jouer."
    await club.slash(club.ben, "settings", language="en")
    assert (await club.move(club.ben, "vert a1")).text == "It is not your turn."
    assert "your move" in (await club.moves("vert a1")).text


async def test_a_servers_language_is_for_public_messages(club):
    await club.slash(club.boss, "server", language="fr")
    assert "à vous de jouer" in (await club.start("tritium")).text
    assert (await club.move(club.ben, "o a1")).text == "It is not your turn."


async def test_commands_are_within_limits_and_described_in_french(club):
    def descriptions(command):
        yield command["description"], command["description_localizations"]["fr"]
        for option in command.get("options", []):
            yield from descriptions(option)

    (commands,) = [r.json for r in club.env.http_requests if r.method == "PUT"]
    assert len(commands) == 32
    assert len(club.ada.available_commands(club.channel)) == 58  # the most that members may see
    for command in commands:
        limits.check_command(command)
        assert all(english != french for english, french in descriptions(command))


async def test_server_settings_are_for_managers_and_take_effect(club):
    lounge = club.guild.create_text_channel("lounge")
    club.guild.set_command_permissions(
        next(c for c in await club.bot.tree.fetch_commands() if c.name == "server"),
        {club.ada: True},
    )
    assert "Manage Server" in (await club.slash(club.ada, "server", theme="light")).text
    dark = (await club.start("tritium")).pictures
    await club.slash(club.boss, "server", allow_channel=club.channel, clock="1j", theme="light")
    assert (await club.slash(club.ada, "board")).pictures != dark
    refusal = await club.slash(club.ada, "play", lounge, game="tritium")
    assert refusal.private and club.channel.mention in refusal.text
    last = await club.slash(club.boss, "server", disallow_channel=club.channel)
    assert "no allowed channel" in last.text
    await club.slash(club.boss, "server", reset="channels")
    assert "1 day a move" in (await club.slash(club.ada, "play", lounge, game="tritium")).text


async def test_a_manager_can_abort_a_stuck_game(club):
    await club.start("tritium", clock="none")
    assert "has been aborted" in (await club.slash(club.boss, "server", abort=1)).text
    assert "a server manager ended it" in club.last().text
    assert (await club.start("tritium")).pictures


async def test_forget_leaves_no_trace_and_the_opponents_games_whole(club):
    zed = club.person("zed_the_unique")
    await club.slash(zed, "settings", pings="dm")
    for finished in (True, False):
        await club.start("tritium", zed, club.ben, rated=True)
        await club.moves("o a1", "o a2", players=(zed, club.ben))
        if finished:
            await club.resign(club.ben)
    await club.slash(club.boss, "tournament create", name="Cup", game="tritium")
    await club.slash(zed, "tournament join")
    challenge = await club.slash(club.ada, "play", game="trihex", opponent=zed)
    question = await club.slash(zed, "forget")
    assert "zed" in (await club.slash(club.ben, "leaderboard")).text

    await club.click(zed, question, "Forget me")
    with closing(sqlite3.connect(club.path)) as database:
        dump = "\n".join(database.iterdump())
    assert "zed" not in dump and str(zed.id) not in dump and str(club.ben.id) in dump
    assert "cancelled" in challenge.text
    history = (await club.slash(club.ben, "history")).text
    assert "Former player · won" in history and "Former player · lost" in history
    assert (await club.exported(number=2)).lines == ["orange-a1", "orange-a2", "resign 1"]


async def test_allowing_a_category_allows_its_channels(club):
    category = club.guild.create_category("Games")
    inside = club.guild.create_text_channel("inside", category=category)
    await club.slash(club.boss, "server", allow_channel=category)
    assert (await club.slash(club.ada, "play", game="tritium")).private
    assert not (await club.slash(club.ada, "play", inside, game="tritium")).private
