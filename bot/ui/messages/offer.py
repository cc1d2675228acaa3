"""The question that goes with an offer of an undo or a draw, and what is left of it afterwards."""

from bot.host.actor import SYSTEM
from bot.host.core import Host
from bot.host.matches import notices, offers
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.text import narration, phrases
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id, fitted


async def post(host: Host, say: Words, match: Match) -> Post:
    waiting, lines = offers.undecided(match), await offers.would_erase(host, SYSTEM, match)
    asker = markup.bold(phrases.seat_name(say, match.seats[match.offered_by or 0]))
    others = phrases.listed(say, [markup.mention(say, match, seat) for seat in waiting])
    text = fitted(
        [say(f"offer-{match.offer}", player=asker)],
        [f"- {turn}" for turn in narration.undone(say, match, lines, markup.DISCORD)],
        [say("offer-question", others=others)],
    )
    offer = action_id("answer", match.id, match.offer_version, match.offer, match.offered_by)
    buttons = [
        Button(say("button-accept"), action_id(offer, 1), Style.success),
        Button(say("button-decline"), action_id(offer, 0)),
    ]
    pings = [seat.user_id or 0 for seat in waiting if notices.is_pinged_here(match, seat)]
    return Post(text, rows=[buttons], pings=pings)


def closed(
    say: Words, match: Match, kind: str, asker: int, why: str, by: int | None = None
) -> Post:
    return Post(narration.offer_closed(say, match, markup.DISCORD, kind, asker, why, by))
