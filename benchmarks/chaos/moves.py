"""The audit of the logs: each line was asked for once, and nothing that was played is gone."""

from collections.abc import Iterator

from benchmarks.chaos.games import Game, Press
from games import referee
from games.catalog import GAMES
from games.record import Record, RecordError
from tests.support.loopback import Loopback


def accepted(game: Game) -> dict[int, Press | None]:
    """For each move of a person's, by its place in the log, the press that made it."""
    unused = [p for turn in game.turns for p in turn.presses if p.interaction.delivered_at]
    found: dict[int, Press | None] = {}
    for seq, line in enumerate(game.lines):
        if line.seat is not None and game.users[line.seat]:
            fitting = [p for p in unused if (p.text, p.turn.seat) == (line.text, line.seat)]
            # A /move names no position, so a second try that is held up may count for a later turn.
            best = max(fitting, key=lambda p: (p.turn.seq == seq, p.turn.began), default=None)
            found[seq] = best
            unused = [press for press in unused if press is not best]
    return found


def doubled(game: Game) -> Iterator[str]:
    try:
        Record(GAMES[game.name], game.options, [line.text for line in game.lines]).replay()
    except RecordError as error:
        yield f"{game}: line {error.line} is illegal"
    for seq, press in accepted(game).items():
        if press is None:
            yield f"{game}: line {seq}, {game.lines[seq].text}, has no press of its own"


def lost(game: Game, discord: Loopback) -> Iterator[str]:
    if len(game.lines) != game.seq:
        yield f"{game}: {len(game.lines)} lines are left of {game.seq}"
    own = [line for line in game.taken_back if line.seat is not None and game.users[line.seat]]
    if len(own) > game.undos or (game.taken_back and not game.undos):
        yield f"{game}: {[line.text for line in game.taken_back]} left the log"
    shown = (version for place in game.places for version, _ in game.boards(discord, place))
    if any(version > game.version for version in shown):
        yield f"{game}: a board was shown that is newer than the game"
    for seq, press in accepted(game).items():
        if press is None or press.turn.seq != seq or game.undos:
            continue
        following = press.turn.versions[-1] + 1
        if (
            min(game.shown_at(discord, place, following) for place in game.places)
            < press.interaction.sent_at
        ):
            yield f"{game}: another move was shown in place of line {seq}"


def unasked_resignations(game: Game) -> Iterator[str]:
    for seat, user_id in enumerate(game.users):
        resigned = any(line.text == referee.departure(referee.RESIGN, seat) for line in game.lines)
        if user_id and resigned and seat not in game.resigners:
            yield f"{game}: seat {seat} was made to resign"
