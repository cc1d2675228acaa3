"""The one error that the host raises for something that a person may not do."""

from games.protocol import Value


class Refusal(Exception):
    """Something a person may not do. `code` and `facts` select and fill the sentence for them."""

    def __init__(self, code: str, **facts: Value) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts
