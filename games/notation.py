"""Reading moves as people type them: any case, any dashes, with or without spaces and accents."""

import re
import unicodedata
from collections.abc import Iterable

from games.hexgrid import Cell, Grid
from games.protocol import PASS, IllegalMove, MalformedMove

MAX_MOVE_LENGTH = 200

_PASS_WORDS = {"pass", "passe", "passer"}
_JOINING_WORDS = {"to", "on", "at", "and", "then", "a", "en", "sur", "vers", "et", "puis"}
_MOVE_NUMBER = re.compile(r"^\s*\d+\s*(?:[.):]+|\s)")
_SPACED_CELL = re.compile(r"\b([a-z]) (?=\d)")
_LEADING_ZEROS = re.compile(r"(?<=[a-z])0+(?=\d)")
# A cell; a word that runs into a cell, as in `oc3` or `h2xf4`; any other word; a stray number.
_TOKEN = re.compile(r"[a-z]\d+|[^\W\d_]+?(?=[a-z]\d)|[^\W\d_]+|\d+|\^")


def plain(text: str) -> str:
    """Lower case, without accents, full-width forms or invisible characters."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.replace("×", "x").replace("ˆ", "^")).casefold()
    return "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))


def unnumbered(text: str) -> str:
    """A line without its move number, such as `12.`."""
    return _MOVE_NUMBER.sub("", text, count=1).strip()


def tokens(text: str) -> list[str]:
    """The cells and words of a move, in order. Punctuation other than `^` only separates."""
    if len(text) > MAX_MOVE_LENGTH:
        raise MalformedMove("too-long", limit=MAX_MOVE_LENGTH)
    joined = _LEADING_ZEROS.sub("", _SPACED_CELL.sub(r"\1", unnumbered(plain(text))))
    found = _TOKEN.findall(joined)
    return [PASS if word in _PASS_WORDS else word for word in found if word not in _JOINING_WORDS]


def is_cell(token: str) -> bool:
    return token[-1].isdigit() and token[0].isalpha()


def require_on_board(grid: Grid, cells: Iterable[Cell]) -> None:
    """Refuse a cell that does not exist, saying which cells or rows do."""
    for cell in cells:
        if cell in grid:
            continue
        row = [other for other in grid.cells if other[0] == cell[0]]
        if row:
            raise IllegalMove("off-row", cell=cell, first=row[0], last=row[-1])
        raise IllegalMove("off-board", cell=cell, last=grid.cells[-1][0])


def steps(move: str) -> tuple[str, ...]:
    """The words and cells of a move in canonical notation: the choices that make it."""
    return tuple(re.split(r"[-^x,]", move))
