import discord
import pytest

from tests.support.abroad import open_paris


async def moderate(club, command, **options):
    return await club.confirm(
        club.boss, await club.slash(club.boss, f"moderate {command}", **options)
    )


async def rated_game(club, winner, loser):
    await club.start("tritium", winner, loser, rated=True)
    await club.moves("o a1", "o a2", players=(winner, loser))
    await club.resign(loser)


async def test_a_ban_closes_every_door_and_outlasts_forget(club, event, league):
    ada, ben = club.ada, club.ben
    await rated_game(club, ben, ada)
    await event.create("tritium", start="every Friday 8pm")
    await league.create("tritium")
    await club.slash(club.boss, "ladder create", name="Club", game="tritium")
    for command in "tournament join", "league join", "ladder join":
        await club.slash(ben, command)
    await club.start("tritium", ben, ada)
    seek = await club.slash(club.cleo, "play", game="tricouleur")
    assert "moderate ban" not in ben.available_commands(club.channel)

    question = await club.slash(club.boss, "moderate ban", player=ben)
    assert "Ben" in (await club.slash(ada, "leaderboard")).text  # not until it is confirmed
    await club.confirm(club.boss, question)
    assert not await club.host.read.matches.active_for(ben.id)
    for command in "leaderboard", "ladder standings", "league standings":
        assert "Ben" not in (await club.slash(ada, command)).text
    assert "Ben" not in event.post.text
    assert "won" not in (await club.slash(ada, "profile", player=ben)).text
    assert "cannot play here" in (await club.slash(ada, "play", game="tritium", opponent=ben)).text
    assert "cannot play here" in (await event.manage("add", player=ben)).text
    for forgotten in False, True:
        if forgotten:
            await club.confirm(ben, await club.slash(ben, "forget"))
        club.time += 60
        answers = [
            await club.slash(ben, "play", game="tritium", computer="beginner"),
            await club.slash(ben, "play", game="tricouleur"),
            await club.slash(ben, "play", game="tricouleur", keep=1),
            await club.slash(ben, "calls", game="tritium"),
            await club.click(ben, seek, seek.labels[0]),
            await club.click(ben, event.post, "Tell me each time"),
            *[await club.slash(ben, f"{kind} join") for kind in ("tournament", "league", "ladder")],
        ]
        assert [each for each in answers if "has banned you" not in each.text] == []
    await moderate(club, "unban", player=ben)
    assert "You are in" in (await club.slash(ben, "league join")).text
    log = (await club.slash(club.boss, "moderate log")).text.splitlines()
    assert (
        f"{club.boss.mention} unbanned {ben.mention}" in log[0] and "banned Former player" in log[1]
    )


async def test_past_standings_do_not_name_someone_while_they_are_banned(club, event, league):
    await club.slash(club.boss, "ladder create", name="Club", game="tritium", season_days=1)
    await league.create("tritium", 3)
    await event.create("tritium")
    for player in league.players[:2]:
        await event.join(player)
        await club.slash(player, "ladder join")
    for competition in event, league:
        await competition.start()
        await competition.play_round()
    asked = {"tournament standings": {}, "league standings": {}, "ladder standings": {"season": 1}}
    for command, banned in ("ban", True), ("unban", False):
        await moderate(club, command, player=league.players[0])
        for listing, options in asked.items():
            assert ("P01" not in (await club.slash(club.ada, listing, **options)).text) == banned
        games = await club.slash(club.ada, "history", player=league.players[0])
        assert ("P02" not in games.text) == banned


async def test_forget_does_not_bring_someone_back_onto_a_leaderboard(club):
    paris = await open_paris(club)
    await moderate(club, "ban", player=club.zoe.user)
    await club.confirm(club.zoe, await club.slash(club.zoe, "forget", paris))
    other = club.person("Luc", guild=paris.guild)
    await club.start("tritium", club.zoe, other, channel=paris, rated=True)
    await club.moves("o a1", "o a2", players=(club.zoe, other), channel=paris)
    await club.resign(other, paris)
    best = await club.host.read.ratings.best(paris.guild.id, "tritium", 0, 9, club.guild.id)
    assert [rating.user_id for rating in best] == [other.id]


async def test_someone_who_is_banned_does_not_come_back_through_the_pool(club):
    paris = await open_paris(club)
    await moderate(club, "ban", player=club.zoe.user)  # who is no member here
    await club.slash(club.ada, "play", game="tritium", anywhere=True)
    await club.slash(club.zoe, "play", paris, game="tritium", anywhere=True)
    assert "Zo" not in (await club.slash(club.ben, "games")).text
    assert not await club.host.read.matches.in_guild(club.guild.id, "live")
    assert not (
        await club.slash(club.zoe, "play", paris, game="trihex", computer="beginner")
    ).private


async def test_who_may_moderate_and_who_cannot_be_banned(club):
    role = club.guild.create_role("Mods", permissions=discord.Permissions(ban_members=True))
    mod = club.person("Mod", roles=[role])
    command = club.env.backend.find_command("moderate", club.guild.id)
    club.guild.set_command_permissions(int(command["id"]), {club.guild.default_role: True})
    assert "Ban Members" in (await club.slash(club.ada, "moderate ban", player=club.ben)).text
    assert "cannot be banned" in (await club.slash(mod, "moderate ban", player=club.boss)).text
    organisers = club.guild.create_role("Organisers")
    await club.slash(club.boss, "server", organiser_role=organisers)
    rogue = club.person("Rogue", roles=[organisers])
    await club.confirm(mod, await club.slash(mod, "moderate ban", player=rogue))
    assert "That needs" in (await club.slash(rogue, "league create", name="x", game="tritium")).text


async def test_a_kicked_cheats_games_are_voided_and_restored(club):
    await rated_game(club, club.ada, club.cleo)
    honest = (await club.slash(club.ada, "leaderboard")).text
    await rated_game(club, club.ben, club.ada)
    cheated = (await club.slash(club.ada, "leaderboard")).text
    club.guild.remove_member(club.ben)
    done = await moderate(club, "void", player=club.ben.user)
    assert (await club.slash(club.ada, "leaderboard")).text == honest
    assert "voided by a moderator" in (await club.slash(club.ada, "history")).text
    assert "void already" in (await club.slash(club.boss, "moderate void", number=2)).text
    log = await club.slash(club.boss, "moderate log")
    await club.confirm(club.boss, await club.click(club.boss, log, "Take back entry 1"))
    assert (await club.slash(club.ada, "leaderboard")).text == cheated
    assert "taken back already" in (await club.click(club.boss, done, "Take it back")).text


@pytest.mark.parametrize(
    ("options", "said"),
    [({}, "Give either"), ({"number": 1}, "/server abort"), ({"number": 9}, "#9")],
)
async def test_what_cannot_be_voided(club, options, said):
    await club.start("tritium")
    answer = await club.slash(club.boss, "moderate void", **options)
    assert said in answer.text and not answer.labels


async def test_an_organiser_removes_someone_from_a_ladder(club):
    await club.slash(club.boss, "ladder create", name="Club", game="tritium")
    opening = club.last()
    for person in club.ben, club.ada:
        await club.slash(person, "ladder join")
    panel = await club.click(club.boss, opening, "More…")
    await club.confirm(club.boss, await club.choose(club.boss, panel, "ask-remove", club.ben))
    assert "You are in place 1" in (await club.slash(club.ada, "ladder standings")).text
    assert "in 30 days" in (await club.slash(club.ben, "ladder join")).text
    await club.wait(30 * 86400)
    assert "in place 2" in (await club.slash(club.ben, "ladder join")).text
