"""`hexhost restore`."""

import argparse
from pathlib import Path

from bot import config
from bot.store import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("backup", type=Path, help="a file made by `hexhost backup`")


def run(options: argparse.Namespace) -> int:
    database = config.load().database
    kept = files.restore(options.backup, database)
    print(f"Restored {database} from {options.backup}")
    print("Every sign-in to the page and every link for watching has ended. /open makes new ones.")
    if kept:
        print(f"The database that it replaced is now {kept}")
    return 0
