"""Ends a process that has hung, so that its service starts it again. It also reports to systemd."""

import faulthandler
import logging
import os
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.runtime.timekeeping import Timekeeper

log = logging.getLogger(__name__)

TRY_AGAIN = 75  # EX_TEMPFAIL
LOOK_EVERY = 5  # seconds
# Looks are counted, and not seconds, so that a machine that has slept is not taken for hung.
MOST_MISSED_LOOKS = 60
MOST_RESTARTS = 3  # of one job in a row


@contextmanager
def watching(keeper: Timekeeper) -> Iterator[None]:
    """From a thread, since the event loop may be what has hung."""
    over = threading.Event()
    threading.Thread(target=_watch, args=(keeper, over), daemon=True).start()
    _tell_systemd("READY=1")
    try:
        yield
    finally:
        over.set()


def _watch(keeper: Timekeeper, over: threading.Event) -> None:
    seen, missed = keeper.ticked_at, 0
    while not over.wait(LOOK_EVERY):
        missed, seen = missed + 1 if keeper.ticked_at == seen else 0, keeper.ticked_at
        if missed >= MOST_MISSED_LOOKS or keeper.jobs.progress.most_restarts > MOST_RESTARTS:
            threading.Timer(LOOK_EVERY, os._exit, [TRY_AGAIN]).start()  # the log may be what hangs
            log.error("The bot has stopped moving, and exits so that its service starts it again")
            faulthandler.dump_traceback()
            os._exit(TRY_AGAIN)  # an orderly stop would wait for whatever has hung
        if not missed:
            _tell_systemd("WATCHDOG=1")


def _tell_systemd(state: str) -> None:
    if sys.platform != "win32" and (address := os.environ.get("NOTIFY_SOCKET")):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            sender.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)
