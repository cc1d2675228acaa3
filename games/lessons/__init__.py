"""A first lesson for each game. Its words are in the catalogues, under `lesson-GAME-STEP`."""

from games.lessons import tricouleur, trihex, tritium
from games.lessons.steps import Attempt, Lesson, Step

LESSONS = {each.game.name: each for each in (tritium.LESSON, tricouleur.LESSON, trihex.LESSON)}

__all__ = ["LESSONS", "Attempt", "Lesson", "Step"]
