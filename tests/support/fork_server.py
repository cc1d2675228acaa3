"""Starts `hexhost` by a fork of a process that has imported it, which takes a tenth of the time.

A fork is a real process with its own environment, signals and exit status. Unlike the installed
program it draws in a thread, as the bot does while its drawing process is down.
"""

import asyncio
import gc
import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path

WALL_CLOCK = str(Path(__file__).with_name("wall_clock"))


class Fork:
    """As much of asyncio's `Process` as the tests use."""

    def __init__(self, connection, pid):
        self._connection, self.pid, self._status = connection, pid, None

    @property
    def returncode(self):
        if self._status is None and select.select([self._connection], [], [], 0)[0]:
            with self._connection:
                self._status = int(self._connection.recv(9))
        return self._status

    def send_signal(self, number):
        if self.returncode is not None:
            raise ProcessLookupError
        os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110 (several tasks may wait at once)
            await asyncio.sleep(0.01)
        return self.returncode


class ForkServer:
    def __init__(self, address):
        self._address = address

    async def start(self, arguments, environment, folder, output):
        loop, connection = asyncio.get_running_loop(), socket.socket(socket.AF_UNIX)
        connection.connect(self._address)
        request = json.dumps([arguments, environment, str(folder), str(output)])
        connection.sendall(f"{request}\n".encode())
        connection.setblocking(False)
        return Fork(connection, int(await loop.sock_recv(connection, 9)))


@contextmanager
def fork_server():
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(address := f"{folder}/socket")
        listener.listen()
        (offset := Path(folder, "offset")).write_bytes(bytes(8))
        clock = {"PYTHONPATH": WALL_CLOCK, "WALL_CLOCK_OFFSET_FILE": str(offset)}
        command = [sys.executable, "-P", __file__]
        with subprocess.Popen(command, stdin=listener, env=os.environ | clock) as server:
            try:
                yield ForkServer(address)
            finally:
                server.kill()


def _next_request(listener):
    """Returns only in a fork. Its parent, another fork, reports its id and then its status."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # or each of those parents would stay a zombie
    while True:
        with listener.accept()[0] as connection:
            if os.fork():
                continue
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            with connection.makefile() as lines:
                request = json.loads(lines.readline())
            if not (pid := os.fork()):
                return request
            connection.sendall(b"%9d" % pid)
            connection.sendall(b"%9d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
            os._exit(0)


def _serve():
    import sitecustomize

    from bot import cli
    from bot.cli import doctor, health, run  # noqa: F401
    from bot.runtime import renderer

    renderer._warm_up()
    renderer.Renderer.running = lambda _: nullcontext()
    gc.freeze()

    with socket.socket(fileno=os.dup(0)) as listener:
        arguments, environment, folder, output = _next_request(listener)
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    sitecustomize.follow(environment["WALL_CLOCK_OFFSET_FILE"])
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), 1)
    os.dup2(1, 2)
    sys.exit(cli.main(arguments))


if __name__ == "__main__":
    _serve()
