"""Delivering what is owed to one player, in the game's channel or by DM."""

from contextlib import suppress

from bot.host import notices
from bot.host.competitions.tournaments import results
from bot.host.matches import agenda, offers, posts, views
from bot.locales import ENGLISH, Words, words
from bot.store.rows.matches import Match, Seat
from bot.store.rows.outbox import Notice
from bot.store.rows.people import Person
from bot.store.rows.posts import Posted, Topic
from bot.store.rows.views import View
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.matches import send_home, words_for
from bot.ui.framework import markup, permissions
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.messages import direct
from bot.ui.messages import offer as offer_message

_ABOUT_ONE_TURN = ("turn", "reminder")  # pointless once the game has moved on
_WITH_BOARD = (*_ABOUT_ONE_TURN, "begun", "result")


def own_words(person: Person) -> Words:
    return words(person.language or person.locale or ENGLISH)


async def _addressee(app: App, notice: Notice) -> tuple[Match, Seat] | None:
    """Whom a notice is for, unless events have overtaken it."""
    match = await app.host.read.matches.get(notice.subject)
    seat, topic = match.seats[notice.details["seat"]], notice.details["topic"]
    overtaken = topic in _ABOUT_ONE_TURN and notice.details["version"] != match.version
    answered = topic == "offer" and not agenda.asks(match, seat.user_id or 0)
    return (match, seat) if seat.user_id and not (overtaken or answered) else None


def _line(say: Words, match: Match, seat: Seat, notice: Notice, deadline: float | None) -> str:
    missing = notice.details.get("missing", "")
    return say(
        f"notice-{notice.details['topic']}",
        player=markup.mention(say, seat),
        title=phrases.title(say, match),
        deadline=markup.timestamp(deadline or 0),
        permissions=permissions.named(say, missing),
        count=len(missing.split()),
    )


async def _note(
    app: App, match: Match, topic: Topic, seat: Seat, channel: int, message: int
) -> None:
    post = Posted(
        match_id=match.id,
        topic=topic,
        seat=seat.number,
        private=channel != match.channel_id,
        channel_id=channel,
        message_id=message,
        version=match.version,
    )
    await posts.note(app.host, post)


async def nudge(app: App, notice: Notice) -> None:
    if not (found := await _addressee(app, notice)) or found[0].channel_id is None:
        return
    (match, seat), topic = found, notice.details["topic"]
    say = await words_for(app, match, seat)
    deadline, buttons = match.deadline, []
    if topic in ("away", "back"):
        await _absence(app, say, match, seat, notice)
        return
    if "seats" in notice.details:
        await send_home(app, match, _to_table(say, match, notice), notice)
        return
    if topic == "claim":
        again = notice.details.get("again", False)
        if not (deadline := await results.offer_claim(app.host, match, again)):
            return
        buttons = [Button(say("button-claim"), action_id("claim", match.id), Style.success)]
    post = Post(
        _line(say, match, seat, notice, deadline), rows=[buttons], pings=[seat.user_id or 0]
    )
    message_id = await send_home(app, match, post, notice)
    if buttons:
        await _note(app, match, "claim", seat, match.channel_id or 0, message_id)


def _to_table(say: Words, match: Match, notice: Notice) -> Post:
    """An organiser's news. It pings all who take pings at all, as their clock depends on it."""
    owed = notice.details
    seats = [seat for seat in match.people if seat.number in owed["seats"]]
    text = say(
        f"notice-{owed['topic']}",
        players=phrases.listed(say, [markup.mention(say, seat) for seat in seats]),
        when=markup.timestamp(owed.get("at", 0)),
        time=phrases.length(say, owed.get("seconds", 0)),
    )
    return Post(text, pings=[s.user_id or 0 for s in seats if s.person.pings != "off"])


async def _absence(app: App, say: Words, match: Match, seat: Seat, notice: Notice) -> None:
    """One notice says how things stand. Only a new break, after later moves, gets another."""
    away, player = seat.person.away_until > app.host.now(), markup.mention(say, seat)
    until = markup.timestamp(seat.person.away_until, "f")
    post = Post(say("notice-away" if away else "notice-back", player=player, until=until))
    for earlier in await app.host.read.posts.about(match.id, "away"):
        same = (earlier.seat, earlier.channel_id) == (seat.number, match.channel_id)
        if same and (earlier.version == match.version or not notice.details.get("new")):
            with suppress(Gone):
                await sending.edit(app, earlier.channel_id, earlier.message_id, post)
                return
    message_id = await send_home(app, match, post, notice)
    await _note(app, match, "away", seat, match.channel_id or 0, message_id)


async def direct_message(app: App, notice: Notice) -> None:
    if not (found := await _addressee(app, notice)):
        return
    (match, seat), topic, host = found, notice.details["topic"], app.host
    post = await _direct_post(app, match, seat, notice)
    try:
        channel_id, message_id = await sending.send_direct(app, seat.user_id or 0, post, notice)
    except (Gone, Barred):  # closed DMs: the channel is better than nothing
        if topic in (*_WITH_BOARD, "offer"):
            async with host.change() as change:
                notices.in_channel(change, match, seat, topic)
                change.outbox.clear(notice)
        return
    if topic == "offer":
        await offers.note_post(host, match, channel_id, message_id, seat)
    elif topic in _WITH_BOARD and seat.active:
        if seat is match.on_turn and not match.seen:
            address = seat.user_id or 0
            await views.shown(
                host, View(match_id=match.id, kind="dm", address=address, version=match.version)
            )
        await _note(app, match, "board", seat, channel_id, message_id)


async def _direct_post(app: App, match: Match, seat: Seat, notice: Notice) -> Post:
    say, topic, link = own_words(seat.person), notice.details["topic"], markup.match_link(match)
    line, title = (
        _line(say, match, seat, notice, match.deadline),
        f"**{phrases.title(say, match)}**",
    )
    if topic in _WITH_BOARD:
        return await direct.board(app, say, match, line)
    opening = [Button(say("button-open"), link)] if link else []
    if topic == "offer":
        asked = await offer_message.post(app.host, say, match)
        return Post(f"{title}\n{asked.content}", rows=[[*asked.buttons, *opening]])
    return Post(line, rows=[opening])


async def digest(app: App, notice: Notice) -> None:
    host, user_id = app.host, notice.subject
    person, live = await host.read.people.get(user_id), await agenda.games(host, user_id)
    ended = await host.read.matches.ended_for(user_id, notice.details["since"], 50)
    if post := direct.digest(app, own_words(person), user_id, live, ended):
        try:
            await sending.send_direct(app, user_id, post, notice)
        except (Gone, Barred):
            async with host.change() as change:
                for match in live:
                    if match.on_turn and agenda.waits_for(match, user_id):
                        notices.in_channel(change, match, match.on_turn, "turn")
                change.outbox.clear(notice)


async def retire(app: App, notice: Notice) -> None:
    """Take a message's buttons away, and say why."""
    match, owed = await app.host.read.matches.get(notice.subject), notice.details
    seat = match.seats[owed["seat"]]
    say = own_words(seat.person) if owed["private"] else await words_for(app, match, seat)
    title, player = phrases.title(say, match), markup.bold(phrases.seat_name(say, seat))
    match owed["topic"]:
        case "offer":
            post = offer_message.closed(
                say, match, owed["offer"], owed["asker"], owed["why"], owed.get("by")
            )
            text = f"**{title}** · " * owed["private"] + post.content
        case "claim":
            text = say("claim-closed", why=owed["why"], player=player)
        case "away":
            text = say("notice-was-away", player=player)
        case _:
            text = say("board-retired", title=title)
    await sending.edit(app, owed["channel"], owed["message"], Post(text))
