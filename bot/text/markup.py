"""How a front end dresses the parts of a sentence."""

from datetime import UTC, datetime
from unicodedata import bidirectional

from bot.store.rows.names import contained


def one_line(text: str) -> str:
    """Someone's text, such that it breaks no line and moves none of the words around it."""
    text = " ".join(contained(text).split())
    right_to_left = any(bidirectional(letter) in ("R", "AL") for letter in text)
    return f"\u2068{text}\u2069" if right_to_left else text


class Markup:
    """Plain text. A front end overrides what it can show better, and escapes what it must."""

    strong = ("", "")  # what opens and closes emphasis

    def name(self, text: str) -> str:
        """Someone's own text."""
        return one_line(text)

    def address(self, user_id: int, name: str) -> str:
        """Someone who is being spoken to."""
        return self.name(name)

    def channel(self, channel_id: str) -> str:
        return f"#{channel_id}"

    def code(self, text: str) -> str:
        return text

    def moment(self, when: float, relative: bool) -> str:
        return f"{datetime.fromtimestamp(when, UTC):%Y-%m-%d %H:%M:%S} UTC"


PLAIN = Markup()
