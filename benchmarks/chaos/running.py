"""One run from start to finish: set the stage, play, let things settle, and audit."""

import asyncio
from collections import Counter
from pathlib import Path
from time import perf_counter

from tqdm import tqdm

from benchmarks.chaos import boards, limits, moves, page
from benchmarks.chaos.clocks import Charge, Clocks, lapsed, named, weight
from benchmarks.chaos.crowd import Crowd
from benchmarks.chaos.faults import Faults
from benchmarks.chaos.games import Game
from benchmarks.chaos.plan import SERVERS, SHARDS, SHORT, Plan, scripts
from benchmarks.chaos.report import Report
from benchmarks.chaos.timeline import Timeline
from benchmarks.chaos.waiting import within
from benchmarks.chaos.watcher import Watcher
from tests.support.loopback import Loopback
from tests.support.process import Bot


async def run(folder: Path, plan: Plan = SHORT, hexhost: str | None = None) -> Report:
    """Leaves the bot's log and database in `folder`, with the faults and the whole report."""
    stand_in = Loopback(False, realistic=True, seed=plan.seed, guilds=SERVERS, shards=SHARDS)
    async with stand_in as discord:
        chaos = Run(Bot(folder, discord, hexhost), plan)
        try:
            await chaos.play()
        finally:
            if chaos.bot.process:
                await chaos.bot.stop()
        report = Report(chaos.figures(), chaos.audit())
        discord.violations.clear()  # they are in the report
    (folder / "report").write_text(report.text() + "\n")
    (folder / "diary").write_text(chaos.diary())
    return report


class Run:
    def __init__(self, bot: Bot, plan: Plan) -> None:
        self.bot, self.discord, self.plan = bot, bot.discord, plan
        self.timeline, self.watcher = Timeline(bot.discord), Watcher(bot.database)
        self.crowd = Crowd(bot.discord, plan, self.timeline, self.watcher)
        self.faults = Faults(bot, plan, self.timeline, self.crowd.cues)
        self.clocks = Clocks(bot.discord, self.timeline)
        self.began = self.ended = 0.0

    @property
    def games(self) -> list[Game]:
        return [game for game in self.watcher.games.values() if game.ended or game.turns]

    async def play(self) -> None:
        await self.bot.start()
        await self.crowd.open_pool()
        self.began = perf_counter()
        async with asyncio.TaskGroup() as tasks:
            chores = (
                self.watcher.follow,
                self.faults.supervise,
                self.crowd.play,
                self._show_progress,
            )
            background = [tasks.create_task(chore()) for chore in chores]
            hosting = tasks.create_task(self.crowd.host())
            await self.faults.deal()
            starting = max(0, self.began + self.plan.seconds - perf_counter())
            deadline = perf_counter() + starting + self.plan.patience
            await within(lambda: hosting.done() and self._all_shown(), deadline - perf_counter())
            await self._settle()
            self.ended = perf_counter()
            for task in (hosting, *background):
                task.cancel()

    def _all_shown(self) -> bool:
        now = perf_counter()
        return all(
            game.shown_at(self.discord, channel_id, game.version) < now
            for game in self.games
            for channel_id in game.places
        )

    async def _settle(self) -> None:
        """Until the bot owes nothing and has stopped tidying, but not for long."""
        before = None
        for _ in range(3 if self.plan.brisk else 10):
            now = boards.old_boards(self.games, self.discord)
            if now == before and not await self.watcher.ask("SELECT 1 FROM outbox"):
                return
            before = now
            await asyncio.sleep(1.5 if self.plan.brisk else 5)

    async def _show_progress(self) -> None:
        with tqdm(total=self.plan.games, unit="game", disable=None, leave=False) as bar:
            while True:
                bar.update(sum(game.ended for game in self.games) - bar.n)
                await asyncio.sleep(1)

    def _charges(self) -> list[Charge]:
        return [charge for game in self.games for charge in self.clocks.charges(game)]

    def audit(self) -> dict[str, list[str]]:
        games, discord, query = self.games, self.discord, self.bot.query
        ended = [game for game in games if game.ended]
        wrong = sorted((c for c in self._charges() if c.wrong), key=lambda c: -abs(c.error))
        no_shows = query("SELECT user_id FROM entrants WHERE status = 'no-show'")
        status = query("SELECT status FROM tournaments WHERE id = ?", self.crowd.tournament_id)
        spanning = sum(len(set(game.guilds)) > 1 for game in games)
        meant_to_span = sum(script.across for script in scripts(self.plan))
        return {
            "moves lost": [case for game in games for case in moves.lost(game, discord)],
            "moves doubled": [case for game in games for case in moves.doubled(game)],
            "games decided by a fault": [
                *(case for game in games for case in self.clocks.wrongly_decided(game)),
                *(case for game in games for case in moves.unasked_resignations(game)),
            ],
            "false no-shows": [str(who) for (who,) in no_shows if who not in self.crowd.absent],
            "clocks that ran out and did not lose": [
                case for game in games for case in self.clocks.outlived(game)
            ],
            "clocks off by over 2 s a fault": list(map(str, wrong)),
            "channels not ending on their newest board": [
                case for game in ended for case in boards.misplaced(game, discord)
            ],
            "late acknowledgements": list(
                boards.late_acknowledgements(discord, self.timeline, self.ended)
            ),
            "requests sent into a ban": list(limits.hammered(self.faults.bans)),
            "global 429s that stopped the bot for good": list(
                limits.silenced(discord.requests, self.faults.limited_at)
            ),
            "visitors turned away during a stall": list(
                page.turned_away(self.faults.visits, self.timeline, discord.guilds[0])
            ),
            "unfinished": [
                *[f"only {spanning} games spanned servers"] * (spanning < meant_to_span),
                *(f"{game}, at line {game.seq}" for game in games if not game.ended),
                *[f"only {len(games)} games began"] * (len(games) < self.plan.games),
                *["the tournament"] * bool(self.crowd.event and status != [("finished",)]),
            ],
            "exits of a running bot": self.faults.exits,
            "breaches of Discord's rules": [
                *(each[:200] for each in discord.violations),
                *["flooded the gateway"] * discord.gateway.rate_limited,
            ],
            "damage to the database": [
                text for (text,) in query("PRAGMA integrity_check") if text != "ok"
            ],
        }

    def figures(self) -> dict[str, str]:
        games, discord, charges = self.games, self.discord, self._charges()
        seconds = self.ended - self.began
        able = sum(self.timeline.able(each, self.began, self.ended) for each in discord.guilds)
        endings = Counter(game.reason or "unfinished" for game in games)
        kinds = [span.kind for span in self.timeline.spans if span.kind != "exit"]
        calm = [charge.error - charge.trip for charge in charges if charge.calm]
        struck = [charge.error / weight(charge.faults) for charge in charges if charge.faults]
        bans, visits = self.faults.bans, self.faults.visits
        answered = [visit.end - visit.start for visit in visits if not visit.failure]
        intents = Counter(turn.intent for game in games for turn in lapsed(game))
        spans = Counter(len(set(game.guilds)) for game in games)
        return {
            "games": f"{len(games)} in {seconds:.0f} s, with {sum(g.seq for g in games)} lines and"
            f" {len(discord.interactions)} presses",
            "games across servers": f"{spans[2]} across two, {spans[3]} across three",
            "endings": ", ".join(f"{count} {reason}" for reason, count in endings.most_common()),
            "faults": f"{len(kinds)} ({named(sorted(kinds))})",
            "time in which people could not answer": f"{1 - able / SERVERS / seconds:.0%}",
            "clocks that ran out": f"{intents['idle']} of idle people, {intents['close call']} in"
            f" close calls, {intents.total() - intents['idle'] - intents['close call']} of others",
            "error of a turn with no fault, net of its press's trip": _spread(calm),
            "error of any other turn, for each fault": _spread(struck),
            "old boards that still have buttons": "{} of {}".format(
                *boards.old_boards(games, discord)
            ),
            "channels where an older board landed last": str(
                sum(boards.stragglers(game, discord) for game in games)
            ),
            "requests": f"{len(discord.requests)}, of which {discord.invalid_requests} were"
            f" answered 401, 403 or 429; {discord.identifies} identifies",
            "rate limits that the bot ran into": f"{len(self.timeline.waits)} of"
            f" {kinds.count('global 429') + kinds.count('empty bucket')}",
            "requests in bans": f"{sum(len(ban.requests) for ban in bans)} in"
            f" {sum(ban.seconds for ban in bans):.0f} s, of which"
            f" {sum(ban.unprompted for ban in bans)} belonged to no press",
            "visits during stalls": f"{len(answered)} of {len(visits)} answered, the slowest in"
            f" {max(answered, default=0):.2f} s",
            "the bot": f"{self.faults.failed_starts} starts given up;"
            f" {self.bot.log.count('Traceback')} tracebacks in its log",
        }

    def diary(self) -> str:
        """Faults, connections and turns in order of time, for looking into a case."""
        discord, notes = self.discord, []
        for span in self.timeline.spans:
            servers = [discord.guilds.index(each) for each in span.guilds]
            notes.append((span.start, f"{span.kind}, {span.end - span.start:.1f} s, in {servers}"))
        for since, until in self.timeline.waits:
            notes.append((since, f"the bot must wait {until - since:.1f} s for a rate limit"))
        for shard in discord.gateway.shards:
            servers = [
                n for n, g in enumerate(discord.guilds) if discord.gateway.shard_of(g) is shard
            ]
            notes += [(at, f"{'up' if up else 'down'} in {servers}") for at, up in shard.history]
        for game in self.games:
            for turn in game.turns:
                server = discord.guilds.index(game.guilds[turn.seat])
                name = f"#{game.id} in {server}, line {turn.seq}"
                notes.append((turn.began, f"{name} begins, bank {turn.bank} {turn.intent}"))
                notes.append((game.seen_at(discord, turn), f"{name} is shown"))
                notes += [(p.interaction.sent_at, f"{name}: {p.text}") for p in turn.presses]
                notes.append((turn.ended, f"{name} ends"))
        return "".join(
            f"{at - self.began:8.2f} {text}\n" for at, text in sorted(notes) if at <= self.ended
        )


def _spread(errors: list[float]) -> str:
    if not errors:
        return "no such turn"
    median, sizes = sorted(errors)[len(errors) // 2], sorted(map(abs, errors))
    return (
        f"median {median:+.2f} s; either way, p99 {sizes[int(0.99 * len(sizes))]:.2f} s"
        f" and at most {sizes[-1]:.2f} s ({len(errors)} turns)"
    )
