"""Games from Abstract Play: its JSON records, and its tables of moves, a round to a row."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from games import notation, referee
from games.protocol import PASS, Game, RulesError

# Its records name a variant by its id or in English. Each is listed with the option that it sets.
_VARIANTS = {
    "tritium": {
        ("size", "5"): ("#board", "small board (size 5)", "default board"),
        ("size", "6"): ("hex-6", "medium board (size 6)"),
        ("size", "7"): ("hex-7", "large board (size 7)"),
        ("form", "long"): ("#form", "long form", "default form"),
        ("form", "short"): ("short-form", "short form"),
    },
    "tricouleur": {
        ("size", "7"): ("hex-7", "size 7 board"),
        ("size", "8"): ("#board", "size 8 board", "default board"),
        ("size", "9"): ("hex-9", "size 9 board"),
        ("size", "10"): ("hex-10", "size 10 board"),
    },
}
_DEPARTURES = {referee.RESIGN: "resigned", referee.TIMEOUT: "timeout"}  # and its result's type
_ABANDONED = "abandoned"
_ENDINGS = (*_DEPARTURES, referee.DRAW, _ABANDONED)
_SEATS, _QUOTED = 2, 40

_ROW = re.compile(r"(\d{1,6})[.):]?(?:\t| +)(.*)")
_GAP = re.compile(r" ?\t ?| {2,}")

Rounds = list[tuple[int, Sequence[str]]]  # each with its number or line. An empty turn is a gap


class RoundError(ValueError):
    def __init__(self, number: int) -> None:
        self.number = number


@dataclass(frozen=True)
class Imported:
    headers: dict[str, str]
    rounds: Rounds


def from_json(text: str) -> Imported:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        raise RulesError("record-bad-json") from None
    match found:
        case [_, _, *_]:
            raise RulesError("record-many-games", count=len(found))
        case [only]:
            found = only
    match found:
        case {"header": {"game": {"name": str(name)} as game} as header, "moves": list(rounds)}:
            players = header.get("players")
            players = players if isinstance(players, list) else []
            headers = _options(name, game.get("variants") or []) | dict(_names(players))
            return Imported(headers, [(n, _turns(r, players)) for n, r in enumerate(rounds, 1)])
    raise RulesError("record-not-abstract-play")


def _options(name: str, variants: Any) -> dict[str, str]:
    game = notation.plain(name).strip()
    if game not in _VARIANTS:
        raise RulesError("record-other-game", name=_quoted(name))
    known = {label: option for option, labels in _VARIANTS[game].items() for label in labels}
    chosen = {"game": game}
    for variant in variants if isinstance(variants, list) else [variants]:
        option = known.get(notation.plain(str(variant)).strip(". "))
        if option is None:
            raise RulesError("record-variant", name=_quoted(str(variant)), game=game)
        if chosen.setdefault(*option) != option[1]:
            raise RulesError("record-repeated-header", header=option[0])
    return chosen


def _quoted(text: str) -> str:
    """Fit to be shown as code."""
    return " ".join("".join(c for c in text[:_QUOTED] if c.isprintable() and c != "`").split())


def _names(players: list[Any]) -> Iterator[tuple[str, str]]:
    for seat, player in enumerate(players[:_SEATS], 1):
        if isinstance(player, dict) and isinstance(name := player.get("name"), str):
            yield f"player{seat}", name.encode(errors="replace").decode()


def _turns(round_: Any, players: list[Any]) -> list[str]:
    if not isinstance(round_, list):
        raise RulesError("record-not-abstract-play")
    turns = []
    for slot in round_:
        match slot:
            case None:
                turns.append("")
            case str(move) | {"move": str(move)}:
                results = slot.get("result") if isinstance(slot, dict) else None
                leaver = move in _DEPARTURES and _leaver(move, results, players)
                turns.append(f"{move} {leaver}" if leaver else move)
            case _:
                raise RulesError("record-not-abstract-play")
    return turns


def _leaver(move: str, results: Any, players: list[Any]) -> int | None:
    """A resignation stands in the next free place, whoever made it."""
    for result in results if isinstance(results, list) else ():
        match result:
            case {"type": kind, "player": int(seat)} if kind == _DEPARTURES[move]:
                return seat
    match players:
        case [{"result": int(first)}, {"result": int(second)}] if first != second:
            return 1 if first < second else 2
    return None


def from_table(game: Game, body: dict[int, str]) -> Rounds | None:
    """None unless the first numbered line holds a whole turn for each seat, as no other does."""
    opening = list(islice(body.values(), 2))
    named = len(opening) == 2 and not _ROW.fullmatch(opening[0]) and "\t" in opening[0]
    row = _ROW.fullmatch(opening[named]) if opening else None  # after any row of players' names
    first = _GAP.split(row[2].strip()) if row else []
    if len(first) != game.seats or not all(map(_is_turn, first)):
        return None
    rounds: Rounds = []
    for count, (number, line) in enumerate(islice(body.items(), named, None), 1):
        row = _ROW.fullmatch(line)
        if row and int(row[1]) != count:
            raise RoundError(number)
        rounds.append((number, _GAP.split(row[2].lstrip(" ")) if row else [line]))
    return rounds


def _is_turn(text: str) -> bool:
    words = notation.tokens(text[: notation.MAX_MOVE_LENGTH])
    return len(words) > 1 or "".join(words) in (PASS, *_ENDINGS)


def lines(game: Game, rounds: Rounds) -> list[tuple[int, str]]:
    """The turns in order. A gap would give a turn to the wrong player, so none may follow one."""
    found, gap = [], None
    for number, turns in rounds:
        if any(turn.strip() for turn in turns[game.seats :]):
            raise RoundError(number)
        for seat, turn in enumerate([*turns, *[""] * game.seats][: game.seats]):
            word = notation.plain(turn).strip()
            if not word:
                gap = gap or number
            elif gap and word.split()[0] not in _ENDINGS:
                raise RoundError(gap)
            elif word in _DEPARTURES:
                found.append((number, referee.departure(word, seat)))
            elif word != _ABANDONED and (word != referee.DRAW or game.draws):
                found.append((number, turn))
    return found
