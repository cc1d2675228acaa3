import asyncio
import os
import re
import signal

import aiohttp

from tests.support.process import HEXHOST


async def test_with_no_token_the_demo_is_served_on_loopback_and_stops_cleanly(tmp_path):
    environment = {key: value for key, value in os.environ.items() if key != "DISCORD_TOKEN"}
    demo = await asyncio.create_subprocess_exec(
        *(HEXHOST, "run", "--or-demo"),
        cwd=tmp_path,
        env=environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        told = (await asyncio.wait_for(demo.stdout.readuntil(b"stops it."), 60)).decode()
        address = re.search(r"http://127\.0\.0\.1:\d+/", told)[0]
        async with aiohttp.ClientSession() as session, session.get(address) as page:
            assert page.status == 200 and "Reset Token" in told
    finally:
        demo.send_signal(signal.SIGTERM)
    rest, _ = await asyncio.wait_for(demo.communicate(), 30)
    assert (demo.returncode, rest.strip(), list(tmp_path.iterdir())) == (0, b"", [])
