"""Delivering what is owed about a match."""

from bot.host import lobby, notices, placement
from bot.host.core import Position
from bot.host.tournaments import results
from bot.locales import ENGLISH, Words, words
from bot.store.matches import Match, Seat
from bot.store.outbox import Notice
from bot.text import phrases
from bot.ui.delivery import replies, sending
from bot.ui.framework import markup, permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.messages import board as board_message
from bot.ui.messages import challenge as challenge_message
from bot.ui.messages import offer as offer_message

_ABOUT_ONE_TURN = ("turn", "reminder", "offer")  # pointless once the game has moved on


async def board(app: App, first: Notice) -> None:
    """Boards that have piled up go out as one, which tells all that has happened."""
    host = app.host
    match = await host.read.matches.get(first.subject)
    owed = await replies.owed_boards(app, match)
    if match.channel_id is None or not owed:
        return
    last = owed[-1]
    if last.details["version"] > match.version or last.due_at > host.now():
        raise Later("a newer board is on its way", seconds=1)
    if last.details["version"] < match.version:  # the newer one has been shown
        return
    server = await host.read.people.server(match.guild_id)
    say = phrases.match_words(match, server, sending.guild_locale(app, match.guild_id))
    position = Position((await host.position(match)).state, notices.events_of(owed))
    pings = notices.pings_of(owed)
    post = await board_message.post(app, match, position, server, say, pings)
    sent = None
    if any(notice.attempts for notice in owed):  # a nonce lasts only minutes, and a reply has none
        sent = await sending.find_picture(app, match.channel_id, board_message.file_name(match))
    if sent and post.view:  # it says what it said then, so its deadline will be corrected
        post.view.deadline = None
    await replies.shown(app, match, server, post, sent or await _send(app, match, post, last), last)


async def _send(app: App, match: Match, post: Post, notice: Notice) -> int:
    channel_id = match.channel_id
    assert channel_id is not None
    try:
        return await sending.send(app, channel_id, post, notice)
    except Gone:
        await placement.channel_deleted(app.host, match.guild_id, channel_id)
        raise
    except Barred as error:
        missing = sending.lacking(app, channel_id)
        await placement.channel_barred(app.host, channel_id, missing, error.locked)
        raise


async def _addressee(app: App, notice: Notice) -> tuple[Match, Seat] | None:
    """Whom a notice is for, unless events have overtaken it."""
    match = await app.host.read.matches.get(notice.subject)
    seat = match.seats[notice.details["seat"]]
    moved_on = notice.details["version"] != match.version
    overtaken = moved_on and notice.details["topic"] in _ABOUT_ONE_TURN
    return (match, seat) if seat.user_id and not overtaken else None


def _line(say: Words, match: Match, seat: Seat, notice: Notice, deadline: float | None) -> str:
    missing = notice.details.get("missing", "")
    return say(
        f"notice-{notice.details['topic']}",
        player=markup.mention(say, seat),
        title=phrases.title(say, match),
        deadline=markup.timestamp(deadline or 0),
        until=markup.timestamp(seat.person.away_until, "f"),
        permissions=permissions.named(say, missing),
        count=len(missing.split()),
    )


async def nudge(app: App, notice: Notice) -> None:
    if not (found := await _addressee(app, notice)) or found[0].channel_id is None:
        return
    (match, seat), topic = found, notice.details["topic"]
    say = await _words(app, match, seat)
    deadline, buttons = match.deadline, []
    if topic == "claim":
        if not (deadline := await results.offer_claim(app.host, match)):
            return
        buttons = [Button(say("button-claim"), action_id("claim", match.id), Style.success)]
    pings = [] if topic in ("away", "back") else [seat.user_id or 0]
    post = Post(_line(say, match, seat, notice, deadline), rows=[buttons], pings=pings)
    await _send(app, match, post, notice)


async def direct_message(app: App, notice: Notice) -> None:
    if not (found := await _addressee(app, notice)):
        return
    match, seat = found
    say = words(seat.person.language or seat.person.locale or ENGLISH)
    link = markup.match_link(match)
    buttons = [Button(say("button-open"), link)] if link else []
    post = Post(_line(say, match, seat, notice, match.deadline), rows=[buttons])
    try:
        await sending.send_direct(app, seat.user_id or 0, post, notice)
    except (Gone, Barred):  # closed DMs: the channel is better than nothing
        if notice.details["topic"] in (*_ABOUT_ONE_TURN, "begun", "result"):
            async with app.host.change() as change:
                notices.in_channel(change, match, seat, notice.details["topic"])
                change.outbox.clear(notice)


async def offer(app: App, notice: Notice) -> None:
    match, owed = await app.host.read.matches.get(notice.subject), notice.details
    stands = [match.offer, match.offered_by] == owed["offer"] and match.version == owed["version"]
    if stands and match.channel_id:
        say = await _words(app, match, match.seats[match.offered_by or 0])
        await _send_once(app, match, offer_message.post(say, match), notice)


async def invitation(app: App, notice: Notice) -> None:
    match = await app.host.read.matches.get(notice.subject)
    if match.status == "open":
        say = await _words(app, match, match.seats[match.challenger or 0])
        message_id = await _send_once(app, match, challenge_message.post(say, match), notice)
        await lobby.note_post(app.host, match, message_id)


async def challenge(app: App, notice: Notice) -> None:
    if notice.details["message"]:
        match = await app.host.read.matches.get(notice.subject)
        say = await _words(app, match, match.seats[match.challenger or 0])
        post = challenge_message.post(say, match)
        await sending.edit(app, notice.details["channel"], notice.details["message"], post)


async def _send_once(app: App, match: Match, post: Post, notice: Notice) -> int:
    """A reply that seemed to fail may have arrived. It is known by its first button."""
    channel_id, button = match.channel_id or 0, post.rows[0][0].target
    sent = await sending.find_button(app, channel_id, button) if notice.attempts else None
    return sent or await _send(app, match, post, notice)


async def _words(app: App, match: Match, addressee: Seat) -> Words:
    server = await app.host.read.people.server(match.guild_id)
    return phrases.public_words(server, sending.guild_locale(app, match.guild_id), addressee.person)
