"""A challenge's message, in each of its states."""

from bot.locales import Words
from bot.store.rows.matches import Match, Seat
from bot.text import phrases
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id


def post(say: Words, match: Match) -> Post:
    challenger = match.seats[match.challenger or 0]
    others = [seat for seat in match.seats if seat is not challenger]
    heading = say(
        "challenge-rematch" if match.rematch_of else "challenge",
        player=markup.mention(say, challenger),
        game=say(f"game-{match.game}"),
    )
    if match.status == "dropped":
        why = say("challenge-dropped", why=match.reason)
        if match.reason == "declined" and match.ended_by is not None:
            why = say("challenge-declined", player=markup.mention(say, match.seats[match.ended_by]))
        return Post(f"{heading}\n{why}")
    if match.status != "open":
        where = "here" if match.channel_id else "thread"
        return Post(f"{heading}\n{say('challenge-started', number=str(match.id), where=where)}")
    lines = [
        heading,
        say(f"pitch-{match.game}"),
        phrases.terms(say, match.options, match.clock, match.rated),
        *(_seat(say, seat) for seat in others),
        f"-# {say('challenge-expires', deadline=markup.timestamp(match.deadline or 0))}",
    ]
    buttons = [
        Button(say("button-accept"), action_id("accept", match.id), Style.success),
        Button(say("button-decline"), action_id("decline", match.id)),
        Button(say("button-cancel"), action_id("cancel", match.id)),
        Button(say("button-rules"), action_id("rules", match.game)),
    ]
    if any(seat.vacant for seat in others):
        buttons.append(Button(say("button-call-me"), action_id("calls", match.game, 1)))
    invited = [seat for seat in others if not seat.accepted and seat.person.pings != "off"]
    return Post("\n".join(lines), rows=[buttons], pings=[s.user_id for s in invited if s.user_id])


def _seat(say: Words, seat: Seat) -> str:
    if seat.vacant:
        return say("seat-open")
    return say("seat-taken" if seat.accepted else "seat-invited", player=markup.mention(say, seat))
