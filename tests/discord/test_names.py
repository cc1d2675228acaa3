"""Names stay inside their place in a message, and fit wherever Discord sets a length."""

from tests.support import limits
from tests.support.event import Event

TURNED = "\u202e"


async def test_a_name_turns_nothing_round(club):
    odd, hebrew = club.person(f"Eve{TURNED}x"), club.person("אדה")
    await club.start("tritium", odd, hebrew)
    await club.moves("o a1", "o a2", players=(odd, hebrew))
    await club.slash(club.boss, "ladder create", name=f"Club{TURNED}", game="tritium")
    await Event(club).create("tritium", name=f"Cup{TURNED}")
    await club.slash(odd, "games")
    shown = str(
        [(post.text, post.message.components, post.message.attachments) for post in club.posts()]
    )
    assert "Evex" in shown and "\\u202e" not in shown and "\\u2068אדה\\u2069" in shown


async def test_names_of_emoji_are_cut_to_fit(club):
    one, other = club.person("🎲" * 32), club.person("🎯" * 32)
    await club.slash(club.boss, "server", threads=True)
    await club.start("tritium", one, other)
    await club.wait(1)
    thread = club.env.backend.get_channel((await club.host.read.matches.get(1)).channel_id)
    assert limits.length(thread.name) <= 100 and thread.name.endswith("… #1")
    await club.slash(club.boss, "ladder create", name="🪜" * 50, game="tritium")
    for command, option in (("export", "number"), ("ladder join", "ladder")):
        (choice,) = await one.autocomplete(club.channel, command, option, "")
        assert limits.length(choice["name"]) <= 100
