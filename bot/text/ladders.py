"""What both front ends say of a ladder."""

from bot.host.competitions.ladders import rules
from bot.host.competitions.ladders.standings import Standing, Standings
from bot.host.timing.durations import DAY
from bot.locales import Words
from bot.store.rows.ladders import Ladder, Placing
from bot.store.rows.leagues import League
from bot.store.rows.matches import Match
from bot.store.rows.tournaments import Tournament
from bot.text import phrases
from bot.text.markup import Markup

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def terms(say: Words, event: Ladder | League | Tournament) -> str:
    chosen = phrases.terms(say, event.options, event.clock, event.rated)
    return f"{say(f'game-{event.game}')} · {chosen}"


def how_to_climb(say: Words, ladder: Ladder) -> str:
    facts = {"reach": rules.REACH, "idle": rules.IDLE // DAY}
    return say("ladder-how", seats=ladder.rules.seats, **facts)


def summary(say: Words, shown: Standings) -> str:
    parts = [say("ladder-season", season=str(shown.season))] if shown.ladder.season_days else []
    parts += [say("ladder-final")] if shown.final else []
    return " · ".join([*parts, say("ladder-size", count=shown.size)])


def record(say: Words, row: Standing | Placing) -> str:
    return say("ladder-record", won=row.won, played=row.played)


def note(say: Words, row: Standing) -> str:
    word = "target" if row.mark == "target" else row.state or row.mark
    return say(f"ladder-note-{word}") if word else ""


def advice(say: Words, shown: Standings, markup: Markup) -> list[str]:
    """Where the viewer stands, and whom they may challenge or why they may not."""
    if shown.final:
        return []
    if (near := shown.reach) is None:
        return [say("ladder-not-on" if shown.size else "ladder-empty")]
    lines = [say("ladder-your-place", place=str(near.me.place))]
    if targets := near.targets:
        names = [markup.name(phrases.member_name(say, rung.member).display) for rung in targets]
        lines.append(say("ladder-targets", players=phrases.listed(say, names)))
    elif near.me.place == 1:
        lines.append(say("ladder-top"))
    elif why := near.held_back or (near.obstacle(near.above[-1]) if near.above else None):
        reason = say(f"refused-{why.code}", **why.facts)
        if not near.held_back:
            nearest = markup.name(phrases.member_name(say, near.above[-1].member).display)
            reason = say("ladder-no-targets", player=nearest, reason=reason)
        lines.append(reason)
    else:
        lines.append(say("ladder-all-away"))
    if near.me.idle:
        lines.append(say("ladder-you-are-idle"))
    return lines


def started(say: Words, match: Match, user_id: int, markup: Markup) -> str:
    others = [seat for seat in match.seats if seat.user_id != user_id]
    names = [markup.name(phrases.seat_name(say, seat).display) for seat in others]
    return say(
        "ladder-started", title=phrases.title(say, match), players=phrases.listed(say, names)
    )
