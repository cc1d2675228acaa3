"""`hexhost arena`: seeded matches between the computer's levels, baselines and programs."""

import argparse
import asyncio
import shutil
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from statistics import NormalDist, fmean
from time import perf_counter, process_time

from tqdm import tqdm

from bot.cli import programs
from bot.cli.programs import Forfeit
from bot.locales import errors, words
from games import referee
from games.ai import BASELINES, LEVELS, choose
from games.ai.engines import engine_of
from games.ai.position import shares
from games.catalog import GAMES
from games.protocol import Options, Outcome, RulesError

PLAYERS = (*LEVELS, *BASELINES)
_CHOICES = f'{", ".join(PLAYERS)}, or a program, as in "cmd:python mine.py"'
CONFIDENCE = 0.95
MOST_TURNS = 2000


@dataclass(frozen=True)
class Result:
    """One game, as the first-named player saw it."""

    share: float  # of first place
    seconds: Sequence[float]  # spent on each of its turns
    opponent_seconds: Sequence[float]
    stopped: bool = False  # at the limit of turns
    forfeits: Sequence[str] = ()


@dataclass(frozen=True)
class Match:
    """One player against an opponent who takes every other seat."""

    game: str
    options: Options
    player: str
    opponent: str
    seconds: float
    seed: int
    turns: int = MOST_TURNS

    def play(self, number: int) -> Result:
        """Play the match's game of this number, which also decides the player's seat."""
        try:
            return asyncio.run(_Game(self, number).play())
        except asyncio.CancelledError:  # told to stop, and its programs have now ended
            signal.raise_signal(signal.SIGTERM)
            raise


def _cancel_when_told_to_stop() -> None:
    """Programs have sessions of their own, so a signal to the arena does not reach them."""
    if sys.platform != "win32" and (task := asyncio.current_task()):
        for number in signal.SIGTERM, signal.SIGHUP:
            if signal.getsignal(number) == signal.SIG_DFL:
                task.get_loop().add_signal_handler(number, task.cancel)


class _Game:
    def __init__(self, match: Match, number: int) -> None:
        self.match, self.number, self.game = match, number, GAMES[match.game]
        self.seat = number % self.game.seats
        self.names = [match.opponent] * self.game.seats
        self.names[self.seat] = match.player
        # Apart, so that how long a search runs cannot change the chance events.
        self.dice, self.whims = (
            Random(f"{match.seed} {number} {use}") for use in ("dice", "whims")
        )
        self.state = self.game.start(match.options)
        self.lines: list[str] = []
        self.forfeits: list[str] = []
        self.programs: dict[int, programs.Program] = {}

    async def play(self) -> Result:
        own: list[float] = []
        others: list[float] = []
        self._settle()
        if any(name.startswith(programs.PREFIX) for name in self.names):
            _cancel_when_told_to_stop()
        async with AsyncExitStack() as running:
            while not self.state.outcome and self.seat in self.state.playing:
                if len(own) + len(others) == self.match.turns:
                    ranks = Outcome.by(self.state.scores, "").ranks
                    return Result(shares(ranks)[self.seat], own, others, True, self.forfeits)
                spent = own if self.state.turn == self.seat else others
                try:
                    spent.append(await self._take_turn(running))
                except Forfeit as forfeit:
                    seat = self.state.turn
                    who = f"{self.names[seat]} in seat {seat + 1}"
                    self.forfeits.append(f"game {self.number + 1}: {who} {forfeit}")
                    self._apply(referee.departure(referee.RESIGN, seat))
        share = shares(self.state.outcome.ranks)[self.seat] if self.state.outcome else 0.0
        return Result(share, own, others, forfeits=self.forfeits)

    async def _take_turn(self, running: AsyncExitStack) -> float:
        """Returns the seconds that it took: for our own players, in processor time."""
        match, seat = self.match, self.state.turn
        if (name := self.names[seat]) in PLAYERS:  # whom a busy machine therefore does not weaken
            engine_of(self.game)  # loading it is no part of a turn
            start = process_time()
            move = choose(self.game, self.state, name, self.whims, match.seconds, process_time)
            seconds = process_time() - start
            self._apply(move)
            return seconds
        if seat not in self.programs:
            self.programs[seat] = await running.enter_async_context(programs.running(name))
            await self.programs[seat].prepare(match.game, match.options)
        start = perf_counter()
        move = await self.programs[seat].move(self.lines, match.seconds)
        seconds = perf_counter() - start
        try:
            self._apply(self.state.apply(move)[0])  # a move, and no other line of a record
        except RulesError as error:
            raise Forfeit(f"played {move[:60]!r}: {errors.explain(words(), error)}") from None
        return seconds

    def _apply(self, text: str) -> None:
        line, self.state = referee.apply_line(self.game, self.state, text)
        self.lines.append(line)
        self._settle()

    def _settle(self) -> None:
        for line, state in referee.automatic(self.state, self.dice):
            self.lines.append(line)
            self.state = state


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("player", type=_player, help=f"whose score is reported: {_CHOICES}")
    parser.add_argument("opponent", type=_player, help="takes every other seat")
    parser.add_argument(
        "--games", type=_count, default=60, metavar="N", help="games to play (default: %(default)s)"
    )
    parser.add_argument(
        "--seconds",
        type=_duration,
        default=0.2,
        metavar="S",
        help="the most processor time for a turn (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=1,
        metavar="N",
        help="for every lot drawn (default: %(default)s)",
    )
    parser.add_argument(
        "--jobs", type=_count, default=1, metavar="N", help="games at once (default: %(default)s)"
    )
    parser.add_argument(
        "--turns",
        type=_count,
        default=MOST_TURNS,
        metavar="N",
        help="count a game as it stands after so many turns (default: %(default)s)",
    )
    parser.add_argument(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="a game option, such as size=7; may be repeated",
    )


def run(args: argparse.Namespace) -> int:
    game = GAMES[args.game]
    try:
        options = game.complete(dict(args.option))
    except RulesError:
        known = "; ".join(f"{o.name}={'|'.join(map(str, o.values))}" for o in game.options)
        given = " ".join(map("=".join, args.option))
        problem = f"{game.name} cannot be played with {given} (its options: {known or 'none'})"
        print(f"hexhost arena: error: {problem}", file=sys.stderr)
        return 2
    match = Match(
        game.name, options, args.player, args.opponent, args.seconds, args.seed, args.turns
    )
    games = _play(match, args.games, args.jobs)
    results = list(tqdm(games, total=args.games, unit="game", leave=False, disable=None))
    print(_report(match, results))
    return 0


def interval(score: float, games: int) -> tuple[float, float]:
    """Wilson's confidence interval, which stays honest near 0 % and 100 %."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    centre = score * games + z * z / 2
    margin = z * sqrt(games * score * (1 - score) + z * z / 4)
    return max(0.0, (centre - margin) / (games + z * z)), (centre + margin) / (games + z * z)


def _play(match: Match, games: int, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(match.play, range(games))
    else:
        with ProcessPoolExecutor(min(jobs, games)) as pool:
            yield from pool.map(match.play, range(games))


def _report(match: Match, results: Sequence[Result]) -> str:
    points = [result.share for result in results]
    won, lost, score = points.count(1), points.count(0), fmean(points)
    low, high = interval(score, len(points))
    own = [seconds for result in results for seconds in result.seconds]
    others = [seconds for result in results for seconds in result.opponent_seconds]
    stopped = sum(result.stopped for result in results)
    setting = [match.game, *(f"{name} {value}" for name, value in match.options.items())]
    return "\n".join(
        [
            f"{', '.join(setting)}: {match.player} against {match.opponent}, seed {match.seed}",
            f"games   {len(points)}: {won} won, {len(points) - won - lost} shared, {lost} lost"
            + (f"; {stopped} counted as they stood at turn {match.turns}" if stopped else ""),
            f"score   {score:.1%} ({CONFIDENCE:.0%} interval {low:.1%} to {high:.1%}); "
            f"an even match gives {1 / GAMES[match.game].seats:.1%}",
            f"a turn  {match.player} {fmean(own or [0]):.3f} s, "
            f"{match.opponent} {fmean(others or [0]):.3f} s "
            f"on average, of {match.seconds:g} s allowed",
            *(f"forfeit {line}" for result in results for line in result.forfeits),
        ]
    )


def _player(text: str) -> str:
    if text in PLAYERS:
        return text
    if not text.startswith(programs.PREFIX):
        raise argparse.ArgumentTypeError(f"invalid choice: {text!r} (choose from {_CHOICES})")
    try:
        program = next(iter(programs.command_of(text)), "")
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"cannot read {text!r}: {error}") from None
    if not shutil.which(program):
        raise argparse.ArgumentTypeError(f"there is no program {program!r} to run for {text!r}")
    return text


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(text)


def _duration(text: str) -> float:
    try:
        if 0 < float(text) < inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected seconds above 0, such as 0.2, not {text!r}")


def _option(text: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not (name and value):
        raise argparse.ArgumentTypeError(f"expected NAME=VALUE, such as size=7, not {text!r}")
    return name, value
