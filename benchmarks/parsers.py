"""The move, record and clock parsers under fuzzing and on their worst inputs: time and memory.

python -m benchmarks.parsers
"""

import json
import tracemalloc
from contextlib import suppress
from random import Random
from time import perf_counter

from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.text import typed_times
from games import record
from games.catalog import GAMES
from games.completion import complete
from games.protocol import RulesError
from tests.support import reference

ROUNDS = 30_000
NOISE = [
    *"aejmox019 -^,!#:.`+\n\r\t\0\ufeff–×é²٣😀ﷺ",
    "pass",
    "resign",
    "draw",
    "game:",
    "! tremor",
    "9" * 50,
]


def read_record(data: bytes) -> None:
    with suppress(record.RecordError):
        record.read(data).replay()


def read_move(state, text: str) -> None:
    complete(state, text, 25)
    with suppress(RulesError):
        state.apply(text)


def read_time(text: str) -> None:
    with suppress(Refusal):
        Clock.parse(text)
    with suppress(Refusal):
        typed_times.read(text, 1.8e9, "Europe/Paris")


def mutated(text: str, random: Random) -> str:
    for _ in range(random.randint(1, 3)):
        at = random.randint(0, len(text))
        text = (
            text[:at]
            + random.choice(NOISE) * random.choice([0, 1, 1, 40])
            + text[at + random.randint(0, 2) :]
        )
    return text


def seconds(parse, *arguments) -> float:
    start = perf_counter()
    parse(*arguments)  # any error but the parser's own ends the run
    return perf_counter() - start


def fuzz(random: Random) -> None:
    records = [reference.record(game, 20) for name in GAMES for game in reference.games(name)]
    states = [state for each in records if not (state := each.replay()).outcome]
    times = ["3d", "10m+30s", "1,5 heures", "in 2h", "2027-06-01 19:00 +01:00", "<t:1810000000:F>"]
    times += ["demain à 20h30", "Friday, March 5 7:30 pm", "25/03 8h du soir heure de Paris"]
    texts = [each.text() for each in records]
    for each in (each for each in records if each.game.seats == 2):  # as Abstract Play has them
        rounds = [each.lines[n : n + 2] for n in range(0, len(each.lines), 2)]
        rows = ("\t".join([str(n), *turns]) for n, turns in enumerate(rounds, 1))
        texts.append("\n".join([f"game: {each.game.name}", *rows]))
        texts.append(json.dumps({"header": {"game": {"name": each.game.name}}, "moves": rounds}))
    slowest = dict.fromkeys(("record", "move", "clock"), 0.0)
    for _ in range(ROUNDS):
        state, encoding = random.choice(states), random.choice(["utf-8", "utf-16"])
        data = mutated(random.choice(texts), random).encode(encoding)
        took = (
            seconds(read_record, data[: random.choice([len(data), random.randint(0, len(data))])]),
            seconds(
                read_move, state, mutated(random.choice(state.legal_moves() or ["pass"]), random)
            ),
            seconds(read_time, mutated(random.choice(times), random)),
        )
        slowest = {
            name: max(worst, t) for (name, worst), t in zip(slowest.items(), took, strict=True)
        }
    print(
        f"{ROUNDS} mutations of each; slowest in ms:",
        {k: round(1000 * v) for k, v in slowest.items()},
    )


def worst_cases() -> None:
    for filler in ("a", " ", "\n", "a\n", "a:\n", "a ", "1", "`", "ﷺ"):
        data = ("game: tritium\n" + filler * record.MAX_BYTES).encode()[: record.MAX_BYTES]
        took = seconds(read_record, data)
        tracemalloc.start()
        read_record(data)
        print(
            f"1 MB of {filler!r}: {took:.2f} s, {tracemalloc.get_traced_memory()[1] / 1e6:.0f} MB"
        )
        tracemalloc.stop()


if __name__ == "__main__":
    fuzz(Random(1))
    worst_cases()
