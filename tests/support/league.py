"""A league in the club, and the motions of playing its games."""

from bot.host.competitions.leagues.rules import GATHERING
from bot.host.matches.threads import UNHURRIED_PACE
from tests.support.event import Event


class League(Event):
    kind, pace = "league", UNHURRIED_PACE

    async def create(self, game, entrants=0, name="Premier", **options):
        club = self.club
        await club.slash(club.boss, "league create", name=name, game=game, **options)
        self.post = club.last()
        for number in range(1, entrants + 1):
            await self.join(club.person(f"P{number:02}"))
        return self

    async def start(self):
        await self.club.wait(GATHERING)
        return await self.games()

    async def panel(self, person=None):
        return await self.club.click(person or self.club.boss, self.post, "More…")

    async def manage(self, label):
        club = self.club
        return await club.confirm(club.boss, await club.click(club.boss, await self.panel(), label))

    async def standings(self, person=None, **options):
        return await self.club.slash(person or self.club.boss, "league standings", **options)
