"""The JSON record that the site offers for download."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from games import notation, referee
from games.abstract_play import variants
from games.abstract_play.turns import DEPARTURES, RoundError, Turn, in_order
from games.protocol import RulesError

_RESULT_TYPES = {referee.RESIGN: "resigned", referee.TIMEOUT: "timeout"}
_SEATS, _QUOTED = (1, 2), 40


@dataclass(frozen=True)
class Download:
    headers: dict[str, str]
    turns: list[Turn]


def read(text: str) -> Download:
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
            players = _listed(header.get("players"))
            headers = _options(name, game.get("variants") or []) | dict(_names(players))
            results = [p["result"] for p in players if isinstance(p, dict) and "result" in p]
            numbered = [(n, _turns(n, each, results)) for n, each in enumerate(rounds, 1)]
            return Download(headers, list(in_order(len(_SEATS), numbered)))
    raise RulesError("record-not-abstract-play")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _options(name: str, given: Any) -> dict[str, str]:
    game = notation.plain(name).strip()
    if game not in variants.GAMES:
        raise RulesError("record-other-game", name=_quoted(name))
    chosen = {"game": game}
    for variant in map(str, given if isinstance(given, list) else [given]):
        choice = variants.choice(game, variant)
        if choice is None:
            ids = ", ".join(f"`{each}`" for each in variants.IDS[game])
            raise RulesError("record-variant", name=_quoted(variant), game=game, ids=ids)
        if chosen.setdefault(*choice) != choice[1]:
            raise RulesError("record-repeated-header", header=choice[0])
    return chosen


def _quoted(text: str) -> str:
    """Fit to be shown as code."""
    return " ".join("".join(c for c in text[:_QUOTED] if c.isprintable() and c != "`").split())


def _names(players: list[Any]) -> Iterator[tuple[str, str]]:
    for seat, player in zip(_SEATS, players, strict=False):
        if isinstance(player, dict) and isinstance(name := player.get("name"), str):
            yield f"player{seat}", name.encode(errors="replace").decode()


def _turns(number: int, round_: Any, results: list[Any]) -> list[str]:
    if not isinstance(round_, list):
        raise RulesError("record-not-abstract-play")
    return [_turn(number, slot, results) for slot in round_]


def _turn(number: int, slot: Any, results: list[Any]) -> str:
    """A resignation stands in the next free place, whoever made it. Only results tell who did."""
    match slot:
        case None:
            return ""
        case str(move) | {"move": str(move)}:
            word = notation.plain(move).strip()
        case _:
            raise RulesError("record-not-abstract-play")
    if word not in DEPARTURES:
        return move
    named = _named_leavers(word, slot)
    if not (named or results):
        return word
    losers = [seat for seat in _SEATS if seat in map(_number, named)]
    suspects = set(losers or _SEATS) & _possible_losers(results)
    if len(losers) > 1 or len(suspects) != 1:
        raise RoundError(number, RulesError("record-no-loser"))
    return f"{word} {suspects.pop()}"


def _named_leavers(word: str, slot: Any) -> list[Any]:
    effects = _listed(slot.get("result")) if isinstance(slot, dict) else []
    kind = _RESULT_TYPES[word]
    return [e.get("player") for e in effects if isinstance(e, dict) and e.get("type") == kind]


def _possible_losers(results: list[Any]) -> set[int]:
    """Either player if the results cannot be read, and neither if they are equal."""
    match [_number(result) for result in results]:
        case [float(first), float(second)]:
            return set() if first == second else {1 if first < second else 2}
    return set(_SEATS)


def _number(value: Any) -> float | None:
    """Other programs save the site's 1 again as 1.0 or "1"."""
    try:
        number = float(value if isinstance(value, str | int | float) else "")
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None
