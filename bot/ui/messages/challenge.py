"""A challenge's message, in each of its states."""

from bot.host.matches import notices, seeks
from bot.locales import Words
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Server
from bot.text import phrases
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id


def post(say: Words, match: Match, server: Server, direct: bool = False) -> Post:
    """A `direct` one is an invitation by DM."""
    challenger = match.challenger_seat
    others = [seat for seat in match.seats if seat is not challenger]
    if match.visiting and not match.people_in(match.guild_id):
        return Post(say("challenge-left", game=say(f"game-{match.game}")))
    heading = say(
        "challenge-rematch" if match.rematch_of else "challenge",
        player=markup.mention(say, match, challenger),
        game=say(f"game-{match.game}"),
    )
    if match.status == "dropped":
        why = say("challenge-dropped", why=match.reason)
        if match.reason == "declined" and match.ended_by is not None:
            player = markup.mention(say, match, match.seats[match.ended_by])
            why = say("challenge-declined", player=player)
        return Post(f"{heading}\n{why}")
    if match.status != "open":
        where = "here" if match.channel_id else "thread"
        return Post(f"{heading}\n{say('challenge-started', number=str(match.id), where=where)}")
    lines = [
        heading,
        say(f"pitch-{match.game}"),
        phrases.terms_of(say, match),
        *(_seat(say, match, seat) for seat in others),
        f"-# {say('challenge-expires', deadline=markup.timestamp(match.deadline or 0))}",
    ]
    buttons = [
        Button(say("button-accept"), action_id("accept", match.id), Style.success),
        Button(say("button-decline"), action_id("decline", match.id)),
        *([] if direct else [Button(say("button-cancel"), action_id("cancel", match.id))]),
        Button(say("button-rules"), action_id("rules", match.game)),
    ]
    if match.opening_seq:
        target = action_id("explore-from", f"m{match.id}", match.opening_seq)
        buttons.append(Button(say("button-see-position"), target))
    if direct:
        link = markup.match_link(match)
        return Post(
            "\n".join(lines), rows=[buttons, [Button(say("button-open"), link)] if link else []]
        )
    if any(seat.open for seat in others):
        buttons.append(Button(say("button-call-me"), action_id("calls", match.game, 1)))
    pool = Button(say("button-pool"), action_id("pool", match.id))
    rows = [buttons, [pool] if server.pool and seeks.may_enter_pool(match) else []]
    invited = [seat for seat in others if not seat.accepted and notices.is_pinged_here(match, seat)]
    return Post("\n".join(lines), rows=rows, pings=[s.user_id for s in invited if s.user_id])


def _seat(say: Words, match: Match, seat: Seat) -> str:
    if seat.vacant:
        return say("seat-open" if seat.open else "seat-for-guest")
    player = markup.mention(say, match, seat)
    return say("seat-taken" if seat.accepted else "seat-invited", player=player)
