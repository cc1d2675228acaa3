import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store import files
from bot.store.database import Store, open_database
from bot.store.link import StorageError
from bot.store.people import Person


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a folder" / "games é.db"


def run(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(script).fetchall()


async def save(database, user_id, fail=False, locale=None):
    async with database.transaction() as link:
        store = Store(link)
        store.people.save(Person(user_id=user_id, locale=locale))
        await store.people.get(user_id)
        if fail:
            raise LookupError


def saved(path):
    return [user_id for (user_id,) in run(path, "SELECT user_id FROM people")]


async def test_a_transaction_that_fails_takes_only_its_own_work_with_it(path):
    async with open_database(path) as database:
        saves = [save(database, n, fail=n == 2) for n in (1, 2, 3)]
        outcomes = await asyncio.gather(*saves, return_exceptions=True)
        assert [type(each) for each in outcomes] == [type(None), LookupError, type(None)]
        assert saved(path) == [1, 3] and run(path, "PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize("turns", range(1, 6))
async def test_a_cancelled_transaction_leaves_nothing_half_done(path, turns):
    async def two_writes(database):
        async with database.transaction() as link:
            await link.query("INSERT INTO people VALUES (1, '', 1, NULL, NULL, 0, 0, 0)")
            await asyncio.Future()

    async with open_database(path) as database:
        task = asyncio.create_task(two_writes(database))
        for _ in range(turns):
            await asyncio.sleep(0)
        task.cancel()
        await save(database, 2)
    assert saved(path) == [2]


@pytest.mark.parametrize(
    ("harm", "cure", "trouble"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "full"),
        ("query_only = ON", "query_only = OFF", "read-only"),
    ],
)
async def test_a_full_or_read_only_disk_fails_all_who_share_the_commit(path, harm, cure, trouble):
    async with open_database(path) as database:
        await database._writer.query(f"PRAGMA {harm}")
        saves = [save(database, 1), save(database, 2, locale="x" * 99_999), save(database, 3)]
        outcomes = await asyncio.gather(*saves, return_exceptions=True)
        assert [(type(each), each.trouble) for each in outcomes] == [(StorageError, trouble)] * 3
        await database.settle()
        assert saved(path) == []
        await database._writer.query(f"PRAGMA {cure}")
        await save(database, 4)
        assert saved(path) == [4]


def scribble(path):
    data = bytearray(path.read_bytes())
    data[8192:16384] = b"\xff" * 8192
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("harm", "expected"),
    [
        (lambda path: path.write_text("These are notes, not a database." * 9), "is not a database"),
        (scribble, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "is damaged"),
        (lambda path: run(path, "PRAGMA user_version = 99"), "a newer hexhost"),
        (lambda path: run(path, "PRAGMA application_id = 0"), "belongs to another program"),
    ],
)
async def test_an_unusable_database_is_refused_and_left_untouched(path, harm, expected):
    async with open_database(path):
        pass
    harm(path)
    before = path.read_bytes()
    with pytest.raises(files.Unusable, match=expected):
        async with open_database(path):
            pass
    assert path.read_bytes() == before


def test_a_backup_is_made_before_a_migration_and_one_that_fails_changes_nothing(path, monkeypatch):
    path.parent.mkdir()
    files.prepare(path)
    current = len(files.MIGRATIONS)
    assert not (path.parent / "backups").exists()
    step = f"BEGIN; CREATE TABLE new (a); {{}} PRAGMA user_version = {current + 1}; COMMIT;"
    released = list(files.MIGRATIONS)
    monkeypatch.setattr(files, "MIGRATIONS", [*released, step.format("NOT SQL;")])
    with pytest.raises(files.Unusable):
        files.prepare(path)
    assert files.inspect(path) == current
    monkeypatch.setattr(files, "MIGRATIONS", [*released, step.format("")])
    files.prepare(path)
    assert files.inspect(path) == current + 1
    assert [files.inspect(backup) for backup in (path.parent / "backups").glob("*.db")] == [
        current
    ] * 2


def test_a_backup_never_overwrites_and_a_bad_one_is_not_restored(path, tmp_path):
    path.parent.mkdir()
    files.prepare(path)
    (notes := tmp_path / "notes.txt").write_text("Keep me." * 99)
    with pytest.raises(files.Unusable, match="already exists"):
        files.back_up(path, notes)
    with pytest.raises(files.Unusable, match="not a database"):
        files.restore(notes, path)
    assert notes.read_text().startswith("Keep me.") and files.inspect(path)
