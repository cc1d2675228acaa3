"""What a released hexhost stored must open, whole, in every later one. Only ever add to this."""

import shutil
from hashlib import sha256

from bot.host.actor import SYSTEM, Actor, Watcher
from bot.host.competitions.tournaments import sheet
from bot.host.core import Host
from bot.host.matches import lookup, play
from bot.host.study import exploring, records
from bot.store import files
from bot.store.database import open_database
from games import record
from tests.support.hosting import member
from tests.support.reference import DATA

RELEASED_MIGRATIONS = [
    "cc6f2542057b4977",
    "0be48baaa8902ab4",
    "6271028cd729cbee",
    "7e708ea7dbf83eb0",
    "7c0e35a5a7362ebd",
    "7364f97b3a910eff",
    "696f9bd2fa02b0f6",
    "d0717b6a6779530b",
    "33d8fbe1639bccaa",
]


def on_turn(match):
    return member(match.on_turn.user_id, match.guild_id)


def test_released_migrations_are_never_edited():
    digests = [sha256(script.encode()).hexdigest()[:16] for script in files.MIGRATIONS]
    assert digests[: len(RELEASED_MIGRATIONS)] == RELEASED_MIGRATIONS


async def test_format_2(tmp_path, workers):
    shutil.copy(DATA / "format-2.sqlite", tmp_path / "games.db")
    async with open_database(tmp_path / "games.db") as database:
        host, store = Host(database, workers), database.read
        finished, drafted, trihex, challenge = [await store.matches.get(n) for n in range(1, 5)]
        assert [(s.member.name, s.rank, round(s.rating_after)) for s in finished.seats] == [
            ("Ada", 2, 1395),
            ("Ben", 1, 1605),
        ]
        assert (await records.of_match(host.read, finished)).lines == [
            "orange-a1",
            "flag-a1",
            "resign 1",
        ]
        assert (await host.position(trihex)).state.plagues == 1
        assert trihex.seats[2].person.language == "fr" and challenge.status == "open"
        assert (await store.people.server(finished.guild_id)).theme == "light"
        assert [row.points for row in (await sheet.load(host, SYSTEM, 1)).standings] == [
            1,
            1,
            1,
            1,
            0,
        ]
        update = await play.move(host, on_turn(drafted), drafted, "o7 o6, n9 l9")
        assert drafted.draft == "o7-o6"
        assert await store.matches.log(update.match) == ["o2-o3", "o7-o6,n9^l9"]


async def test_format_4(tmp_path, workers):
    shutil.copy(DATA / "format-4.sqlite", tmp_path / "games.db")
    async with open_database(tmp_path / "games.db") as database:
        host, store = Host(database, workers), database.read
        planned, trihex = await store.matches.get(2), await store.matches.get(3)
        assert trihex.home.version == trihex.version and trihex.message_id
        assert (
            await lookup.watched(host, Watcher((await store.access.watch_keys(2))[True]))
        ).id == 2
        assert (await exploring.recall(host, Actor(planned.seats[0].user_id), 1, False)).seq == 1
        assert (await store.tournaments.get(1)).rules_version == 1
        update = await play.move(host, on_turn(planned), planned, "o7 o6, pass")
        assert await store.matches.log(update.match) == ["o2-o3", "o7-o6,pass", "o3-o4,pass"]


async def test_format_9(tmp_path, workers):
    shutil.copy(DATA / "format-9.sqlite", tmp_path / "games.db")
    async with open_database(tmp_path / "games.db") as database:
        host, store = Host(database, workers), database.read
        rungs = await store.ladders.rungs(await store.ladders.get(1))
        assert [rung.member.name for rung in rungs] == ["Ada", "Ben", "Cleo"]
        ada, ben, cleo = (rung.user_id for rung in rungs)
        assert [m.id for m in await store.matches.in_competition("ladder", 1)] == [9]
        assert (await store.tournaments.get(1)).paused_at
        assert (await store.learning.bookmarks(ada))["tritium"].step == 1
        assert (await store.learning.solver(ben, "tricouleur")).streak == 1
        tried = await exploring.recall(host, Actor(cleo), 1, True)
        assert (tried.game.record.lines, tried.seq) == (["green-e1", "flag-e1"], 1)
        assert (await store.matches.get(2)).options == {"size": 8, "stall": "on"}


async def test_format_12(tmp_path, workers):
    shutil.copy(DATA / "format-12.sqlite", tmp_path / "games.db")
    async with open_database(tmp_path / "games.db") as database:
        host, store = Host(database, workers), database.read
        planned, (ladder_game,) = (
            await store.matches.get(2),
            await store.matches.in_competition("ladder", 1),
        )
        assert (await store.audiences.of(ladder_game.audience_id)).is_everyone
        assert (
            await lookup.watched(host, Watcher((await store.access.watch_keys(2))[True]))
        ).id == 2
        assert await store.departures.servers_with_data() == {planned.guild_id}
        channels = await store.people.last_channels(planned.seats[0].user_id, 9)
        assert channels == {planned.guild_id: planned.channel_id}
        update = await play.move(host, on_turn(planned), planned, "o7 o6, pass")
        assert await store.matches.log(update.match) == ["o2-o3", "o7-o6,pass", "o3-o4,pass"]


async def test_format_13(tmp_path, workers):
    shutil.copy(DATA / "format-13.sqlite", tmp_path / "games.db")
    async with open_database(tmp_path / "games.db") as database:
        store = database.read
        across = await store.matches.get(max(await store.matches.several(range(30))))
        assert across.pooled and len({m.channel_id for m in across.in_each_server()} - {None}) == 2
        (seek,) = await store.standing_seeks.of(across.seats[0].user_id)
        assert (seek.options["size"], seek.anywhere, seek.games) == (4, True, 1)
        cleo = (await store.matches.get(3)).seats[2].user_id
        assert await store.blocks.of(cleo) == [(1, "Boss")]


async def test_format_14(tmp_path):
    shutil.copy(DATA / "format-14.sqlite", tmp_path / "games.db")
    async with open_database(tmp_path / "games.db") as database:
        store = database.read
        series, league = await store.series.get(1), await store.leagues.get(1)
        assert (series.name, series.rhythm["repeat"]) == ("Weekly", "weekly")
        assert len(await store.series.followers(1)) == 1
        assert [len(await store.leagues.entries(league, 1, 1)), league.phase] == [3, "playing"]
        assert (await store.showcases.of(league)).share_key
        void, ban = await store.moderation.log(league.guild_id, 0, 9)
        assert await store.moderation.is_banned(league.guild_id, ban.target_id)
        assert await store.moderation.voided([1, 2]) == {void.match_id}


def test_a_record_of_rules_version_1():
    text = "game: trihex\nrules-version: 1\nplayer1: Ada\n\nj1-i1\n! fever k1\ntimeout 2\ndraw\n"
    state = record.read(text.encode()).replay()
    assert (state.scores, state.outcome.ranks) == ((14, 0, 15), (1, 3, 1))
