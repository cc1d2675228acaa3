"""The legal moves that fit what someone has typed so far, for any game."""

from games import notation
from games.protocol import PASS, MalformedMove, State


def complete(state: State, typed: str, limit: int, draft: str | None = None) -> list[str]:
    """At most `limit` moves, the closest first. `draft` is a first play that awaits its second."""
    try:
        words = [w for w in notation.tokens(typed) if w != "^" and state.spellings.get(w) != ""]
    except MalformedMove:
        return []
    # Only the last word may be unfinished, and only if nothing follows it.
    unfinished = len(words) - 1 if typed[-1:].isalnum() else None
    patterns = [_Pattern(state, word, n == unfinished) for n, word in enumerate(words)]

    moves = [*state.legal_moves(), *([PASS] if state.may_pass else [])]
    for move in tuple(moves):
        if notation.steps(move) == tuple(words[:2]) and (longer := state.follow_ups(move)):
            moves = [*_stop_first(longer), *(other for other in moves if other != move)]
    fitting = _fitting(moves, patterns, skip=0)
    if draft:
        seconds = _stop_first(state.follow_ups(draft))
        fitting = _fitting(seconds, patterns, skip=len(notation.steps(draft))) or fitting
    if not words and len(fitting) > limit:  # a sample says more than the first corner does
        return [fitting[n * len(fitting) // limit] for n in range(limit)]
    return fitting[:limit]


class _Pattern:
    """One typed word, and the steps of notation that it could stand for."""

    def __init__(self, state: State, word: str, unfinished: bool) -> None:
        self.word, self.unfinished = word, unfinished
        self.meanings = {meant for spelled, meant in state.spellings.items() if self.fits(spelled)}

    def fits(self, text: str) -> bool:
        return text.startswith(self.word) if self.unfinished else text == self.word

    def matches(self, step: str) -> bool:
        return step in self.meanings or self.fits(step)


def _stop_first(turns: list[str]) -> list[str]:
    return sorted(turns, key=lambda turn: not turn.endswith(PASS))


def _fitting(moves: list[str], patterns: list[_Pattern], skip: int) -> list[str]:
    """Moves that begin with the typed words; then those that hold them in any order."""
    in_order, anywhere = [], []
    for move in moves:
        steps = notation.steps(move)[skip:]
        if len(steps) < len(patterns):
            continue
        if all(map(_Pattern.matches, patterns, steps)):
            in_order.append(move)
        elif all(any(map(pattern.matches, steps)) for pattern in patterns):
            anywhere.append(move)
    return in_order + anywhere
