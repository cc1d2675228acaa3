"""The sentences for what the rules refuse, in Discord and on the command line alike."""

from collections.abc import Mapping

from bot.locales import Words
from games.lookahead import VariationError
from games.protocol import RulesError, Value
from games.record import RecordError


def named(say: Words, facts: Mapping[str, Value]) -> dict[str, Value]:
    """Facts with a game's key replaced by its name."""
    return {key: say(f"game-{value}") if key == "game" else value for key, value in facts.items()}


def explain(say: Words, error: RulesError) -> str:
    reason = say(f"illegal-{error.code}", **named(say, error.facts))
    return f"{reason} {say('nearest-move', move=error.nearest)}" if error.nearest else reason


def locate(say: Words, error: RecordError) -> str:
    key = "record-error-round" if error.by_round else "record-error"
    return say(key, line=str(error.line), reason=explain(say, error.cause))


def at_turn(say: Words, error: VariationError) -> str:
    return say("line-error", turn=error.turn, reason=explain(say, error.cause))
