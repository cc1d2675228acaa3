import pytest

from bot.host.people.settings import set_server
from bot.host.refusal import Refusal
from tests.support.hosting import BOSS

PARIS = "Europe/Paris"


async def test_a_server_keeps_only_a_zone_that_is_certain(host):
    await set_server(host, BOSS, timezone="paris")
    # To IANA, Etc/GMT+1 is an hour behind UTC, and EST has no summer time.
    for typed in ("", "Europe", "Eastern", "GMT+1", "EST", "localtime", "../UTC", "x" * 10**5):
        with pytest.raises(Refusal, match="bad-timezone"):
            await set_server(host, BOSS, timezone=typed)
    assert (await host.read.people.server(BOSS.guild_id)).timezone == PARIS
