"""A tournament in the club, and the motions of playing its games."""

import csv
import io

from bot.host.matches.threads import THREAD_PACE


class Event:
    kind, pace = "tournament", THREAD_PACE

    def __init__(self, club):
        self.club, self.players = club, []

    async def create(self, game, entrants=0, name="Cup", **options):
        club = self.club
        await club.slash(club.boss, "tournament create", name=name, game=game, **options)
        self.post = club.last()
        for number in range(1, entrants + 1):
            await self.join(club.person(f"P{number:02}"))
        return self

    async def join(self, player):
        self.players.append(player)
        return await self.club.click(player, self.post, self.post.labels[0])

    async def manage(self, command, **options):
        return await self.club.slash(self.club.boss, f"tournament {command}", **options)

    async def confirm(self, command, **options):
        question = await self.manage(command, **options)
        return await self.club.click(self.club.boss, question, question.labels[0])

    async def leave(self, player):
        await self.club.click(player, await self.club.slash(player, "tournament leave"), "Confirm")

    async def start(self):
        await self.manage("start")
        return await self.games()

    async def games(self):
        """(thread, players in seat order) for each game that is on, once all have threads."""
        club, store = self.club, self.club.host.read.matches
        while any(not m.channel_id for m in await store.in_guild(club.guild.id, "live")):
            await club.wait(self.pace)
        people = {player.id: player for player in self.players}
        return [
            (club.where(match.channel_id), [people[s.user_id] for s in match.people if s.active])
            for match in reversed(await store.in_guild(club.guild.id, "live"))
            if match.competition == self.kind
        ]

    async def decide(self, thread, players, best_first=None):
        """Everyone moves once; then they resign from the worst up. By default seeds hold."""
        for player in players:
            move = (await self.club.offered(player, channel=thread))[0]
            if (await self.club.move(player, move, thread)).private:
                await self.club.move(player, "pass", thread)
        for player in reversed((best_first or sorted(players, key=self.players.index))[1:]):
            await self.club.resign(player, thread)

    async def play_round(self):
        games = await self.games()
        for thread, players in games:
            await self.decide(thread, players)
        return games

    async def play_out(self):
        while await self.play_round():
            pass
        return self.podium

    @property
    def podium(self):
        return next(p for p in reversed(self.club.public()) if "🥇" in p.text)

    def told(self, words):
        return [post for post in self.club.public() if words in post.text]

    async def table(self, name):
        self.club.time += 30
        data = (await self.manage("export")).files[f"{name}.csv"]
        return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
