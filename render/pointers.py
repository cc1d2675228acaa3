"""What a move picker, a hint, a review or an analysis asks to have pointed out."""

from dataclasses import dataclass

from games import notation
from games.hexgrid import Cell
from games.protocol import PASS
from render.marks import RANKS, Mark, Trace, each
from render.picture import Look


@dataclass(frozen=True)
class Marks:
    options: tuple[Cell, ...] = ()  # the cells that a picker offers now
    chosen: tuple[Cell, ...] = ()  # those picked so far
    suggestion: str | None = None  # a whole move, not yet made
    played: str | None = None  # in a review, the move that was made from this position
    ranked: tuple[str, ...] = ()  # in an analysis, up to three whole moves, the best first
    named: tuple[Cell, ...] = ()  # cells whose names must be legible on a phone

    def traces(self) -> list[Trace]:
        return [
            *each(Mark.OPTION, self.options),
            *each(Mark.CHOSEN, self.chosen),
            *_plays(Mark.PLAYED, self.played or PASS),
            *_plays(Mark.SUGGESTED, self.suggestion or PASS),
            *(trace for pair in reversed(self._ranks()) for trace in _plays(*pair)),
        ]

    def _ranks(self) -> list[tuple[Mark, str]]:
        return list(zip(RANKS, self.ranked, strict=False))

    def words(self) -> dict[Cell, list[str]]:
        """For moves such as `orange-c3`, what each would put on its cell."""
        words: dict[Cell, list[str]] = {}
        for move in dict.fromkeys(filter(None, (self.suggestion, self.played, *self.ranked))):
            first, *rest = notation.steps(move)
            if rest and not notation.is_cell(first):
                words.setdefault(rest[-1], []).append(first)
        return words

    def key(self, look: Look) -> list[tuple[Mark, str]]:
        entries = []
        if self.options:
            entries.append((Mark.OPTION, look.say("picture-key-option")))
        if self.chosen:
            entries.append((Mark.CHOSEN, look.say("picture-key-chosen")))
        if self.played:
            move = _spelled(self.played, look)
            entries.append((Mark.PLAYED, look.say("picture-key-played", move=move)))
        if self.suggestion:
            key = "picture-key-better" if self.played else "picture-key-suggested"
            entries.append((Mark.SUGGESTED, look.say(key, move=_spelled(self.suggestion, look))))
        return entries + [(mark, _spelled(move, look)) for mark, move in self._ranks()]


def _plays(mark: Mark, move: str) -> list[Trace]:
    paths = (tuple(filter(notation.is_cell, notation.steps(play))) for play in move.split(","))
    return [Trace(mark, path) for path in paths if path]


def _spelled(move: str, look: Look) -> str:
    first, *rest = notation.steps(move)
    if first == PASS or notation.is_cell(first):
        return move.replace(",", ", ").replace(PASS, look.say("picture-pass"))
    return " ".join([look.say(f"word-{first}"), *rest])
