"""The people at one board. They move only in a position that they have been shown."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from math import inf
from random import Random
from time import perf_counter

from benchmarks.chaos.clocks import OVERDUE, allowance
from benchmarks.chaos.games import Game, Press, Turn
from benchmarks.chaos.plan import Script
from benchmarks.chaos.timeline import Timeline
from benchmarks.chaos.waiting import within
from games.catalog import GAMES
from games.record import Record
from tests.support.loopback import Fault, Interaction, Loopback, Message

GIVES_UP = 3.3  # seconds until Discord says that the application did not respond
LOSES_PATIENCE = 8  # with "thinking…"
CLOSE_CALL = 5  # seconds left on the clock


async def answer_to(sent: Interaction, done: Callable[[], object]) -> Message | None:
    """Wait as a person would: for an answer or a failure, or until it no longer matters."""

    def answer() -> Message | None:
        said = (each for each in sent.messages if each.text not in ("", "Done."))
        return next(
            (each for each in said if (each.edited_at or each.visible_at) > sent.sent_at), None
        )

    await within(lambda: done() or sent.acknowledged.done(), GIVES_UP)
    if sent.acknowledged.done():
        await within(lambda: done() or answer(), LOSES_PATIENCE)
    return answer()


@dataclass
class Cues:
    """What the faults need of the players."""

    stay: bool = False  # nobody resigns just because the game is long enough
    thinking: Sequence[int] = ()  # the servers in which nobody moves for now


@dataclass
class Players:
    discord: Loopback
    timeline: Timeline
    game: Game
    script: Script
    random: Random
    absent: set[int]
    slowest: float  # seconds of ordinary thought
    cues: Cues

    async def play(self) -> None:
        game, count = self.game, 0
        while await within(lambda: game.ended or not game.turns[-1].over) and not game.ended:
            turn = game.turns[-1]
            await within(lambda: turn.over or self._shown_at(turn) < inf)  # noqa: B023
            if game.users[turn.seat] and not turn.over:
                await self._take(turn, count)
                count += 1
            await within(lambda: turn.over)  # noqa: B023

    def _shown_at(self, turn: Turn) -> float:
        return self.game.seen_at(self.discord, turn)

    async def _take(self, turn: Turn, count: int) -> None:
        twist = self.script.twist if count == self.script.twist_at else ""
        twist = turn.intent = "idle" if self.game.users[turn.seat] in self.absent else twist
        await self._think(turn)
        await within(lambda: turn.over or self.game.guilds[turn.seat] not in self.cues.thinking)
        if twist == "idle" or (count >= self.script.length and not self.cues.stay):
            await self._resign(turn.seat, lambda: turn.over)
        elif twist == "crossed resignation":
            await self._cross_with_resignation(turn)
        elif twist == "undo":
            await asyncio.gather(self._move(turn), self._undo(turn))
        else:
            await self._move(turn)

    async def _think(self, turn: Turn) -> None:
        if turn.intent not in ("idle", "close call"):
            least, most = (8, 20) if turn.intent == "ponder" else (0.3, self.slowest)
            await within(lambda: turn.over, self.random.uniform(least, most))
            return
        while not await within(lambda: turn.over, 0.25):
            now, guild_id = perf_counter(), self.game.guilds[turn.seat]
            had = self.timeline.able(guild_id, self._shown_at(turn), now)
            # Someone idle gives up only once the audit is sure that they should have lost.
            margin = allowance(self.timeline.faults(guild_id, turn.began, now)) + OVERDUE + 1
            if had > (turn.bank or 0) + (margin if turn.intent == "idle" else -CLOSE_CALL):
                return

    async def _slash(self, seat: int, command: str, **values: str) -> Interaction:
        game = self.game
        return await self.discord.slash(game.users[seat], game.channels[seat], command, **values)

    async def _move(self, turn: Turn) -> None:
        """Each try is a different move, so that the log tells which press was accepted."""
        if turn.over:
            return
        texts = [line.text for line in self.game.lines]
        state = Record(GAMES[self.game.name], self.game.options, texts).replay()
        moves = state.legal_moves()
        for first in cycle(self.random.sample(moves, len(moves))):
            move = self.random.choice(state.follow_ups(first) or [first])
            text = state.apply(move)[0]
            sent = await self._slash(turn.seat, "move", move=move)
            turn.presses.append(Press(text, turn, sent))
            if turn.intent == "crossed resignation":
                self._hold_up(f"interactions/{sent.id}/*", f"webhooks/*/secret-{sent.id}")
            await answer_to(sent, lambda: turn.over)
            if await within(lambda: turn.over, self.random.uniform(0.5, 1.2)):
                return

    def _hold_up(self, *paths: str) -> None:
        """A board takes a little longer than usual, so that the next one may overtake it."""
        delay = self.random.uniform(0, 1)
        self.discord.faults += [Fault("POST", path, delay=delay) for path in paths]

    async def _undo(self, turn: Turn) -> None:
        """Just as the computer replies."""
        self._hold_up(f"channels/{self.game.channels[turn.seat]}/messages")
        await within(lambda: turn.over)
        await asyncio.sleep(self.random.uniform(0, 1))
        self.game.undos += 1
        await self._slash(turn.seat, "undo")

    async def _question(self, seat: int, done: Callable[[], object]) -> Message | None:
        while not done():
            question = await answer_to(await self._slash(seat, "resign"), done)
            if question and question.button("Resign"):
                return question
            await within(done, 1)
        return None

    async def _resign(
        self, seat: int, done: Callable[[], object], question: Message | None = None
    ) -> None:
        while not done():
            if not (question and question.button("Resign")):
                question = await self._question(seat, done)
                await within(done, 0.3)
                continue
            self.game.resigners.add(seat)
            await answer_to(
                await self.discord.click(self.game.users[seat], question, "Resign"), done
            )
            await within(done, 1)

    async def _cross_with_resignation(self, turn: Turn) -> None:
        other = 1 - turn.seat
        question = await self._question(other, lambda: turn.over)
        moving, resigning = self.random.uniform(0.2, 0.4), self.random.uniform(0.2, 0.5)

        async def move() -> None:
            await asyncio.sleep(moving)
            await self._move(turn)

        async def resign() -> None:
            await asyncio.sleep(resigning)
            await self._resign(other, lambda: self.game.ended, question)

        await asyncio.gather(move(), resign())
