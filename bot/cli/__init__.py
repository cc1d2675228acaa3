"""The `hexhost` command."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version

# Each names a module here with `add_arguments` and `run`. Only the chosen one is imported, so
# that `replay` starts quickly and worker processes stay small.
COMMANDS = {
    "run": "run the bot",
    "demo": "try the games and the bot in a browser, with no token",
    "doctor": "check the settings, database, token and commands",
    "health": "say whether the running bot is well",
    "backup": "copy the database, even while the bot runs",
    "restore": "put a backup in place of the database",
    "replay": "check game records and print their outcome",
    "arena": "play the computer's levels, or other programs, against each other",
    "engine": "play as an engine, by the Universal Game Interface",
}

NEEDS_A_PERSON = 78  # EX_CONFIG: a restart will not help, so a supervisor should not try one


def main(arguments: Sequence[str] | None = None) -> int:
    from bot.config import BadSettings
    from bot.store.files import Unusable

    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser("hexhost", description="Hex-board games in Discord.")
    parser.add_argument("--version", action="version", version=version("hexhost"))
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in arguments[:1]:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    if "run" not in options:
        parser.print_help()
        return 2
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name must not crash a narrow terminal
        sys.stdout.reconfigure(errors="replace")
    try:
        return int(options.run(options))
    except (BadSettings, Unusable) as problem:
        print(problem, file=sys.stderr)
        return NEEDS_A_PERSON
    except KeyboardInterrupt:
        return 130
