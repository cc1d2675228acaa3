"""Timing commands, from the press to the whole answer with any picture."""

import asyncio
from collections import defaultdict
from statistics import median, quantiles
from time import perf_counter

from tests.support.process import Bot

FIRST_ID, TARGET = 10_000, 100  # the id of person 0; and milliseconds
BETWEEN = 0.1  # seconds, in which the bot posts what the last command left it


class Stopwatch:
    def __init__(self, bot: Bot, channel_id: int) -> None:
        self.discord, self.channel_id = bot.discord, channel_id
        self.times: defaultdict[str, list[float]] = defaultdict(list)

    async def time(self, label: str, press, expected: str):
        await asyncio.sleep(BETWEEN)
        start = perf_counter()
        answer = await (await press).answer()
        self.times[label].append(1000 * (perf_counter() - start))
        assert expected in answer.text, answer.text
        return answer

    async def slash(self, place: int, command: str, expected: str, label: str = "", **values):
        press = self.discord.slash(FIRST_ID + place, self.channel_id, command, **values)
        return await self.time(label or command, press, expected)

    async def click(self, place: int, message, button: str, expected: str, label: str):
        # The stand-in looks for a button by its label, which a menu does not have.
        rows = message.data["components"]
        rows[:] = [row for row in rows if "label" in row["components"][0]]
        press = self.discord.click(FIRST_ID + place, message, button)
        return await self.time(label, press, expected)

    def report(self) -> bool:
        """Returns whether every answer met the target."""
        print(f"{'ms':24}{'n':>4}{'median':>8}{'p95':>8}{'worst':>8}")
        for label, times in self.times.items():
            p95 = quantiles(times * 2, n=20, method="inclusive")[-1]  # it needs two values
            print(f"{label:24}{len(times):4}{median(times):8.1f}{p95:8.1f}{max(times):8.1f}")
        every = [each for times in self.times.values() for each in times]
        print(
            f"{sum(each > TARGET for each in every)} of {len(every)} answers took over {TARGET} ms"
        )
        return max(every) <= TARGET
