"""The part of a profile that shows places in ladders and leagues, and medals."""

from collections import Counter

from bot.host.competitions.profiles import Profile
from bot.locales import Words
from bot.text.ladders import MEDALS
from bot.ui.framework.markup import DISCORD

MOST_SEASONS = 4
MOST_MEDALS = 10  # named one by one; the rest are counted


def listing(say: Words, profile: Profile) -> str:
    places, medals = profile.places, profile.medals
    lines = [
        f"🪜 {DISCORD.name(ladder.name)} · {say('ladder-place-of', place=str(place), size=size)}"
        for ladder, place, size in places
    ]
    for league, entry in profile.seasons[:MOST_SEASONS]:
        where = {"season": entry.season, "division": entry.division, "place": entry.place or 0}
        lines.append(f"🏟️ {DISCORD.name(league.name)} · {say('profile-season', **where)}")
    for medal in medals[:MOST_MEDALS]:
        season = f" · {say('ladder-season', season=str(medal.season))}" if medal.season else ""
        season += f" · {say('league-division', number=medal.division)}" if medal.division else ""
        name = f"{DISCORD.name(medal.name)}{season}" if medal.name else say("profile-private-medal")
        lines.append(f"{MEDALS[medal.place]} {name}")
    if rest := Counter(medal.place for medal in medals[MOST_MEDALS:]):
        tally = " ".join(f"{MEDALS[place]} × {count}" for place, count in rest.items())
        lines.append(say("profile-more-medals", medals=tally))
    return "\n".join(lines)
