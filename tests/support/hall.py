"""A tournament run through `host` alone, quickly, with the part of Discord played by hand."""

from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import entries, organising, rounds, sheet
from bot.host.matches import views
from bot.store.rows.views import View
from tests.support.hosting import BOSS, HERE, member, plan

FIRST = 100  # the id of the first entrant


class Hall:
    def __init__(self, venue):
        self.venue, self.host = venue, venue.host

    @classmethod
    async def open(cls, venue, entrants=0, **terms):
        """With no terms, it is the one that was there before a restart."""
        hall = cls(venue)
        await venue.keeper.jobs.close()  # so that each step is taken when a test says
        if terms:
            await organising.create(hall.host, BOSS, plan(**terms), HERE)
            for number in range(entrants):
                await entries.join(hall.host, member(FIRST + number), 1)
            await organising.start(hall.host, BOSS, 1, HERE)
            await hall.settle()
        return hall

    async def sheet(self):
        return await sheet.load(self.host, SYSTEM, 1)

    async def games(self):
        return (await self.host.read.matches.in_guild(BOSS.guild_id, "live"))[::-1]

    async def settle(self, seconds=0):
        """Let time pass; take every step that is due; make each thread and show each board."""
        await self.venue.wait(seconds)
        host = self.host
        while (due := (await host.read.tournaments.get(1)).due_at) is not None:
            if due > host.now():
                break
            await rounds.advance(host, SYSTEM, 1)
        for match in await self.games():
            await self.venue.make_thread(match.id)
        async with host.change(SYSTEM) as change:
            for match in await change.matches.in_competition("tournament", 1):
                change.outbox.clear_lane(f"match:{match.id}")
        for match in await self.games():
            if not match.seen:
                view = View(match_id=match.id, address=match.channel_id, version=match.version)
                await views.shown(host, SYSTEM, view)

    async def decide(self, match, best_first=None):
        """Everyone moves once, and they resign from the worst up. By default the lower id wins."""
        playing = [seat.user_id for seat in match.seats if seat.active]
        for _ in playing:
            match = await self.host.read.matches.get(match.id)
            move = (await self.host.position(match)).state.legal_moves()[0]
            await self.venue.move(move, match.id)
        for user_id in reversed((best_first or sorted(playing))[1:]):
            await self.venue.resign(user_id, match.id)

    async def play_round(self):
        for match in await self.games():
            await self.decide(match)
        await self.settle()
