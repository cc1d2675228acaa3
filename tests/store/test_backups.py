"""The daily backups: checked, thinned, and never at the cost of the disk."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from bot.store import backups, files

DAY, MONDAY = 86400, datetime(2027, 3, 1, 12, tzinfo=UTC).timestamp()


@pytest.fixture
def path(tmp_path):
    files.prepare(path := tmp_path / "games.db")
    return path


def days_kept(path):
    return sorted(file.name[10:14] for file in path.parent.glob("backups/games-2027*-daily.db"))


def test_seven_days_and_four_weeks_are_kept_and_nothing_else_is_deleted(path):
    others = [files.backup_name(path), files.backup_name(path, "format-9")]
    others += [
        path.parent / "backups" / name
        for name in ("daily.db", "other-20270101-000000-000-daily.db")
    ]
    for other in others:
        files.back_up(path, other)
    crashed = files.backup_name(path, "daily").with_suffix(".db.part")
    crashed.touch()
    for half_day in range(120):
        backups.keep_up(path, MONDAY + half_day * DAY / 2)
    weekly, daily = ["0329", "0405", "0412", "0419"], [f"04{day}" for day in range(24, 31)]
    assert days_kept(path) == weekly + daily
    assert all(other.exists() for other in others) and not crashed.exists()


def test_backups_from_a_wrong_clock_do_not_stop_the_real_ones(path):
    for day in (*range(9000, 9010), 0, 1):
        backups.keep_up(path, MONDAY + day * DAY)
    assert days_kept(path) == ["0301", "0302"]


def test_no_backup_is_begun_that_would_nearly_fill_the_disk(path, monkeypatch):
    backups.keep_up(path, MONDAY)
    usage = shutil.disk_usage(path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=files.SPARE_BYTES))
    with pytest.raises(files.Unusable, match="has 20 MB free, and a backup needs 21 MB"):
        backups.keep_up(path, MONDAY + DAY)
    assert len(list(path.parent.glob("backups/*"))) == 1


def test_a_damaged_copy_is_not_kept_and_pushes_no_good_one_out(path):
    for day in range(7):
        backups.keep_up(path, MONDAY + day * DAY)
    with closing(sqlite3.connect(path)) as database:  # an index that no longer fits its table
        database.executescript(
            "INSERT INTO uploads VALUES (1, 2, 'x', 3); PRAGMA writable_schema = ON;"
            " UPDATE sqlite_master SET sql = replace(sql, 'expires_at', 'user_id')"
            " WHERE name = 'uploads_by_expiry'"
        )
    with pytest.raises(files.Unusable, match="damaged"):
        backups.keep_up(path, MONDAY + 7 * DAY)
    assert days_kept(path) == [f"030{day}" for day in range(1, 8)]
