"""What a run consists of. The seed fixes all of it, though not how the timings then fall."""

from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from random import Random
from typing import Literal

from bot.host.timing.clocks import Clock

SHARDS, SERVERS = 2, 4
MOST_AT_ONCE = 120  # games
ACROSS_EVERY = 4  # games, of those without the computer
STORM = (
    "REST 503",
    "dropped gateway",
    "routine reconnect",
    "dead connection",
    "close before HELLO",
    "database lock",
    "freeze",
    "unavailable server",
    "shard down",
    "clock jump",
    "slow uploads",
    "kill",
)
# A brisk run ends with each of these alone, for so many seconds. The global 429 is the last,
# since a bot that it stops for good would show nothing of the others. The ban is the first, so
# that what it made the bot put off is done by then, and the global 429 meets only a probe.
TRIALS = {"ban": 6, "stalled visitors": 2, "empty bucket": 5, "global 429": 5}
FAULTS = (*STORM, *TRIALS)
LONG_FAULTS = (
    "REST 503",
    "dead connection",
    "unavailable server",
    "ban",
    "freeze",
    "empty bucket",
    "database lock",
    "global 429",
    "shard down",
    "stalled visitors",
    "dropped gateway",
)
LONG_EVERY = 27  # faults
# When long, these come alone: time wrongly given back for another fault would hide their harm.
ALONE = LONG_FAULTS[:4]
LULL = 8  # seconds before one of those, for the faults before it to pass
NEVER = 999  # turns

Twist = Literal["", "idle", "ponder", "close call", "undo", "crossed resignation"]


@dataclass(frozen=True)
class Plan:
    games: int = 500
    faults: int = 300
    seed: int = 1
    brisk: bool = False  # nothing that takes long: no long fault or lapsing clock

    @property
    def gap(self) -> float:
        """The mean time from one fault's start to the next one's."""
        return 1.3 if self.brisk else 2.6

    @property
    def seconds(self) -> float:
        """The time over which the games start."""
        return 1 if self.brisk else max(self.faults * self.gap * 1.1, self.games * 0.3)

    @property
    def storm(self) -> tuple[float, float]:
        """When faults may start. A brisk run's few games are all under way by then."""
        first = 3 if self.brisk else 1
        return first, first + self.faults * self.gap

    @property
    def patience(self) -> float:
        """How long games may go on after the last fault and the last start."""
        return 45 if self.brisk else 240

    def random(self, *purpose: object) -> Random:
        return Random(repr((self.seed, *purpose)))


# With this seed the kill comes late, so that most faults meet a running bot.
SHORT = Plan(games=12, faults=10, seed=35, brisk=True)


@dataclass(frozen=True)
class Script:
    """One game. Turns are counted from 0, and only those of people count."""

    number: int
    game: str
    clock: str
    length: int  # from this turn on, people resign
    people: int = 2
    computer: str | None = None
    options: dict[str, int | str] = field(default_factory=dict)
    twist: Twist = ""
    twist_at: int = 0
    across: bool = False  # each person plays from another server

    @property
    def played_out(self) -> bool:
        return self.length == NEVER


@dataclass(frozen=True)
class Event:
    """The tournament. An absent entrant signs up and never moves."""

    entrants: int
    rounds: int
    absent: bool
    script: Script

    @property
    def games(self) -> int:
        return self.rounds * (self.entrants // 2) - self.absent * (self.rounds - 1)


@dataclass(frozen=True)
class Blow:
    """One fault, due so many seconds into the run."""

    number: int
    kind: str
    at: float
    seconds: float


def event(plan: Plan) -> Event | None:
    entrants, rounds = (8, 3) if plan.games >= 200 else (4, 1 if plan.brisk else 2)
    script = Script(-1, "tritium", "1m+2s", length=2 if plan.brisk else 5)
    return Event(entrants, rounds, not plan.brisk, script) if plan.games >= 8 else None


def scripts(plan: Plan) -> list[Script]:
    """The games outside the tournament. Kinds take turns, so that a small run has each."""
    random, tournament = plan.random("games"), event(plan)
    kinds = ["bank", "per move", "three", "undo", "crossed resignation", "computer", "mixed three"]
    if not plan.brisk:
        kinds += ["idle", "ponder", "close call", "bank", "leisurely", "idle three", "ponder"]
        kinds += ["per move", "crossed resignation", "bank", "three", "played out"]
    count = plan.games - (tournament.games if tournament else 0)
    made = [_script(n, kind, plan, random) for n, kind in enumerate(islice(cycle(kinds), count))]
    sought: set[tuple[str, str]] = set()
    for script in made[1::ACROSS_EVERY]:
        if not script.computer:
            # A clock of its own, a few seconds longer, so that its seek meets no other table's.
            clock = Clock.parse(script.clock)
            while (script.game, str(clock)) in sought:
                clock = replace(clock, base=(clock.base or 0) + 1)
            sought.add((script.game, str(clock)))
            made[script.number] = replace(script, clock=str(clock), across=True)
    return made


def _script(number: int, kind: str, plan: Plan, random: Random) -> Script:
    game = random.choice(["tritium", "tricouleur"])
    length = random.randint(2, 3) if plan.brisk else random.randint(4, 8)
    turn = random.randrange(length)
    trihex = Script(number, "trihex", "1m+2s", length, people=3, options={"form": "long"})
    match kind:
        case "per move":
            return Script(number, game, "30s", length)
        case "leisurely":
            return Script(number, game, "3d+1d", length)
        case "played out":
            return Script(number, "tritium", "1m+2s", NEVER, options={"size": 4})
        case "three":
            return trihex
        case "mixed three":
            return replace(trihex, people=2, computer="easy")
        case "idle three":
            return replace(trihex, clock="30s+2s", twist="idle", twist_at=turn)
        case "computer" | "undo":
            twist: Twist = "undo" if kind == "undo" else ""
            return Script(number, game, "1m+2s", length, 1, "easy", twist=twist, twist_at=turn)
        case "idle" | "close call":
            return Script(number, game, "30s", length, twist=kind, twist_at=turn)
        case "ponder":
            return Script(number, game, "1m+2s", length, twist=kind, twist_at=turn)
        case "crossed resignation":
            return Script(number, game, "1m+2s", length + 1, twist=kind, twist_at=length)
    return Script(number, game, "1m+2s", length)


def blows(plan: Plan) -> list[Blow]:
    """At random moments, so that there are both pile-ups and lulls."""
    random, long_kinds = plan.random("faults"), cycle(LONG_FAULTS)
    times = sorted(random.uniform(*plan.storm) for _ in range(plan.faults))
    kinds = STORM if plan.brisk else FAULTS
    deck: list[str] = []
    dealt, put_off = [], 0.0
    for number, at in enumerate(times):
        at += put_off
        if number % LONG_EVERY == LONG_EVERY // 4 and not plan.brisk:
            kind, seconds = next(long_kinds), random.uniform(33, 42)
            if kind in ALONE:
                at, put_off = at + LULL, put_off + LULL + seconds
        else:
            deck = deck or random.sample(kinds, len(kinds))
            # A brisk run has few, so each must last longer than a clock may be off.
            least, most = (3, 4) if plan.brisk else (1, 8)
            kind, seconds = deck.pop(), least + (most - least) * random.random() ** 2
        dealt.append(Blow(number, kind, at, seconds))
    return dealt
