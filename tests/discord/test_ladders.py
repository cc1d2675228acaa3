"""A ladder as its players and its organiser see it."""

from tests.support.club import DAY
from tests.support.event import Event


async def open_ladder(club, game="tritium", *people, name="Club", **options):
    await club.slash(club.boss, "ladder create", name=name, game=game, **options)
    post = club.last()
    for player in people or (club.ada, club.ben, club.cleo):
        await club.click(player, post, post.labels[0])
    return post


async def newest_game(club, *people):
    """Its thread, and these players in the order of their seats."""
    match = (await club.host.read.matches.in_guild(club.guild.id, "live"))[0]
    known = {player.id: player for player in people}
    return club.where(match.channel_id), [known[seat.user_id] for seat in match.seats]


async def play(club, *best_first):
    thread, seated = await newest_game(club, *best_first)
    await Event(club).decide(thread, seated, best_first)
    return thread


async def test_a_season_from_the_first_challenge_to_the_podium_and_the_profile(club):
    ada, ben, cleo = club.ada, club.ben, club.cleo
    await club.slash(club.boss, "server", clock="10m")
    post = await open_ladder(club, season_days=10, size=4, rated=True)
    assert "size 4" in post.text and "3 days" in post.text and "Season 1 ends" in post.text

    shown = await club.slash(cleo, "ladder standings")
    assert "You may challenge **Ada** and **Ben**." in shown.text and shown.private
    assert shown.pictures and "1. Ada, 0 / 0, within reach." in shown.alt
    assert "Tritium #1 is on, against **Ada**" in (await club.click(cleo, shown, "1. Ada")).text
    thread, _ = await newest_game(club, cleo, ada)
    assert "Club" in thread.name and club.last(thread).pings == {ada.id, cleo.id}
    assert "A ladder challenge from **Cleo**" in club.last(thread).text

    await club.restart(down_for=DAY)
    await play(club, cleo, ada)
    assert "Rematch" not in club.last(thread).labels and "Replay" in club.last(thread).labels
    assert "**Cleo** climbs from place 3 to 1." in club.last().text
    assert "again in 72 h" in (await club.slash(ada, "ladder challenge", player=cleo)).text

    await club.wait(9 * DAY)
    podium = club.last()
    assert f"🥇 <@{cleo.id}>\n🥈 <@{ada.id}>\nThe next season" in podium.text
    assert podium.pictures and podium.pings == {ada.id, cleo.id}
    kept = await club.click(ben, podium, "Standings")
    assert "Final places" in kept.text and "🥇 Cleo · 1 won of 1" in kept.text
    assert "You are in place 3." in (await club.click(ben, kept, "Season 2")).text
    profile = (await club.slash(ben, "profile", player=cleo)).text
    assert "🪜 **Club** · place 1 of 3\n🥇 **Club** · Season 1" in profile

    assert "Manage Server" in (await club.slash(ada, "ladder close")).text
    await club.click(club.boss, await club.slash(club.boss, "ladder close"), "Confirm")
    assert "**Club** is closed" in club.last().text
    assert "is closed" in (await club.click(club.boss, post, "Join")).text
    assert "Final places" in (await club.slash(ada, "ladder standings")).text


async def test_a_table_of_three_in_french_and_names_stay_text(club):
    odd = club.person("odd", nick="@everyone **x**")
    await club.slash(club.boss, "server", language="fr")
    await open_ladder(club, "trihex", club.ada, club.ben, odd, name="<@&1> [a](b)")
    await club.slash(odd, "ladder challenge", player=club.ada)
    await play(club, odd, club.ada, club.ben)
    assert club.last().text.splitlines() == [
        "🪜 **\\<@\u200b&1\\> \\[a\\]\\(b\\)**, après TriHex nº 1 :",
        "▲ **@\u200beveryone \\*\\*x\\*\\*** monte de la place 3 à la place 1.",
        "▼ **Ada** passe de la place 1 à la place 2.",
        "▼ **Ben** passe de la place 2 à la place 3.",
    ]


async def test_one_of_several_is_chosen_by_value_label_name_or_thread(club):
    await open_ladder(club, name="#2 Blitz")
    await open_ladder(club, "tricouleur", club.ada, club.ben, name="1")
    assert "Several ladders" in (await club.slash(club.ada, "ladder standings")).text
    assert "Blitz" in (await club.slash(club.cleo, "ladder standings")).text  # her only one
    offered = await club.ada.autocomplete(club.channel, "ladder standings", "ladder", "")
    for choice, game in zip(offered, ("Tricouleur", "Tritium"), strict=True):
        for typed in (choice["name"], choice["value"], choice["name"].partition(" ")[2]):
            assert game in (await club.slash(club.ada, "ladder standings", ladder=typed)).text
    await club.slash(club.ben, "ladder challenge", player=club.ada, ladder="#1")
    thread, _ = await newest_game(club, club.ada, club.ben)
    question = await club.slash(club.ada, "ladder leave", thread)
    assert "Blitz" in (await club.click(club.ada, question, "Confirm")).text
    assert "Blitz**, after Tritium #1" in club.last().text


async def test_warnings_come_as_each_prefers_and_downtime_does_not_count(club):
    dan = club.person("Dan")
    await open_ladder(club, "tritium", club.ada, club.ben, club.cleo, dan)
    await club.slash(club.cleo, "settings", pings="dm")
    await club.restart(down_for=30 * DAY)
    await club.wait(13 * DAY)
    assert len(club.public()) == 1
    await club.slash(dan, "ladder challenge", player=club.ada)
    await play(club, club.ada, dan)
    await club.wait(DAY)
    assert "you begin to sink" in club.last().text and club.last().pings == {club.ben.id}
    assert "you begin to sink" in club.dms(club.cleo)[-1].text
    shown = await club.slash(dan, "ladder standings")
    assert "Ben · within reach · idle" in shown.text
    await club.wait(7 * DAY)
    assert f"<@{dan.id}> takes place 2 from <@{club.ben.id}>." in club.last().text


async def test_a_warning_that_cannot_go_by_dm_is_a_ping(club):
    await open_ladder(club, "tritium", club.ada, club.ben)
    await club.slash(club.ben, "settings", pings="dm")
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await club.wait(14 * DAY)
    assert [post.pings for post in club.public()[1:]] == [set(), {club.ben.id}]


async def test_a_ladder_outlives_its_channel(club):
    await open_ladder(club)
    await club.slash(club.cleo, "ladder challenge", player=club.ben)
    lost, club.channel = club.channel, club.guild.create_text_channel("new")
    club.env.backend.delete_channel(lost.id)
    await club.settle()
    refused = await club.slash(club.ben, "ladder challenge", player=club.ada)
    assert "/ladder move" in refused.text
    await club.wait(14 * DAY)
    assert "idle" not in (await club.slash(club.ben, "ladder standings")).text

    await club.slash(club.boss, "ladder move")
    games = await club.slash(club.cleo, "games")
    await club.click(club.cleo, games, next(label for label in games.labels if "Resume" in label))
    await play(club, club.cleo, club.ben)
    assert any("climbs from place 3 to 2" in post.text for post in club.public())
    club.deny(club.channel, create_public_threads=True)
    await club.settle()
    refused = await club.slash(club.ben, "ladder challenge", player=club.ada)
    assert "Create Public Threads" in refused.text


async def test_a_long_ladder_opens_at_my_place_and_pages(club):
    post = await open_ladder(club, "tritium", club.ada)
    for number in range(2, 40):
        await club.click(club.person(f"P{number}"), post, "Join")
    await club.click(club.ben, post, "Join")
    shown = await club.slash(club.ben, "ladder standings")
    assert list(shown.options) == ["37. P37", "38. P38", "39. P39"]
    assert "` 40` **Ben**" in shown.text and shown.labels == ["Top", "Previous", "More…"]
    top = await club.click(club.ben, shown, "Top")
    assert "`  1` Ada" in top.text and top.labels == ["Next", "More…"]
    assert "` 13` P13" in (await club.click(club.ben, top, "Next")).text


async def test_a_profile_shows_a_tournaments_medals(club):
    event = await Event(club).create("tritium", 2, format="knockout")
    await event.start()
    await event.play_out()
    assert "🥈 **Cup**" in (await club.slash(event.players[1], "profile")).text


async def test_someone_who_leaves_with_a_game_in_hand_is_said_to_have_left(club):
    await open_ladder(club)
    await club.slash(club.cleo, "ladder challenge", player=club.ada)
    question = await club.slash(club.ada, "ladder leave")
    await club.click(club.ada, question, question.labels[0])
    moves = club.last().text.splitlines()[1:]
    assert moves == ["▲ **Cleo** climbs from place 3 to 1.", "• **Ada** has left the ladder."]


async def test_closing_in_a_fresh_season_speaks_only_of_that_season(club):
    await open_ladder(club, season_days=10)
    await club.slash(club.cleo, "ladder challenge", player=club.ada)
    await play(club, club.cleo, club.ada)
    await club.wait(10 * DAY)
    question = await club.slash(club.boss, "ladder close")
    await club.click(club.boss, question, question.labels[0])
    assert "nobody on the ladder finished a game in season 2." in club.last().text


async def test_a_forfeit_that_moves_nobody_is_explained(club):
    await open_ladder(club)
    await club.slash(club.cleo, "ladder challenge", player=club.ada)
    thread, seated = await newest_game(club, club.cleo, club.ada)
    if seated[0] is club.cleo:
        await club.move(club.cleo, "o a1", thread)
    await club.wait(3 * DAY + 1)
    assert any("wins Tritium #1 by forfeit, and does not climb" in p.text for p in club.public())
