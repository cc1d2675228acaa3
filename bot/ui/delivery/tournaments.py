"""Delivering what is owed about a tournament."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.host import outbox
from bot.host.actor import SYSTEM
from bot.host.competitions.tournaments import bulletin as owed
from bot.host.competitions.tournaments import results, sheet
from bot.host.matches import notices
from bot.locales import words
from bot.store.rows.posts import Posted
from bot.store.rows.tournaments import Prompt, Tournament
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.matches import send_home, words_for
from bot.ui.delivery.outbox import delivers
from bot.ui.framework import markup
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, sorted_failures
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.messages.tournaments import bulletins, signups


async def load(app: App, tournament_id: int, about: Sequence[int] = ()) -> sheet.Sheet:
    """In the language of the moment. It addresses its one entrant, or else the organiser."""
    event = await sheet.load(app.host, SYSTEM, tournament_id)
    tournament = event.tournament
    named = [entrant.user_id for entrant in event.entrants if [entrant.id] == list(about)]
    addressee = next(iter(named), tournament.organiser_id) or 0
    person, server = await app.host.settings(addressee, tournament.guild_id)
    say = phrases.public_words(
        server,
        sending.guild_locale(app, tournament.guild_id),
        replace(person, locale=person.locale or tournament.language),
    )
    return event.told_in(say.language)


@delivers
async def bulletin(app: App, notice: owed.Bulletin) -> None:
    event = await load(app, notice.subject, notice.entrants)
    if post := await bulletins.post(app.host, event, notice):
        tournament = event.tournament
        try:
            message_id = await sending.send(app, tournament.channel_id, post, notice)
        except (Gone, Barred):
            if notice.topic == "unentered" and tournament.organiser_id:  # which may be why
                text = f"{post.content} {words(tournament.language)('series-channel-lost')}"
                await sending.send_direct(app, tournament.organiser_id, Post(text), notice)
            raise
        await owed.posted(app.host, SYSTEM, notice, tournament, message_id)


@delivers
async def signup(app: App, first: owed.SignupEdit) -> None:
    """One edit answers every change so far. A post that has been deleted is made again."""
    last = (await outbox.waiting_in(app.host, SYSTEM, first.lane))[-1]
    event = await load(app, first.subject)
    tournament, message_id = event.tournament, None
    series = await owed.series_of(app.host, SYSTEM, tournament)
    post = signups.post(words(tournament.language), event, series)
    retired = await _retire_prompts(app, tournament)
    if tournament.message_id:
        with suppress(Gone):
            await sending.edit(app, tournament.channel_id, tournament.message_id, post)
            message_id = tournament.message_id
    message_id = message_id or await sending.send(app, tournament.channel_id, post, first)
    await owed.signup_posted(app.host, SYSTEM, last, message_id, retired)


async def _retire_prompts(app: App, tournament: Tournament) -> list[Prompt]:
    spent = await owed.spent_prompts(app.host, SYSTEM, tournament)
    for prompt in spent:
        with suppress(Gone, Barred), sorted_failures():
            if prompt.topic == "withdrawn":
                text = words(tournament.language)("podium-withdrawn", name=signups.name(tournament))
                await sending.edit(app, prompt.channel_id, prompt.message_id, Post(text))
            else:
                channel = app.client.get_partial_messageable(prompt.channel_id)
                await channel.get_partial_message(prompt.message_id).edit(view=None)
    return spent


@delivers
async def blocked(app: App, notice: owed.Blocked) -> None:
    tournament = (await load(app, notice.subject)).tournament
    if tournament.blocked and tournament.organiser_id:
        organiser, _ = await app.host.settings(tournament.organiser_id, tournament.guild_id)
        say = words(organiser.language or tournament.language)
        text = bulletins.blocked(say, tournament, notice.missing, f"<@{tournament.organiser_id}>")
        await sending.send_direct(app, tournament.organiser_id, Post(text), notice)


@delivers
async def claim(app: App, notice: results.ClaimRequest) -> None:
    match = await notices.subject_of(app.host, SYSTEM, notice)
    winner = next((seat for seat in match.people if seat.rank == 1), None)
    if not (winner and match.channel_id):
        return
    if deadline := await results.offer_claim(app.host, SYSTEM, match, notice.again):
        say = await words_for(app, match, winner)
        text = say(
            "notice-claim",
            player=markup.mention(say, match, winner),
            title=phrases.title(say, match),
            deadline=markup.timestamp(deadline),
        )
        button = Button(say("button-claim"), action_id("claim", match.id), Style.success)
        post = Post(text, rows=[[button]], pings=[winner.user_id or 0])
        posted = Posted(
            match_id=match.id,
            topic="claim",
            seat=winner.number,
            channel_id=match.channel_id,
            message_id=await send_home(app, match, post, notice),
            version=match.version,
        )
        await results.claim_posted(app.host, SYSTEM, posted)
