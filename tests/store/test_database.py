import asyncio
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from bot.store import files
from bot.store.database import Store, open_database
from bot.store.link import StorageError
from bot.store.rows.people import Member, Person
from tests.support.reference import DATA


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a folder" / "games é.db"


def run(path, script):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(script).fetchall()


async def save(database, user_id, locale=None):
    async with database.transaction() as link:
        Store(link).people.save(Person(user_id=user_id, locale=locale))


def saved(path):
    return [user_id for (user_id,) in run(path, "SELECT user_id FROM people")]


async def raising(link):
    await link.query("SELECT 1")
    raise LookupError


async def lone_surrogate(link):
    Store(link).people.save(Person(user_id=9, locale="\ud83d"))


async def broken_constraint(link):
    link.note("INSERT INTO people (user_id) VALUES (9)")


async def bad_sql(link):
    link.note("NOT SQL")


async def caught_and_ignored(link):
    await broken_constraint(link)
    with suppress(sqlite3.IntegrityError):
        await link.query("SELECT 1")


async def raising_at_once(link):
    raise LookupError


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize(
    ("fault", "error"),
    [
        (raising_at_once, LookupError),
        (raising, LookupError),
        (lone_surrogate, UnicodeEncodeError),
        (broken_constraint, sqlite3.IntegrityError),
        (bad_sql, sqlite3.OperationalError),
        (caught_and_ignored, sqlite3.IntegrityError),
    ],
)
async def test_a_transaction_that_fails_takes_only_its_own_work_with_it(path, fault, error, place):
    async def failing(database):
        async with database.transaction() as link:
            Store(link).people.save(Person(user_id=8))
            await fault(link)

    async with open_database(path) as database:
        work = [save(database, 1), save(database, 2)]
        work.insert(place, failing(database))
        outcomes = await asyncio.gather(*work, return_exceptions=True)
        assert type(outcomes.pop(place)) is error and outcomes == [None, None]
        assert saved(path) == [1, 2]


async def test_a_transaction_that_only_read_undoes_nothing_of_the_one_before(path):
    async def reading(database):
        async with database.transaction() as link:
            await raising(link)

    async with open_database(path) as database:
        await asyncio.gather(save(database, 1), reading(database), return_exceptions=True)
    assert saved(path) == [1]


async def test_transactions_that_queue_together_share_a_commit(path):
    async with open_database(path) as database:
        statements = []
        await database._writer._connection.set_trace_callback(statements.append)
        await asyncio.gather(*(save(database, n) for n in range(20)))
        assert statements.count("COMMIT") == 1 and len(saved(path)) == 20


@pytest.mark.parametrize("name", ["", "0", "Zoé 🙂", "a\0b"])
async def test_a_name_comes_back_as_it_was_saved(path, name):
    member = Member(user_id=2**62, guild_id=1, name=name, username=name)
    async with open_database(path) as database:
        async with database.transaction() as link:
            Store(link).people.save(member)
        assert await database.read.people.member(1, 2**62) == member


@pytest.mark.parametrize("number", [0, 0.1 + 0.2, 1_800_000_000.1234567, -1e-300])
async def test_a_real_comes_back_exactly(path, number):
    async with open_database(path) as database:
        async with database.transaction() as link:
            Store(link).people.save(Person(user_id=1, away_until=number))
        assert (await database.read.people.get(1)).away_until == number


async def test_a_commit_waits_for_the_disk(path):
    async with open_database(path) as database, database.transaction() as link:
        assert await link.query("PRAGMA synchronous") == [(2,)]  # FULL
        assert await link.query("PRAGMA fullfsync") == [(1,)]
        assert await link.query("PRAGMA journal_mode") == [("wal",)]


@pytest.mark.parametrize("statements", range(1, 4))
async def test_a_cancelled_transaction_leaves_nothing_half_done(path, statements):
    async def two_writes(database):
        async with database.transaction() as link:
            Store(link).people.save(Person(user_id=8))
            await link.query("SELECT 1")
            Store(link).people.save(Person(user_id=9))

    def cancel_in_time(statement):
        seen.append(statement)
        if len(seen) == 3 + statements:  # the first three begin the batch, and save person 1
            loop.call_soon_threadsafe(task.cancel)

    seen, loop = [], asyncio.get_running_loop()
    async with open_database(path) as database:
        await database._writer._connection.set_trace_callback(cancel_in_time)
        first = asyncio.create_task(save(database, 1))
        task = asyncio.create_task(two_writes(database))
        await asyncio.gather(first, task, save(database, 2), return_exceptions=True)
    assert task.cancelled() and saved(path) == [1, 2]


@pytest.mark.parametrize(
    ("harm", "cure", "trouble"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "full"),
        ("query_only = ON", "query_only = OFF", "read-only"),
    ],
)
async def test_a_full_or_read_only_disk_fails_all_who_share_the_commit(path, harm, cure, trouble):
    async def too_much(database):
        async with database.transaction() as link:
            Store(link).people.save(Person(user_id=2, locale="x" * 99_999))
            Store(link).people.save(Person(user_id=9))  # queued behind the one that fails

    async with open_database(path) as database:
        await database._writer.query(f"PRAGMA {harm}")
        saves = [save(database, 1), too_much(database), save(database, 3)]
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


@pytest.mark.parametrize("backup", ["format-2.sqlite", "format-9-in-play.sqlite"])
def test_a_restore_ends_every_sign_in_and_link_and_leaves_the_backup_alone(path, tmp_path, backup):
    shutil.copy(DATA / backup, copy := tmp_path / backup)
    files.restore(copy, path)
    files.prepare(path)
    assert run(path, "SELECT 1 FROM sign_ins UNION ALL SELECT 1 FROM watch_links") == []
    assert run(path, "SELECT 1 FROM matches") and copy.read_bytes() == (DATA / backup).read_bytes()
