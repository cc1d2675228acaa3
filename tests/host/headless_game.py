"""Two timed games against the computer, in a process that cannot import discord.py."""

import asyncio
import sys
from contextlib import closing
from pathlib import Path

sys.modules["discord"] = None


async def main(path):
    from bot.host.workers import Workers
    from tests.support.hosting import open_venue

    with closing(Workers()) as workers:
        async with open_venue(path, workers) as venue:
            for turns in (99, 1):  # the second is left to run out
                match = await play(venue, turns)
                print(match.status, match.reason.replace("tie", "score"))
            assert await venue.host.read.outbox.count() == 0


async def play(venue, turns):
    async def waiting_for_me():
        now = await venue.match(match.id)
        return None if now.thinking else now

    match = await venue.start(clock="1m+5s", others=(), computer="easy", options={"size": 4})
    while turns and match.status == "live":
        assert match.deadline == venue.time + 60 + 2 * match.seats[0].moves
        await venue.wait(3)
        state = (await venue.host.position(match)).state
        await venue.move(state.legal_moves()[0], match.id)
        match, turns = await venue.until(waiting_for_me), turns - 1
    await venue.wait(63)
    return await venue.match(match.id)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
