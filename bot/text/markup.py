"""How a front end dresses the parts of a sentence."""

from datetime import UTC, datetime


class Markup:
    """Plain text. A front end overrides what it can show better, and escapes what it must."""

    strong = ("", "")  # what opens and closes emphasis

    def name(self, text: str) -> str:
        """Someone's own text."""
        return " ".join(text.split())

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
