"""What every worker process has in common."""

import multiprocessing
import os
import signal
import sys
import threading

NICENESS = 10
# Spawned, not forked: a fork would inherit the database's lock and half of each thread.
SPAWN = multiprocessing.get_context("spawn")


def become_worker(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A bot that is killed outright must not leave its workers behind."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
