"""`hexhost engine`: the computer, speaking the Universal Game Interface. docs/engines.md has it."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from math import inf
from random import Random
from threading import Event, Thread
from time import perf_counter

from bot.locales import errors, words
from games import referee
from games.ai import LEVELS, choose
from games.ai.engines import engine_of
from games.ai.players import DEFAULT_SECONDS
from games.catalog import GAMES
from games.protocol import PASS, Game, RulesError, State, Value

_TURNS_TO_COME = 20  # that a bank of time is shared among
_LAG = 0.02  # seconds that an answer may take after its search has ended
_MOST = 10**15  # of any limit


class Unusable(Exception):
    """A command that cannot be carried out. The engine says why, and goes on."""


def send(*parts: object) -> None:
    sys.stdout.write(" ".join(map(str, parts)) + "\n")  # in one piece, as two threads speak
    sys.stdout.flush()


class Engine:
    def __init__(self, game: Game, level: str) -> None:
        self._game, self._level, self._random = game, level, Random()
        self._options: dict[str, Value] = {}
        self._state: State | None = game.start()
        self._search: Thread | None = None
        self._stopped, self._endless = Event(), False

    def hear(self, command: str, *rest: str) -> None:
        if command not in ("isready", "query"):  # the only ones that a search runs beside
            self.finish(stopping=command == "stop")
        match command, rest:
            case "ugi", _:
                self._introduce()
            case "isready", _:
                engine_of(self._game)  # so that no clock runs while it is loaded, or compiled
                send("readyok")
            case "setoption", ("name", name, "value", value):
                self._set(name.lower(), value)
            case "uginewgame", _:
                self._place([])
            case "position", ("startpos",) | ("startpos", "moves", *_):
                self._place(rest[2:])
            case "position", _:
                self._state = None
                raise Unusable("a position is given as: position startpos moves ...")
            case "query", (question,):
                self._answer(question)
            case "go", _:
                self._go(rest)
            case "stop", _:
                pass
            case _:
                raise Unusable(f"unknown command: {' '.join([command, *rest])}")

    def finish(self, stopping: bool) -> None:
        """Wait for any search. One that would never end by itself is stopped."""
        if stopping or self._endless:
            self._stopped.set()
        if self._search:
            self._search.join()

    def _introduce(self) -> None:
        send("id name hexhost", version("hexhost"), self._level)
        send("id author the hexhost project")
        choices = {"game": dict.fromkeys(GAMES), "level": dict.fromkeys(LEVELS)}
        for option in (option for game in GAMES.values() for option in game.options):
            known = choices.setdefault(option.name, {"default": None})
            known |= dict.fromkeys(map(str, option.values))
        for name, values in choices.items():
            default = {"game": self._game.name, "level": self._level}.get(name, "default")
            send("option name", name, "type combo default", default, *(f"var {v}" for v in values))
        send("ugiok")

    def _set(self, name: str, value: str) -> None:
        if name == "level" and value in LEVELS:
            self._level = value
            return
        if name == "game" and value in GAMES:
            self._game = GAMES[value]
        elif name in ("game", "level"):
            raise Unusable(f"{name} is one of: {', '.join(GAMES if name == 'game' else LEVELS)}")
        elif any(option.name == name for game in GAMES.values() for option in game.options):
            self._options[name] = value
        else:
            raise Unusable(f"there is no option {name}")
        with suppress(Unusable):  # an option may be for a game that is still to be chosen
            self._place([])

    def _place(self, moves: Sequence[str]) -> None:
        """After a bad move there is no position, so that no answer is about the wrong one."""
        game, self._state = self._game, None
        own = {o.name: self._options.get(o.name, "default") for o in game.options}
        where = "the options"
        try:
            state = game.start({name: value for name, value in own.items() if value != "default"})
            for number, move in enumerate(moves, 1):
                where = f"move {number} ({move})"
                state = referee.apply_line(game, state, move.replace(":", " "))[1]
        except RulesError as error:
            raise Unusable(f"{where}: {errors.explain(words(), error)}") from None
        self._state = state

    def _answer(self, question: str) -> None:
        answers: dict[str, object] = {}
        if state := self._state:
            winners = (
                [n for n, r in enumerate(state.outcome.ranks, 1) if r == 1] if state.outcome else []
            )
            answers = {
                "gameover": bool(state.outcome),
                "result": "draw" if winners[1:] else f"p{winners[0]}win" if winners else "none",
                **{f"p{seat + 1}turn": state.turn == seat for seat in range(self._game.seats)},
            }
        send("response", str(answers.get(question, "none")).lower())
        if question not in answers:
            raise Unusable(f"cannot answer {question}" if state else "there is no position")

    def _go(self, limits: Sequence[str]) -> None:
        try:
            if (state := self._state) is None or state.outcome:
                raise Unusable("there is no position with a move to make")
            _require_playable(state)
            seconds, nodes = _budget(limits, state.turn)
        except Unusable:
            send("bestmove none")
            raise
        self._stopped.clear()
        self._endless = "infinite" in limits
        self._search = Thread(target=self._think, args=(state, seconds, nodes), daemon=True)
        self._search.start()

    def _think(self, state: State, seconds: float, nodes: float) -> None:
        def clock() -> float:
            return inf if self._stopped.is_set() else perf_counter()

        move = choose(self._game, state, self._level, self._random, seconds, clock, nodes)
        if self._endless:
            self._stopped.wait()
        send("bestmove", move)


def _require_playable(state: State) -> None:
    """A chance event may be due, which only whoever runs the game can draw."""
    try:
        state.play(next(iter(state.legal_moves()), PASS))
    except RulesError as error:
        raise Unusable(errors.explain(words(), error)) from None


def _budget(limits: Sequence[str], seat: int) -> tuple[float, float]:
    """Seconds and positions. A depth is taken for the level's usual time."""
    if "infinite" in limits:
        return inf, inf
    try:
        given = {
            name: min(int(value), _MOST)
            for name, value in zip(limits[::2], limits[1::2], strict=True)
        }
    except ValueError:
        raise Unusable("each limit is a name and a whole number, as in: go movetime 200") from None
    milliseconds = given.get("movetime", inf if "nodes" in given else 1000 * DEFAULT_SECONDS)
    if (bank := given.get(f"p{seat + 1}time")) is not None:
        share = bank / _TURNS_TO_COME + given.get(f"p{seat + 1}inc", 0) / 2
        milliseconds = min(given.get("movetime", inf), share, bank / 2)
    return max(0, milliseconds / 1000 - _LAG), given.get("nodes", inf)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        choices=LEVELS,
        default=LEVELS[-1],
        help="how well it plays (default: %(default)s)",
    )
    parser.add_argument(
        "--game",
        choices=list(GAMES),
        default=next(iter(GAMES)),
        help="until the option `game` is set (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    engine = Engine(GAMES[args.game], args.level)
    for line in sys.stdin:
        if (parts := line.split())[:1] == ["quit"]:
            engine.finish(stopping=True)
            break
        try:
            if parts:
                engine.hear(*parts)
        except Unusable as problem:
            send("info string", problem)
    engine.finish(stopping=False)
    return 0
