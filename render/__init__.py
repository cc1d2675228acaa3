"""Every picture that the bot shows. All of these are safe to call from any thread.

A game's scene (`scenes/`) says what is on the board. `boards` stamps that onto a canvas from
cached sprites (`ink/`), `gif` strings boards together, `lessons` crops them into a rules picture
and `alt` puts them into words. Charts and tournament pictures (`sheets/`) are painted directly.
"""

from render.boards import board
from render.gif import animation
from render.ink.theme import THEMES
from render.lessons import rules
from render.marks import Marks
from render.names import Name
from render.picture import Look, Picture

__all__ = ["THEMES", "Look", "Marks", "Name", "Picture", "animation", "board", "rules"]
