"""The question that goes with an offer of an undo or a draw."""

from bot.host import offers
from bot.locales import Words
from bot.store.matches import Match
from bot.text import phrases
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id


def post(say: Words, match: Match) -> Post:
    waiting = offers.undecided(match)
    text = say(
        f"offer-{match.offer}",
        player=markup.bold(phrases.seat_name(say, match.seats[match.offered_by or 0])),
        others=phrases.listed(say, [markup.mention(say, seat) for seat in waiting]),
    )
    offer = action_id("answer", match.id, match.version, match.offer, match.offered_by)
    buttons = [
        Button(say("button-accept"), action_id(offer, 1), Style.success),
        Button(say("button-decline"), action_id(offer, 0)),
    ]
    pings = [seat.user_id or 0 for seat in waiting if seat.person.pings == "channel"]
    return Post(text, rows=[buttons], pings=pings)
