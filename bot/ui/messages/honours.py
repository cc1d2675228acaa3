"""The part of a profile that shows ladder places and medals."""

from collections import Counter
from collections.abc import Sequence

from bot.host.features import Medal
from bot.locales import Words
from bot.store.rows.ladders import Ladder
from bot.text.ladders import MEDALS
from bot.ui.framework.markup import DISCORD

MOST_MEDALS = 10  # named one by one; the rest are counted


def listing(say: Words, places: Sequence[tuple[Ladder, int, int]], medals: Sequence[Medal]) -> str:
    lines = [
        f"🪜 {DISCORD.name(ladder.name)} · {say('ladder-place-of', place=str(place), size=size)}"
        for ladder, place, size in places
    ]
    for medal in medals[:MOST_MEDALS]:
        season = f" · {say('ladder-season', season=str(medal.season))}" if medal.season else ""
        name = f"{DISCORD.name(medal.name)}{season}" if medal.name else say("profile-private-medal")
        lines.append(f"{MEDALS[medal.place]} {name}")
    if rest := Counter(medal.place for medal in medals[MOST_MEDALS:]):
        tally = " ".join(f"{MEDALS[place]} × {count}" for place, count in rest.items())
        lines.append(say("profile-more-medals", medals=tally))
    return "\n".join(lines)
