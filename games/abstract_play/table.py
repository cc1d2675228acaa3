"""A pasted table of moves: the site's, which numbers every turn, or one that numbers rounds."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from games import notation
from games.abstract_play.turns import ENDINGS, RoundError, Turn, in_order
from games.protocol import PASS, Game

Lines = Sequence[tuple[int, str]]  # each with its number in the file

_SEATS = 2
_NUMBER = re.compile(r"(\d{1,6})[.):]?")
_ROW = re.compile(r"(\d{1,6})[.):]?(?:\t| +)(.*)")
_BARE_ROW = re.compile(r"(\d{1,6})\s.*")
_GAP = re.compile(r" ?\t ?| {2,}")


def heading(body: Lines) -> int:
    """How many lines stand above the first turn, where a table has the players' names.

    A name can look like anything, even a 1. So the table starts at the last 1 that could be it.
    """
    numbers = {
        place: int(found[1])
        for place, (_, line) in enumerate(body[: 2 * _SEATS + 1])
        if (found := _NUMBER.fullmatch(line.split()[0])) and _are_names(body[:place])
    }
    ones = [place for place, number in numbers.items() if number == 1]
    return max(ones) if ones else min(numbers, default=0)


def _are_names(lines: Lines) -> bool:
    """A name may have a label such as `Player 1:` on a line of its own."""
    return sum(not line.endswith(":") for _, line in lines) <= _SEATS


def lacks_a_name(above: Lines) -> bool:
    return len(above) == 1 and len(above[0][1].split()) == 1


def read(game: Game, above: Lines, rows: Lines) -> list[Turn] | None:
    """None if these are a record's own lines, which may be numbered too."""
    if not rows:
        return None
    first = rows[0][1]
    if _is_round(game, first):
        return list(in_order(game.seats, _rounds(rows)))
    if game.seats != _SEATS:
        return None
    if _NUMBER.fullmatch(first) or sum(map(_is_number, _pieces(first))) > 1:
        return _by_turn(rows)
    return _by_turn(rows) if _has_a_turn_a_line(above, rows) else None


def _has_a_turn_a_line(above: Lines, rows: Lines) -> bool:
    """As a record's own lines may. The names, or numbers as bare as the site's, tell them apart."""
    moves_above = [line for _, line in above if any(map(notation.is_cell, _tokens(line)))]
    if any(map(_ROW.fullmatch, moves_above)):
        return False
    pattern = _ROW if above and not moves_above else _BARE_ROW
    numbers = [int(row[1]) for _, line in rows if (row := pattern.fullmatch(line))]
    rising = all(a < b for a, b in pairwise(numbers))
    return len(numbers) == len(rows) and numbers[0] == 1 and rising


def _is_round(game: Game, line: str) -> bool:
    row = _ROW.fullmatch(line)
    turns = _GAP.split(row[2].strip()) if row else []
    return len(turns) == game.seats and all(map(_is_turn, turns))


def _tokens(text: str) -> list[str]:
    return notation.tokens(text[: notation.MAX_MOVE_LENGTH])


def _is_turn(text: str) -> bool:
    words = _tokens(text)
    return len(words) > 1 or "".join(words) in (PASS, *ENDINGS)


def _is_number(piece: str) -> bool:
    return bool(_NUMBER.fullmatch(piece))


def _rounds(rows: Lines) -> Iterator[tuple[int, list[str]]]:
    for count, (number, line) in enumerate(rows, 1):
        row = _ROW.fullmatch(line)
        if row and int(row[1]) != count:
            raise RoundError(number)
        yield number, _GAP.split(row[2].lstrip(" ")) if row else [line]


def _by_turn(rows: Lines) -> list[Turn]:
    turns: list[Turn] = []
    waiting = None  # the line of a number whose turn has not come yet
    for number, line in rows:
        for piece in _pieces(line):
            if not (count := _NUMBER.fullmatch(piece)):
                turns.append(Turn(number, len(turns) % _SEATS, piece))
            elif waiting or int(count[1]) != len(turns) + 1:
                raise RoundError(waiting or number)
            waiting = number if count else None
    if waiting:
        raise RoundError(waiting)
    return turns


def _pieces(line: str) -> Iterator[str]:
    """A line's numbers and turns. Pasting can turn tabs into spaces, so only order tells."""
    turn: list[str] = []
    for word in line.split():
        # Not the seat in `resign 2`, or the end of a cell typed as `c 3`.
        if _is_number(word) and (not turn or turn[-1][-1].isdigit() or turn[-1].endswith(PASS)):
            yield from filter(None, (" ".join(turn), word))
            turn = []
        else:
            turn.append(word)
    if turn:
        yield " ".join(turn)
