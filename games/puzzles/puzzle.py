"""A puzzle, and the verdict on a try at it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.catalog import rules_of
from games.protocol import Game, Options, State
from games.puzzles import diagrams

GRADES = (1, 2, 3, 4, 5)


@dataclass(frozen=True)
class Puzzle:
    """One turn to find. The goals, and their `facts`:

    `tritium-win`: play the move that wins the game, however the opponent answers.
        `empty` is the number of empty cells. Only one move wins, though a flag may go on any tile
        of its region. It wins on points, so the solver need not know who would win a tie.
    `tricouleur-gain`: gain `gain` pieces on the opponent with this turn's two plays.
        A spawn gains 1, each enemy removed 1, and each enemy recoloured 2. No turn gains more, and
        the opponent's reply does not count.
    `trihex-material`: make a quiet move after which you take at least `gain` points more than you
        lose, whatever the others do.
        A Scout is 1 point, a Sentinel 2, a Titan 3 and an Empress 4. The count stops when it is
        your turn with nothing to capture, or when you have captured and neither opponent has a
        capture. No plague strikes. Promotions, and what the opponents take from each other, do
        not count. No other move wins any material.
    """

    id: str  # from the position alone, so it outlives a regenerated set
    game: str
    grade: int  # 1 (easiest) to 5
    goal: str
    facts: Mapping[str, int] = field(hash=False)
    answers: tuple[str, ...]  # every whole turn that reaches the goal, in every order
    options: Options = field(hash=False)
    diagram: str  # the position before `last`
    last: str  # the turn that set the puzzle

    @property
    def rules(self) -> Game:
        return rules_of(self.game, diagrams.RULES_VERSION)

    def position(self) -> State:
        """The solver is on turn, the events are the last move's, and no chance event is due."""
        return diagrams.position(self.game, self.options, self.diagram, self.last)


@dataclass(frozen=True)
class Verdict:
    """What a tried turn achieves. `line` is best play by everyone from `position().play(move)`,
    with forced passes written out: the proof's main line if `solved`, and otherwise the refutation.

    `tritium-win`: `line` runs to the end of the game, where the solver has `own` points and the
        opponent `other`. If they are equal, whoever planted the first flag has lost.
    `tricouleur-gain`: `gain` is what the tried turn gains. The count is the whole proof or
        refutation, so `line` is empty.
    `trihex-material`: `line` runs to where the count stops. In it the solver captures `taken`
        points and loses `lost`. `gain` is the difference, and may be zero or negative.
    """

    solved: bool
    line: tuple[str, ...]
    facts: Mapping[str, int] = field(hash=False)
