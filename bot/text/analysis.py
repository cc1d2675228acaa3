"""An analysis, in words."""

from bot.locales import Words
from bot.text import phrases
from games.ai.analysis import Line


def chances(say: Words, game: str, best: Line) -> str:
    sides = [phrases.side(say, game, seat) for seat in range(len(best.chances))]
    if best.proved and 1 in best.chances:
        return say("analysis-proved", side=sides[best.chances.index(1)])
    each = (
        say("analysis-share", side=side, percent=round(100 * chance))
        for side, chance in zip(sides, best.chances, strict=True)
        if chance
    )
    return say("analysis-estimate", shares=" · ".join(each))


def verdict(say: Words, line: Line, seat: int) -> str:
    """What a line is worth to the seat that begins it."""
    chance = line.chances[seat]
    if line.proved:
        return say("analysis-result", result={1.0: "wins", 0.0: "loses"}.get(chance, "draws"))
    return say("analysis-chance", percent=round(100 * chance))
