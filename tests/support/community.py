"""People who come, play and go for a year, and the part of Discord played by hand."""

from collections import Counter, defaultdict
from random import Random

from bot.host import outbox
from bot.host.actor import SYSTEM
from bot.host.competitions.leagues import players
from bot.host.competitions.tournaments import entries
from bot.host.matches import threads, views
from bot.host.matches.notices import NewThread
from bot.host.people import forgetting
from bot.host.timing.durations import DAY
from bot.store.rows.views import View
from tests.support.hosting import channel, member

FIRST = 100  # the id of the first person


class Community:
    """It keeps its own account of who beat whom, by which the league's can be checked."""

    def __init__(self, guild_id, channel_id, league_weeks=1):
        self.league_weeks = league_weeks  # they get round to the league's games this often
        self.guild_id, self.place, self.random = guild_id, channel(channel_id, guild_id), Random(3)
        self.present, self.gone, self.absent, self.arrivals = [], set(), set(), 0
        self.wins = defaultdict(Counter)  # by season, and then by person
        self.told = Counter()  # by a notice's kind and topic
        self._dealt_with = set()

    async def enter(self, venue):
        self.venue, self.host, venue.roster.gone = venue, venue.host, self.gone
        await venue.keeper.jobs.close()

    def actor(self, user_id):
        return member(user_id, self.guild_id)

    async def arrive(self, count=1):
        """One in eight joins the league and is never seen again."""
        for _ in range(count):
            user_id, self.arrivals = FIRST + self.arrivals, self.arrivals + 1
            await players.join(self.host, self.actor(user_id), 1)
            if self.arrivals % 8:
                self.present.append(user_id)
            else:
                self.absent.add(user_id)

    async def depart(self):
        user_id = self.present.pop(self.random.randrange(len(self.present)))
        match self.random.randrange(3):
            case 0:
                await players.leave(self.host, self.actor(user_id), 1)
            case 1:
                await forgetting.forget(self.host, self.actor(user_id))
            case 2:
                self.gone.add(user_id)  # without a word

    async def sign_up(self, tournament_id):
        """Some weeks too few come, and sometimes one of them does not turn up."""
        coming = self.random.sample(self.present, self.random.choice([0, 1, 2, 3, 4, 5]))
        for user_id in coming + sorted(self.absent)[: self.random.random() < 0.2]:
            await entries.join(self.host, self.actor(user_id), tournament_id)

    async def settle(self, seconds):
        """Let time pass, and then do all that there is to do."""
        await self.venue.wait(seconds)
        while True:
            await self.venue.run_jobs()
            if not (await self._deliver() | await self._play()):
                return

    async def _deliver(self):
        host = self.host
        lanes = await host.read.outbox._column("SELECT DISTINCT lane FROM outbox")
        notices = [n for lane in lanes for n in await outbox.waiting_in(host, SYSTEM, lane)]
        async with host.change(SYSTEM) as change:
            change.outbox._write("DELETE FROM outbox")
        for notice in notices:
            self.told[notice.kind, getattr(notice, "topic", None)] += 1
            if isinstance(notice, NewThread):
                thread_id = 1000 + notice.subject
                await threads.thread_made(host, SYSTEM, notice, thread_id, self.place.audience)
        return bool(notices)

    async def _play(self):
        games = await self.host.read.matches.in_guild(self.guild_id, "live")
        fresh = [game for game in games if game.channel_id and game.id not in self._dealt_with]
        if self.venue.time // (7 * DAY) % self.league_weeks:
            fresh = [g for g in fresh if not await self.host.read.leagues.fixture_of(g.id)]
        for game in fresh:
            self._dealt_with.add(game.id)
            await self._play_one(game)
        return bool(fresh)

    async def _play_one(self, game):
        """Each who is there moves once. If both are, one resigns; if not, the clock decides."""
        first, second = (seat.user_id for seat in game.seats)
        for user_id, move in (first, "orange-a1"), (second, "orange-a2"):
            if user_id not in self.present:
                winner = second if user_id == first else first
                version = game.version + (user_id == second)
                await views.shown(
                    self.host,
                    SYSTEM,
                    View(match_id=game.id, address=game.channel_id, version=version),
                )
                break
            await self.venue.move(move, game.id)
        else:
            winner, loser = self.random.sample([first, second], 2)
            await self.venue.resign(loser, game.id)
        if fixture := await self.host.read.leagues.fixture_of(game.id):
            self.wins[fixture.season][winner] += winner in self.present
