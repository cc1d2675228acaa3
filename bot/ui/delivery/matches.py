"""Delivering what is owed about a match."""

from bot.host import channels
from bot.host.actor import SYSTEM
from bot.host.matches import calls, challenges, notices, offers, placement
from bot.host.positions import Position
from bot.locales import Words
from bot.store.rows.matches import Match, Seat
from bot.store.rows.outbox import Notice
from bot.text import phrases
from bot.ui.delivery import replies, sending
from bot.ui.delivery.outbox import delivers
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, Later
from bot.ui.framework.post import Post
from bot.ui.messages import board as board_message
from bot.ui.messages import challenge as challenge_message
from bot.ui.messages import offer as offer_message


@delivers
async def board(app: App, first: notices.Board) -> None:
    """Boards that have piled up go out as one, which tells all that has happened."""
    host = app.host
    match = await notices.subject_of(host, SYSTEM, first)
    owed = await replies.owed_boards(app, match)
    if match.channel_id is None or not owed:
        return
    last = owed[-1]
    if last.version > match.version or last.due_at > host.now():
        raise Later("a newer board is on its way", seconds=1)
    if last.version < match.version:  # the newer one has been shown
        return
    server = await host.server(match.guild_id)
    say = phrases.match_words(match, server, sending.guild_locale(app, match.guild_id))
    position = Position((await host.position(match)).state, notices.events_of(owed))
    pings = notices.pings_of(owed)
    post = await board_message.post(app, match, position, server, say, pings)
    sent = None
    if any(notice.attempts for notice in owed):  # a nonce lasts only minutes, and a reply has none
        sent = await sending.find_picture(app, match.channel_id, board_message.file_name(match))
    if sent and post.view:  # it says what it said then, so its deadline will be corrected
        post.view.deadline = None
    await replies.shown(
        app, match, server, post, sent or await send_home(app, match, post, last), last
    )


async def send_home(app: App, match: Match, post: Post, notice: Notice) -> int:
    channel_id = match.channel_id
    assert channel_id is not None
    try:
        return await sending.send(app, channel_id, post, notice)
    except Gone:
        await channels.deleted(app.host, SYSTEM, match.guild_id, channel_id)
        raise
    except Barred as error:
        missing = sending.lacking(app, channel_id)
        await placement.channel_barred(app.host, SYSTEM, channel_id, missing, error.locked)
        raise


@delivers
async def offer(app: App, notice: notices.OfferQuestion) -> None:
    match = await notices.subject_of(app.host, SYSTEM, notice)
    stands = [match.offer, match.offered_by, match.offer_version] == [*notice.offer, notice.version]
    if stands and match.channel_id:
        say = await words_for(app, match, match.seats[match.offered_by or 0])
        post = await offer_message.post(app.host, say, match)
        message_id = await _send_once(app, match, post, notice)
        await offers.note_post(app.host, SYSTEM, match, match.channel_id, message_id)


@delivers
async def call(app: App, notice: notices.Call) -> None:
    match = await notices.subject_of(app.host, SYSTEM, notice)
    called = await calls.called_to(app.host, SYSTEM, match)
    if match.status == "open" and match.channel_id and called:
        say = await words_for(app, match, match.challenger_seat)
        people = " ".join(f"<@{user_id}>" for user_id in called)
        text = say("call", people=people, game=say(f"game-{match.game}"))
        await send_home(app, match, Post(text, pings=called), notice)


@delivers
async def invitation(app: App, notice: notices.Invitation) -> None:
    match = await notices.subject_of(app.host, SYSTEM, notice)
    if match.status == "open" and match.channel_id:
        message_id = await _send_once(app, match, await _challenge_post(app, match), notice)
        await challenges.note_post(app.host, SYSTEM, match, message_id)


@delivers
async def challenge(app: App, notice: notices.ChallengeEdit) -> None:
    if notice.message:
        match = await notices.subject_of(app.host, SYSTEM, notice)
        await sending.edit(app, notice.channel, notice.message, await _challenge_post(app, match))


async def _challenge_post(app: App, match: Match) -> Post:
    say = await words_for(app, match, match.challenger_seat)
    return challenge_message.post(say, match, await app.host.server(match.guild_id))


async def _send_once(app: App, match: Match, post: Post, notice: Notice) -> int:
    """A reply that seemed to fail may have arrived. It is known by its first button."""
    channel_id, button = match.channel_id or 0, post.buttons[0].target
    sent = await sending.find_button(app, channel_id, button) if notice.attempts else None
    return sent or await send_home(app, match, post, notice)


async def words_for(app: App, match: Match, addressee: Seat) -> Words:
    server = await app.host.server(match.guild_id)
    return phrases.match_words(match, server, sending.guild_locale(app, match.guild_id), addressee)
