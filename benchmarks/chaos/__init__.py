"""Many games through many faults, and an audit of what the players would have seen.

python -m benchmarks.chaos [--games 500] [--faults 300] [--seed 1] [--hexhost PATH]
"""

from benchmarks.chaos.plan import SHORT, Plan
from benchmarks.chaos.report import Report
from benchmarks.chaos.running import run

__all__ = ["SHORT", "Plan", "Report", "run"]
