"""Play many games through many faults, then audit the moves, the clocks and the boards."""

import argparse
import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.chaos import SHORT, Plan, run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--games", type=int, help=f"default: {Plan.games}")
    parser.add_argument("--faults", type=int, help=f"default: {Plan.faults}")
    parser.add_argument("--seed", type=int, help=f"default: {Plan.seed}")
    parser.add_argument("--hexhost", metavar="PATH", help="another installation's executable")
    parser.add_argument(
        "--short", action="store_true", help="the version that takes about a minute"
    )
    parser.add_argument("--keep", type=Path, metavar="DIR", help="a new folder for logs and games")
    options = parser.parse_args()
    given = {name: getattr(options, name) for name in ("games", "faults", "seed")}
    plan = replace(
        SHORT if options.short else Plan(), **{k: v for k, v in given.items() if v is not None}
    )
    if plan.games < 1 or plan.faults < 0:
        parser.error("--games must be at least 1, and --faults at least 0")
    if options.keep and options.keep.exists():
        parser.error(f"{options.keep} exists already")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        report = asyncio.run(run(folder, plan, options.hexhost))
    print(report)
    return 0 if report.passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
