"""Every picture that the bot shows. All of these are safe to call from any thread.

A game's scene (`scenes/`) says what is on the board. `boards` stamps that onto a canvas from
cached sprites (`ink/`), `gif` strings boards together, `closeup` and `lessons` crop them, and
`alt` puts them into words. Charts and tournament pictures (`sheets/`) are painted directly.
"""

from render.boards import board
from render.closeup import closeup
from render.gif import animation
from render.ink.theme import THEMES
from render.lessons import rules
from render.names import Name
from render.picture import Geometry, Look, Picture
from render.pointers import Marks
from render.sheets.brackets import Slot, bracket
from render.sheets.charts import chances_chart, rating_chart
from render.sheets.crosstables import CrossRow, crosstable
from render.sheets.ladder import LadderRow, ladder
from render.sheets.podiums import podium

__all__ = [
    "THEMES",
    "CrossRow",
    "Geometry",
    "LadderRow",
    "Look",
    "Marks",
    "Name",
    "Picture",
    "Slot",
    "animation",
    "board",
    "bracket",
    "chances_chart",
    "closeup",
    "crosstable",
    "ladder",
    "podium",
    "rating_chart",
    "rules",
]
