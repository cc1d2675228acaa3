"""The database as a file: claiming it, checking it, migrating it, backing it up, restoring it."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from fnmatch import fnmatch
from importlib.resources import files
from pathlib import Path

import filelock

APPLICATION_ID = 1751480424
OLDEST_SQLITE = (3, 35)  # for RETURNING

SPARE_BYTES = 20 << 20  # the least that a backup leaves free
STAMP = "%Y%m%d-%H%M%S-%f"
MIGRATIONS = [
    script.read_text(encoding="utf-8")
    for script in sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda f: f.name)
    if fnmatch(script.name, "[0-9]*.sql")  # not .DS_Store, nor an editor's backup
]


class Unusable(Exception):
    """A database that must not be used. The message is for whoever hosts the bot."""


class InUse(Unusable):
    pass


@contextmanager
def claimed(path: Path) -> Iterator[None]:
    """Keep other hexhost processes out. The operating system lets go if this one dies."""
    lock = filelock.FileLock(f"{path.resolve()}.lock", timeout=0)
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise InUse(
                f"Another hexhost is already using {path}. Stop it first, or give this one a"
                " database of its own with HEXHOST_DATABASE."
            ) from None
    try:
        yield
    finally:
        lock.release()


def inspect(path: Path, thorough: bool = False) -> int:
    """Check a database without writing to it. Returns its format version; 0 if it is new."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Unusable(f"SQLite {sqlite3.sqlite_version} is too old. Use a Python with 3.35 or up.")
    if not path.exists():
        return 0
    with _explained(path), closing(_read_only(path)) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        (application,) = database.execute("PRAGMA application_id").fetchone()
        has_tables = database.execute("SELECT 1 FROM sqlite_master").fetchone()
        if has_tables and application != APPLICATION_ID:
            raise Unusable(f"{path} belongs to another program. Point HEXHOST_DATABASE elsewhere.")
        if version > len(MIGRATIONS):
            raise Unusable(
                f"{path} was written by a newer hexhost (format {version}; this one reads up to"
                f" {len(MIGRATIONS)}). Upgrade hexhost, or restore an earlier backup."
            )
        check = "integrity_check" if thorough else "quick_check"
        (verdict,) = database.execute(f"PRAGMA {check}(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict.splitlines()[-1])
        return int(version)


def prepare(path: Path) -> None:
    """Bring a claimed database up to date. One that has data is backed up before it changes."""
    version = inspect(path)
    with _explained(path), closing(sqlite3.connect(path, isolation_level=None)) as database:
        if 0 < version < len(MIGRATIONS):
            back_up(path, backup_name(path, f"format-{version}"))
        database.execute("PRAGMA fullfsync = ON")
        database.execute("PRAGMA journal_mode = WAL")
        # executescript commits any open transaction, so each script carries its own.
        for script in MIGRATIONS[version:]:
            database.executescript(script)
        database.executescript("BEGIN IMMEDIATE; UPDATE heartbeat SET at = at; ROLLBACK")


def backup_name(path: Path, note: str = "", at: datetime | None = None) -> Path:
    stamp = (at or datetime.now(UTC)).strftime(STAMP)[:-3]
    return path.parent / "backups" / f"{'-'.join(filter(None, (path.stem, stamp, note)))}.db"


def back_up(path: Path, target: Path) -> None:
    """Copy a consistent snapshot, even while the bot runs. It appears checked or not at all."""
    if not path.is_file():
        raise Unusable(f"There is no database at {path}. Check the path, and HEXHOST_DATABASE.")
    if target.exists():
        raise Unusable(f"{target} already exists. Choose another name.")
    unfinished = target.with_name(f"{target.name}.part")
    with _explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        try:
            with closing(_read_only(path)) as source, closing(sqlite3.connect(unfinished)) as copy:
                _require_room(source, target.parent)
                copy.execute("PRAGMA fullfsync = ON")
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it
                (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise _damaged(path, verdict.splitlines()[-1])
            unfinished.replace(target)
        finally:
            unfinished.unlink(missing_ok=True)


def _require_room(source: sqlite3.Connection, folder: Path) -> None:
    """For the copy, and as much again for the games to go on."""
    (size,) = source.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    needed, free = size + max(size, SPARE_BYTES), shutil.disk_usage(folder).free
    if free < needed:
        raise Unusable(
            f"The disk of {folder} has {free >> 20} MB free, and a backup needs"
            f" {(needed >> 20) + 1} MB so as not to fill it. Free some space."
        )


def restore(backup: Path, path: Path) -> Path | None:
    """Put a backup in place of the database. Returns where the replaced file is kept."""
    if not backup.is_file() or not inspect(backup, thorough=True):
        raise Unusable(f"There is no hexhost backup at {backup}. Check the path.")
    with claimed(path), _explained(path):
        incoming = backup_name(path, "incoming")
        back_up(backup, incoming)
        _reset(incoming)
        kept = backup_name(path, "replaced") if path.exists() else None
        # The write-ahead log is part of the old database, and would corrupt the new one.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                part.replace(f"{kept or backup_name(path, 'replaced')}{suffix}")
        incoming.replace(path)
    return kept


def _reset(path: Path) -> None:
    """A backup cannot know which sign-ins and links have been ended since, so all of them end.

    It may have been restored to undo an erasure, so each erasure needs a new warning.
    """
    with closing(sqlite3.connect(path)) as database, database:
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        for table in tables & {"sign_ins", "watch_links", "guest_links"}:  # old formats lack some
            database.execute(f"DELETE FROM {table}")
        if "departures" in tables:
            database.execute("UPDATE departures SET warned_at = NULL")


def unwarned_departures(path: Path, before: float) -> int:
    """How many servers removed the bot before then, without its owner having been warned."""
    sql = "SELECT count(*) FROM departures WHERE warned_at IS NULL AND removed_at < ?"
    with suppress(sqlite3.Error), closing(_read_only(path)) as database:  # `inspect` says why
        return int(database.execute(sql, (before,)).fetchone()[0])
    return 0


def writable(path: Path) -> bool:
    """Whether the file and its folder, or the nearest folder that exists, can be written."""
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    return os.access(folder, os.W_OK) and (not path.exists() or os.access(path, os.W_OK))


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        raise Unusable(
            f"Cannot use {path}: {error}. Check that it names a file, that the disk has room, that"
            " this user may write to its folder, and that no other program has it locked."
        ) from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, error) from None


def _damaged(path: Path, how: object) -> Unusable:
    return Unusable(
        f"{path} is damaged or is not a database ({how}). It has been left as it is."
        " Bring back a backup with `hexhost restore FILE`."
    )
