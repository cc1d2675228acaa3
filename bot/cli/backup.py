"""`hexhost backup`."""

import argparse
from pathlib import Path

from bot import config
from bot.store import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", nargs="?", type=Path, help="a new file or a folder (default: backups/)"
    )


def run(options: argparse.Namespace) -> int:
    database = config.load().database
    target: Path = options.target or files.backup_name(database)
    if target.is_dir():
        target /= files.backup_name(database).name
    files.inspect(database)  # a copy of a damaged file would pass for a backup
    files.back_up(database, target)
    print(f"Backed up {database} to {target}")
    return 0
