"""Messages at their largest, in both languages. The club checks each against the limits."""

import pytest

from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import bulletin, sheet
from bot.host.people.settings import MOST_CHANNELS
from bot.host.positions import Position
from bot.locales import LANGUAGES, words
from bot.store.rows.people import Member
from bot.store.rows.tournaments import Entrant
from bot.ui.messages import board
from bot.ui.messages.tournaments import bulletins
from games.protocol import Event as Happening
from tests.support import limits
from tests.support.event import Event

LONGEST_NAME = "*_" * 16  # escaping doubles it
LONGEST_TITLE = "|~" * 30


@pytest.fixture(params=LANGUAGES)
async def crowd(club, request):
    """Three people with the longest names, in a server that speaks this language."""
    people = [club.person(f"long{n}", nick=LONGEST_NAME, manager=True) for n in range(3)]
    for person in (*people, club.boss):
        club.locales[person.id] = request.param
    await club.slash(club.boss, "server", language=request.param)
    club.say = words(request.param)
    return people


async def test_lists_rules_and_settings(club, crowd):
    await club.slash(club.boss, "server", threads=True)
    for _ in range(11):
        await club.start("trihex", *crowd, clock="29d23h59m59s+29d23h59m59s", rated=True)
    for number in range(MOST_CHANNELS):
        await club.slash(
            club.boss, "server", allow_channel=club.guild.create_text_channel(f"c{number}")
        )
    me = crowd[0]
    assert (await club.slash(me, "games")).text.count("[TriHex") == 10
    assert (await club.slash(me, "history")).text.count("[TriHex") == 10
    assert (await club.slash(me, "play", game="tritium")).text.count("<#") == MOST_CHANNELS
    choices = await me.autocomplete(club.channel, "replay", "number", "")
    assert max(limits.length(choice["name"]) for choice in choices) == 100
    for command in ("help", "rules", "settings", "away", "forget", "profile", "leaderboard"):
        assert (await club.slash(me, command)).text
    for game in ("tritium", "tricouleur", "trihex"):
        assert (await club.slash(me, "rules", game=game)).pictures


async def test_a_board_with_more_to_tell_than_fits_keeps_its_end(club, crowd):
    await club.start("trihex", *crowd, clock="29d23h59m59s+29d23h59m59s")
    match = await club.host.read.matches.get(1)
    state = (await club.host.position(match)).state
    losses = [Happening("trihex-destroyed", 0, ("a10",), {"piece": "empress"})] * 60
    happened = (Happening("start"), *losses, Happening("trihex-cataclysm"))
    text, _ = board.text(club.say, match, Position(state, happened), club.time, match.seats)
    assert 1800 < limits.length(text) <= 2000 and "🌋" in text and crowd[0].mention in text


@pytest.mark.parametrize(("game", "system"), [("trihex", "swiss"), ("tritium", "knockout")])
async def test_a_tournament_of_256(club, crowd, game, system):
    event = await Event(club).create(game, name=LONGEST_TITLE, format=system)
    people = [club.person(f"P{number}") for number in range(256 + 60)]
    async with club.host.change(SYSTEM) as change:
        for number in range(256 + 60):
            user_id, status = people[number].id, "in" if number < 256 else "waiting"
            change.people.save(
                Member(user_id=user_id, guild_id=club.guild.id, name=LONGEST_NAME, username="u")
            )
            await change.tournaments.save(Entrant(tournament_id=1, user_id=user_id, status=status))
    await event.join(crowd[1])
    assert "256" in event.post.text and "61" in event.post.text
    everyone = [entrant.id for entrant in (await sheet.load(club.host, SYSTEM, 1)).entrants]
    details = bulletin.Bulletin(topic="check-in", entrants=everyone[: bulletin.MOST_MENTIONS])
    call = await bulletins.post(club.host, await sheet.load(club.host, SYSTEM, 1), details)
    assert len(call.pings) == bulletin.MOST_MENTIONS <= 100 and limits.length(call.content) <= 2000

    await event.manage("start")
    await club.wait(2)
    assert limits.length(club.channel.threads[0].name) > 70
    for command, pages in (("standings", 16), ("pairings", 11 if game == "trihex" else 8)):
        page = await club.slash(crowd[0], f"tournament {command}")
        for _ in range(pages - 1):
            await club.click(crowd[0], page, page.labels[1])
        assert page.buttons[1]["disabled"]
    assert len((await event.manage("export")).files) == 4
