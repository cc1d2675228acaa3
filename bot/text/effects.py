"""What a play would do, in a few words, and what a pass would bring about."""

from collections import Counter
from collections.abc import Sequence

from bot.locales import Words
from bot.text import narration, phrases
from bot.text.markup import Markup
from games import referee
from games.picker import Play
from games.protocol import PASS, State
from render import Name


def of(say: Words, game: str, play: Play) -> str:
    """Only the kinds of event that have an `effect-` line are told."""
    counts: Counter[str] = Counter()
    for event in play.events:
        counts[f"effect-{event.kind}"] += len(event.cells)
    told = [say(key, count=count) for key, count in counts.items() if key in say]
    if f"effect-{game}-score" in say:
        told += [
            say(f"effect-{game}-score", side=phrases.side(say, game, seat), change=f"{gain:+}")
            for seat, gain in enumerate(play.gains)
            if gain
        ]
    return ", ".join(told + ([say("effect-ends")] if play.outcome else []))


def ending(
    say: Words, game: str, state: State, move: str, names: Sequence[Name], markup: Markup
) -> list[str]:
    """A warning with the result, if the move is a pass that ends the game."""
    end = referee.ended_by_pass(state, move)
    return [say("pass-ends", result=_result(say, game, end, names, markup))] if end else []


def cautions(
    say: Words, game: str, state: State, names: Sequence[Name], markup: Markup
) -> list[str]:
    """What everyone should know of the turn that is about to be played."""
    lines = narration.events(say, game, state.cautions, names, markup)
    if end := referee.ended_by_pass(state, PASS):
        player = narration.labels(say, game, names, markup)[state.turn]
        result = _result(say, game, end, names, markup)
        lines.append(say("pass-would-end", player=player, result=result))
    return lines


def _result(say: Words, game: str, end: State, names: Sequence[Name], markup: Markup) -> str:
    assert end.outcome is not None
    players = narration.labels(say, game, names, markup)
    winners = [players[seat] for seat, rank in enumerate(end.outcome.ranks) if rank == 1]
    score = "–".join(map(str, sorted(end.scores, reverse=True)))
    return say("pass-result", count=len(winners), player=winners[0], score=score)
