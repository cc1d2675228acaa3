"""A new kind of competition joins in by registering, with no change to the match core."""

from bot.host import channels, features
from bot.host.actor import SYSTEM
from bot.host.matches import progress
from bot.host.matches.terms import Terms, new_match
from bot.host.people import forgetting
from bot.store.rows.matches import Seat
from tests.support.hosting import ADA, BEN, GUILD


class Relay(features.Competition):
    kind = "relay"

    def __init__(self):
        self.heard = []

    async def record(self, change, match):
        self.heard.append(("result", match.competition_id, [seat.rank for seat in match.seats]))

    async def no_show(self, change, match, seat):
        self.heard.append(("no-show", seat.user_id))

    async def channel_lost(self, change, guild_id, channel_id):
        self.heard.append(("channel", channel_id))

    async def person_leaves(self, change, user_id, guild_id):
        self.heard.append(("leaves", user_id))

    async def timed_servers(self, store):
        return [GUILD]

    def give_time_back(self, change, guild_ids, spans):
        self.heard.append(("time", guild_ids, [end - start for start, end in spans]))


async def test_a_relay_hears_of_all_that_concerns_it(venue, host):
    host.register(relay := Relay())
    seats = [Seat(user_id=each.user_id, accepted=True) for each in (ADA, BEN)]
    match = new_match(GUILD, Terms("tritium", {}, "1h"), seats, venue.time)
    match.status, match.competition, match.competition_id = "live", "relay", 7
    async with host.change(SYSTEM) as change:
        await progress.open_board(change, await change.matches.add(match), None, "start")
    await venue.wait(3600)
    await channels.deleted(host, SYSTEM, GUILD, 10)
    await forgetting.forget(host, BEN)
    (gateway := host.outages.health_check("gateway")).fail()
    venue.time += 30
    gateway.confirm()
    await venue.wait(0)
    assert relay.heard == [
        ("result", 7, [2, 1]),
        ("no-show", ADA.user_id),
        ("channel", 10),
        ("leaves", BEN.user_id),
        ("time", [GUILD], [30]),
    ]
