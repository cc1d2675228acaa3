"""The daily backups. No other file in their folder is ever deleted."""

import re
from datetime import UTC, datetime
from pathlib import Path

from bot.store import files

DAILY, WEEKLY = 7, 4  # how many are kept


def keep_up(path: Path, now: float) -> Path | None:
    """Make today's backup if it is missing, and only then thin the others. Returns a new one."""
    today = datetime.fromtimestamp(now, UTC)
    if any(made.date() == today.date() for made in _found(path, "")):
        return None
    for suffix in (".part", ".part-journal", ".part-wal", ".part-shm"):  # left by a crash
        for unfinished in _found(path, suffix).values():
            unfinished.unlink()
    files.inspect(path)
    files.back_up(path, target := files.backup_name(path, "daily", today))
    found = _found(path, "")
    # Any from the future were made under a wrong clock, and must not crowd the real ones out.
    older = sorted(made for made in found if made <= today)[:-DAILY]
    first_of_week = {made.isocalendar()[:2]: made for made in reversed(older)}
    for made in set(older) - set(sorted(first_of_week.values())[-WEEKLY:]):
        found[made].unlink()
    return target


def _found(path: Path, suffix: str) -> dict[datetime, Path]:
    name = re.compile(
        rf"{re.escape(path.stem)}-(\d{{8}}-\d{{6}}-\d{{3}})-daily\.db{re.escape(suffix)}"
    )
    return {
        datetime.strptime(stamp[1], files.STAMP).replace(tzinfo=UTC): file
        for file in files.backup_name(path).parent.glob("*")
        if (stamp := name.fullmatch(file.name))
    }
