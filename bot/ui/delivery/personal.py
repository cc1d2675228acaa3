"""Delivering what is owed to one player, in the game's channel or by DM."""

from contextlib import suppress

from bot.host.actor import SYSTEM
from bot.host.matches import agenda, notices, offers, posts, views
from bot.host.matches.notices import DirectMessage, Nudge
from bot.host.standing_seeks.feature import SeekPaused
from bot.host.timing import clocks
from bot.locales import ENGLISH, Words, words
from bot.store.rows.matches import DIRECT, Match, Seat
from bot.store.rows.people import Person
from bot.store.rows.posts import Posted, Topic
from bot.store.rows.views import View
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.matches import send_home, words_for
from bot.ui.delivery.outbox import delivers
from bot.ui.framework import markup
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone
from bot.ui.framework.post import Button, Post
from bot.ui.messages import challenge, direct
from bot.ui.messages import offer as offer_message

_ABOUT_ONE_TURN = ("turn", "reminder")  # pointless once the game has moved on
_WITH_BOARD = (*_ABOUT_ONE_TURN, "begun", "result")
_QUESTIONS = ("offer", "invited")
# These cannot be said in the channel instead.
_ABOUT_THE_CHANNEL = ("stranded", "homeless", "stranded-across", "homeless-across")


def own_words(person: Person) -> Words:
    return words(person.language or person.locale or ENGLISH)


async def _addressee(app: App, notice: Nudge | DirectMessage) -> tuple[Match, Seat] | None:
    """Whom a notice is for, unless events have overtaken it."""
    match = await notices.subject_of(app.host, SYSTEM, notice)
    seat, topic = match.seats[notice.seat], notice.topic
    overtaken = topic in _ABOUT_ONE_TURN and notice.version != match.version
    answered = topic in _QUESTIONS and not agenda.asks(match, seat.user_id or 0)
    return (match, seat) if seat.user_id and not (overtaken or answered) else None


def _sentence(say: Words, match: Match, seat: Seat, topic: str, missing: str = "") -> str:
    return say(
        f"notice-{topic}",
        player=markup.mention(say, match, seat),
        players=markup.mention(say, match, seat),
        title=phrases.title(say, match),
        names=markup.inert(phrases.opponents(say, match, 0)),
        deadline=markup.timestamp(match.deadline or 0),
        permissions=phrases.permissions(say, missing),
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
    await posts.note(app.host, SYSTEM, post)


@delivers
async def nudge(app: App, notice: Nudge) -> None:
    if not (found := await _addressee(app, notice)) or found[0].channel_id is None:
        return
    (match, seat), topic = found, notice.topic
    say = await words_for(app, match, seat)
    if topic in ("away", "back"):
        await _absence(app, say, match, seat, notice)
    elif notice.seats:
        await send_home(app, match, _to_table(say, match, notice), notice)
    else:
        post = Post(_sentence(say, match, seat, topic), pings=[seat.user_id or 0])
        await send_home(app, match, post, notice)


def _to_table(say: Words, match: Match, notice: Nudge) -> Post:
    """It pings all whom it names who take pings at all, as their clock may depend on it."""
    seats = [seat for seat in match.people if seat.number in notice.seats]
    text = say(
        f"notice-{notice.topic}",
        players=phrases.listed(say, [markup.mention(say, match, seat) for seat in seats]),
        title=phrases.title(say, match),
        names=markup.inert(phrases.opponents(say, match, 0)),
        when=markup.timestamp(notice.at),
        time=phrases.length(say, notice.seconds),
    )
    return Post(text, pings=[s.user_id or 0 for s in seats if s.person.pings != "off"])


async def _absence(app: App, say: Words, match: Match, seat: Seat, notice: Nudge) -> None:
    """One notice says how things stand. Only a new break, after later moves, gets another."""
    away, player = seat.person.away_until > app.host.now(), markup.mention(say, match, seat)
    until = markup.timestamp(seat.person.away_until, "f")
    post = Post(say("notice-away" if away else "notice-back", player=player, until=until))
    if soonest := clocks.cuts_break_short(match, seat, app.host.now()):
        soon = markup.timestamp(soonest, "f")
        post = Post(say("notice-away-limited", player=player, until=until, soonest=soon))
    for earlier in await posts.about(app.host, SYSTEM, match, "away"):
        same = (earlier.seat, earlier.channel_id) == (seat.number, match.channel_id)
        if same and (earlier.version == match.version or not notice.new):
            with suppress(Gone):
                await sending.edit(app, earlier.channel_id, earlier.message_id, post)
                return
    message_id = await send_home(app, match, post, notice)
    await _note(app, match, "away", seat, match.channel_id or 0, message_id)


@delivers
async def direct_message(app: App, notice: DirectMessage) -> None:
    if not (found := await _addressee(app, notice)):
        return
    (match, seat), topic, host = found, notice.topic, app.host
    post = await _direct_post(app, match, seat, notice)
    try:
        channel_id, message_id = await sending.send_direct(app, seat.user_id or 0, post, notice)
    except (Gone, Barred):  # closed DMs: the channel is better than nothing
        if topic not in _ABOUT_THE_CHANNEL:
            await notices.ping_instead(host, SYSTEM, notice)
        return
    if topic == "offer":
        await offers.note_post(host, SYSTEM, match, channel_id, message_id, seat)
    elif topic == "invited":
        await _note(app, match, "invitation", seat, channel_id, message_id)
    elif topic in _WITH_BOARD and seat.active:
        if seat is match.on_turn and not match.seen:
            address = seat.user_id or 0
            await views.shown(
                host,
                SYSTEM,
                View(match_id=match.id, kind="dm", address=address, version=match.version),
            )
        await _note(app, match, "board", seat, channel_id, message_id)


async def _direct_post(app: App, match: Match, seat: Seat, notice: DirectMessage) -> Post:
    say, topic, link = own_words(seat.person), notice.topic, markup.match_link(match)
    line, title = (
        _sentence(say, match, seat, topic, notice.missing),
        f"**{phrases.title(say, match)}**",
    )
    if topic in _WITH_BOARD:
        return await direct.board(app, say, match, line)
    if topic == "invited":
        return challenge.post(say, match, await app.host.server(match.guild_id), direct=True)
    opening = [Button(say("button-open"), link)] if link and topic != "lapsed" else []
    if topic == "offer":
        asked = await offer_message.post(app.host, say, match)
        return Post(f"{title}\n{asked.content}", rows=[[*asked.buttons, *opening]])
    return Post(line, rows=[opening])


@delivers
async def digest(app: App, notice: agenda.Digest) -> None:
    host, user_id = app.host, notice.subject
    person, _ = await host.settings(user_id, DIRECT)
    live, ended = await agenda.digest_of(host, SYSTEM, notice)
    if post := direct.digest(app, own_words(person), user_id, live, ended):
        try:
            await sending.send_direct(app, user_id, post, notice)
        except (Gone, Barred):
            await agenda.ping_instead(host, SYSTEM, notice)


@delivers
async def seek_paused(app: App, notice: SeekPaused) -> None:
    say = own_words((await app.host.settings(notice.subject, DIRECT))[0])
    post = Post(say("standing-no-channel", game=say(f"game-{notice.game}")))
    await sending.send_direct(app, notice.subject, post, notice)


@delivers
async def retire(app: App, notice: posts.Edit) -> None:
    """Take a message's buttons away, and say why."""
    match = await notices.subject_of(app.host, SYSTEM, notice)
    seat = match.seats[notice.seat]
    say = own_words(seat.person) if notice.private else await words_for(app, match, seat)
    title, player = phrases.title(say, match), markup.bold(phrases.seat_name(say, seat))
    match notice.topic:
        case "offer":
            post = offer_message.closed(
                say, match, notice.offer or "", notice.asker or 0, notice.why, notice.by
            )
            text = f"**{title}** · " * notice.private + post.content
        case "invitation":
            text = challenge.post(say, match, await app.host.server(match.guild_id)).content
        case "claim":
            text = say("claim-closed", why=notice.why, player=player)
        case "away":
            text = say("notice-was-away", player=player)
        case _:
            text = say("board-retired", title=title)
    await sending.edit(app, notice.channel, notice.message, Post(text))
