"""`hexhost replay`: check records, and print or draw where each one ends."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from bot.host.positions import Position
from bot.host.study.records import player_header, shown_after
from bot.locales import errors, words
from games import record, referee
from games.record import Record, RecordError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a record; - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object a file")
    parser.add_argument("--png", type=Path, metavar="FILE", help="draw the last position here")


def run(options: argparse.Namespace) -> int:
    if options.png and len(options.files) > 1:
        print("--png draws one record. Give one file.", file=sys.stderr)
        return 2
    failed = False
    for name in options.files:
        try:
            game = record.read(_contents(name))
            position = shown_after(game, len(game.lines))
        except (RecordError, OSError) as error:
            failed = True
            _complain(name, error, options.json)
            continue
        facts = _facts(game, position)
        print(json.dumps({"file": name, **facts}) if options.json else _prose(name, game, facts))
        if options.png and not _draw(game, position, options.png):
            failed = True
    return int(failed)


def _contents(name: str) -> bytes:
    """Just enough of it to tell that it is too big."""
    if name == "-":
        return sys.stdin.buffer.read(record.MAX_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(record.MAX_BYTES + 1)


def _complain(name: str, error: RecordError | OSError, as_json: bool) -> None:
    if isinstance(error, RecordError) and error.by_round:
        line, reason = 1, errors.locate(words(), error)
    elif isinstance(error, RecordError):
        line, reason = error.line, errors.explain(words(), error.cause)
    else:
        line, reason = 1, f"Cannot read it: {error.strerror}. Check the path."
    if as_json:
        print(json.dumps({"file": name, "error": reason, "line": line}))
    else:
        print(f"{name}:{line}: {reason}", file=sys.stderr)


def _facts(game: Record, position: Position) -> dict[str, Any]:
    state, stoppage = position.state, referee.stoppage(position.events)
    return {
        "game": game.game.name,
        "to_move": None if state.outcome or stoppage else state.turn + 1,
        "legal": 0 if stoppage else len(state.legal_moves()),
        "scores": state.scores,
        "ranks": state.outcome and state.outcome.ranks,
        "reason": state.outcome.reason if state.outcome else stoppage,
    }


def _prose(name: str, game: Record, facts: dict[str, Any]) -> str:
    say = words()
    sides = [say(f"side-{game.game.name}-{seat + 1}") for seat in range(game.game.seats)]
    scores = ", ".join(f"{side} {n}" for side, n in zip(sides, facts["scores"], strict=True))
    if facts["to_move"]:
        verdict = f"{sides[facts['to_move'] - 1]} is to move, with {facts['legal']} legal moves."
    elif facts["ranks"] is None:
        verdict = say(f"event-{facts['reason']}")
    else:
        firsts = [side for side, rank in zip(sides, facts["ranks"], strict=True) if rank == 1]
        verb = "wins" if len(firsts) == 1 else "draw"
        verdict = f"{' and '.join(firsts)} {verb} {say('reason-' + facts['reason'])}."
    return f"{name}: {say(f'game-{game.game.name}')}. {scores}. {verdict}"


def _draw(game: Record, position: Position, target: Path) -> bool:
    import render  # Pillow is slow to import, and most runs draw nothing

    seats = range(game.game.seats)
    names = [render.Name(game.headers.get(player_header(seat), "")) for seat in seats]
    look = render.Look(words())
    picture = render.board(game.game, position.state, look, names=names, events=position.events)
    try:
        target.write_bytes(picture.data)
    except OSError as error:
        print(f"Cannot write {target}: {error.strerror}. Choose another path.", file=sys.stderr)
        return False
    return True
