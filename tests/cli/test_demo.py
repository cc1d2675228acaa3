import re

import aiohttp

from tests.support.process import running_demo


async def test_with_no_token_the_demo_is_served_on_loopback_and_stops_cleanly(tmp_path):
    async with running_demo(tmp_path, "run", "--or-demo") as told:
        address = re.search(r"http://127\.0\.0\.1:\d+/", told)[0]
        async with aiohttp.ClientSession() as session, session.get(address) as page:
            assert page.status == 200 and "Reset Token" in told
    assert list(tmp_path.iterdir()) == []
