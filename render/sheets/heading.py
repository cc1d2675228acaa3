"""What every sheet starts with."""

from render.ink.shapes import MIDDLE, Text
from render.names import drawable, speakable
from render.picture import Look

MARGIN = 28
HEADING = 104  # its height


def heading(title: str, width: int, look: Look) -> Text:
    """A title that a person may have typed."""
    text = drawable(title) or look.say("picture-tournament")
    line = Text(text, width / 2, 54, 40, look.colours.text, MIDDLE, bold=True)
    return line.within(width - 2 * MARGIN)


def announce(key: str, title: str, look: Look) -> str:
    """The first sentence of a sheet's alt text."""
    return look.say(key, title=speakable(title) or look.say("picture-tournament"))
