"""The announcement of something that an organiser has done."""

from collections.abc import Sequence
from typing import Any

from bot.host.competitions.series.templates import unnumbered
from bot.host.competitions.tournaments.sheet import Sheet
from bot.locales import Words
from bot.store.rows.tournaments import Action, Pairing
from bot.text import phrases
from bot.ui.framework import markup
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Post
from bot.ui.messages.tournaments import pages, signups


def mention(say: Words, user_id: int | None = None) -> str:
    return f"<@{user_id}>" if user_id else say("former-player")


def post(say: Words, event: Sheet, action: Action, told: Sequence[int]) -> Post:
    done = action.details
    facts: dict[str, Any] = {key: done[key] for key in ("round", "table", "seed") if key in done}
    facts |= {
        "name": signups.name(event.tournament),
        "series": DISCORD.name(unnumbered(event.tournament.name, event.tournament.edition)),
        "organiser": mention(say, action.user_id),
        "player": mention(say, action.target_id),
        "when": markup.timestamp(done.get("at", 0)),
        "time": phrases.length(say, done.get("seconds", 0)),
    }
    if "players" in done:
        table = Pairing(round=0, number=0, players=done["players"], ranks=done["ranks"])
        facts["result"] = pages.seating(say, event, table)
    key = "extend-one" if action.kind == "extend" and action.target_id else action.kind
    lines = [say(f"action-{key}", **facts)]
    changes = [
        say(
            "edit-line",
            term=say(f"edited-{term}"),
            old=_term(say, term, old),
            new=_term(say, term, new),
        )
        for term, old, new in done.get("changes", ())
    ]
    if told:
        lines.insert(0, "-# " + " ".join(mention(say, user_id) for user_id in told))
    added = [action.target_id] if action.kind == "add" and action.target_id else []
    return Post("\n".join(lines), "\n".join(changes), pings=[*told, *added])


def _term(say: Words, term: str, value: Any) -> str:
    if isinstance(value, bool):
        return say("switch-on" if value else "switch-off")
    if term == "away_days" and value is not None:
        return say("length-d", count=value)
    if not value:
        return say("edited-unset")
    match term:
        case "clock":
            return phrases.clock(say, value)
        case "breaks":
            return phrases.length(say, value)
        case "starts_at":
            return markup.timestamp(value, "f")
        case "repeat":
            return say(f"choice-repeat-{value}")
        case "game":
            return say(f"game-{value}")
        case "format":
            return say(f"choice-format-{value}")
        case "options":
            return ", ".join(phrases.option(say, *each) for each in value.items())
    return markup.inert(str(value))
