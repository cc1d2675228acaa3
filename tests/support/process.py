"""The installed `hexhost` as a real process, aimed at the stand-in, and games played on it."""

import asyncio
import os
import re
import signal
import sqlite3
import struct
import sys
import tempfile
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

from tests.support.fork_server import WALL_CLOCK
from tests.support.loopback import GUILD, TOKEN, Loopback, new_id

HEXHOST = os.environ.get("HEXHOST_UNDER_TEST") or str(Path(sys.executable).with_name("hexhost"))


async def until(condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110 (another process has no event to wait on)
            await asyncio.sleep(0.025)
    return result


class Bot:
    def __init__(self, folder, discord, hexhost=None, forks=None):
        """With a fork server it starts quickly. With none, it is the installed program."""
        self.forks = None if os.environ.get("HEXHOST_UNDER_TEST") else forks
        self.folder, self.discord, self.process = Path(folder), discord, None
        self.database, self._log = self.folder / "games.db", self.folder / "log"
        self._log.touch()
        self.settings = {}
        self.hexhost = str(Path(hexhost or HEXHOST).absolute())
        self.clock_offset, self._offset_file = 0, self.folder / "clock-offset"
        self._offset_file.write_bytes(struct.pack("d", 0))

    @property
    def log(self):
        return self._log.read_text()

    async def _spawn(self, *arguments, output, **settings):
        environment = {
            **os.environ,
            "DISCORD_TOKEN": TOKEN,
            "HEXHOST_DATABASE": str(self.database),
            "DISCORD_API_URL": self.discord.api_url,
            "DISCORD_GATEWAY_URL": self.discord.gateway_url,
            "PYTHONPATH": os.pathsep.join(filter(None, [WALL_CLOCK, os.environ.get("PYTHONPATH")])),
            "WALL_CLOCK_OFFSET_FILE": str(self._offset_file),
            **self.settings,
            **settings,
        }
        if self.forks:
            return await self.forks.start(arguments, environment, self.folder, output)
        with output.open("ab") as file:
            return await asyncio.create_subprocess_exec(
                *(self.hexhost, *arguments),
                env=environment,
                cwd=self.folder,
                stdout=file,
                stderr=asyncio.subprocess.STDOUT,
            )

    async def command(self, *arguments, **settings):
        """Run one to its end. Returns its exit status and its output."""
        with tempfile.NamedTemporaryFile() as output:
            process = await self._spawn(*arguments, output=Path(output.name), **settings)
            try:
                return await asyncio.wait_for(process.wait(), 60), output.read().decode()
            finally:
                with suppress(ProcessLookupError):
                    process.send_signal(signal.SIGKILL)

    async def start(self, wait=True):
        starts = self.log.count("Ready as")
        self.process = await self._spawn("run", output=self._log)
        if wait:
            await until(
                lambda: self.log.count("Ready as") > starts or self.process.returncode is not None
            )
            assert self.process.returncode is None, self.log

    async def stop(self, how=signal.SIGKILL):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.process.wait()

    @contextmanager
    def frozen(self):
        """The bot's own process stands still. Its workers do not."""
        process = self.process
        with suppress(ProcessLookupError):
            process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                process.send_signal(signal.SIGCONT)

    @asynccontextmanager
    async def locked_database(self):
        """Another program holds the write lock, from as soon as the bot lets go of it."""

        def lock():
            with suppress(sqlite3.OperationalError):
                other.execute("BEGIN IMMEDIATE")
            return other.in_transaction

        with closing(sqlite3.connect(self.database, isolation_level=None, timeout=0)) as other:
            await until(lock, seconds=120)
            yield

    def jump_clock(self, seconds):
        """Move the bot's `time.time` either way. Jumps add up, and outlast a restart."""
        self.clock_offset += seconds
        with self._offset_file.open("r+b") as file:
            file.write(struct.pack("d", self.clock_offset))

    def query(self, sql, *values):
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(sql, values).fetchall()

    @property
    def family(self):
        """The status of the bot's process and of its children, by process id. Linux only."""
        found = {}
        for file in Path("/proc").glob("[0-9]*/status"):
            with suppress(OSError):
                status = file.read_text()
                if re.search(rf"^P?Pid:\s+{self.process.pid}$", status, re.MULTILINE):
                    found[int(file.parent.name)] = status
        return found

    @property
    def megabytes(self):
        """The peak resident sizes of all those, added up."""
        peaks = re.findall(r"VmHWM:\s+(\d+)", "".join(self.family.values()))
        return sum(map(int, peaks)) / 1024


@asynccontextmanager
async def hosted(folder, hexhost=None, tracebacks=False, forks=None, **options):
    """A stand-in and a bot that has not been started yet.

    `tracebacks` allows them in the log: discord.py prints one for each refused connection.
    """
    async with Loopback(**options) as discord:
        bot = Bot(folder, discord, hexhost, forks)
        try:
            yield bot
        finally:
            if bot.process:
                await bot.stop()
    # A worker whose parent is killed while starting it says so; that is no fault of the bot's.
    log = bot.log.replace('Traceback (most recent call last):\n  File "<string>"', "")
    assert tracebacks or "Traceback" not in log, log[-5000:]
    assert TOKEN not in log and "secret-" not in log, log[-5000:]


@asynccontextmanager
async def running_demo(folder, *arguments):
    """Yields what it says as it starts. It must then say nothing more, and stop cleanly."""
    demo = await asyncio.create_subprocess_exec(
        *(HEXHOST, *arguments),
        cwd=folder,
        env={key: value for key, value in os.environ.items() if key != "DISCORD_TOKEN"},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield (await asyncio.wait_for(demo.stdout.readuntil(b"stops it."), 60)).decode()
    finally:
        demo.send_signal(signal.SIGTERM)
    rest, _ = await asyncio.wait_for(demo.communicate(), 30)
    assert (demo.returncode, rest.strip()) == (0, b"")


class Table:
    """One channel, and the people who play in it."""

    def __init__(self, discord, seats=2, channel_id=None, guild_id=GUILD):
        self.discord = discord
        self.channel_id = channel_id or discord.add_channel(guild_id=guild_id)
        self.players = [new_id() for _ in range(seats)]

    async def slash(self, seat, command, **values):
        return await self.discord.slash(self.players[seat], self.channel_id, command, **values)

    async def ask(self, seat, command, **values):
        """The answer, passing over the note that stands in for a deferred public one."""
        return await (await self.slash(seat, command, **values)).answer(lambda m: m.text != "Done.")

    async def open(self, game, **options):
        invited = dict(zip(("opponent", "opponent2"), self.players[1:], strict=False))
        answer = challenge = await self.ask(0, "play", game=game, first="me", **invited, **options)
        for player in self.players[1:] if challenge.button("Accept") else ():
            answer = await (await self.discord.click(player, challenge, "Accept")).answer()
        await until(lambda: self.boards or "thread" in answer.text)

    async def move(self, seat, text):
        return await self.ask(seat, "move", move=text)

    @property
    def boards(self):
        return [message for message in self.discord.messages[self.channel_id] if message.is_board]
