"""Delivering what is owed about a tournament."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.host.competitions.tournaments import bulletin as owed
from bot.host.competitions.tournaments import sheet
from bot.locales import words
from bot.store.rows.outbox import Notice
from bot.store.rows.tournaments import Prompt, Tournament
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.framework.app import App
from bot.ui.framework.errors import Barred, Gone, sorted_failures
from bot.ui.framework.post import Post
from bot.ui.messages.tournaments import bulletins, signups

_PROMPTS = ("check-in", "word", "absent")


async def _load(app: App, tournament_id: int, about: Sequence[int] = ()) -> sheet.Sheet:
    """In the language of the moment. It addresses its one entrant, or else the organiser."""
    event, people = await sheet.load(app.host, tournament_id), app.host.read.people
    tournament = event.tournament
    named = [entrant.user_id for entrant in event.entrants if [entrant.id] == list(about)]
    person = await people.get(next(iter(named), tournament.organiser_id) or 0)
    say = phrases.public_words(
        await people.server(tournament.guild_id),
        sending.guild_locale(app, tournament.guild_id),
        replace(person, locale=person.locale or tournament.language),
    )
    return event.told_in(say.language)


async def bulletin(app: App, notice: Notice) -> None:
    event = await _load(app, notice.subject, notice.details["entrants"])
    tournament, topic = event.tournament, notice.details["topic"]
    if post := await bulletins.post(app.host, event, notice.details):
        prompt = Prompt(
            message_id=await sending.send(app, tournament.channel_id, post, notice),
            channel_id=tournament.channel_id,
            tournament_id=tournament.id,
            topic=topic,
            round=tournament.round,
        )
        if topic in _PROMPTS:
            async with app.host.change() as change:
                change.tournaments.prompted(prompt)
                change.outbox.clear(notice)
                owed.refresh_post(change, tournament)  # it may have been answered on its way


async def signup(app: App, first: Notice) -> None:
    """One edit answers every change so far. A post that has been deleted is made again."""
    last = (await app.host.read.outbox.lane(first.lane))[-1]
    event = await _load(app, first.subject)
    tournament, message_id = event.tournament, None
    post = signups.post(words(tournament.language), event)
    retired = await _retire_prompts(app, tournament)
    if tournament.message_id:
        with suppress(Gone):
            await sending.edit(app, tournament.channel_id, tournament.message_id, post)
            message_id = tournament.message_id
    message_id = message_id or await sending.send(app, tournament.channel_id, post, first)
    async with app.host.change() as change:
        change.tournaments.shown(tournament.id, message_id)
        change.outbox.clear_through(last)
        for prompt in retired:
            change.tournaments.drop_prompt(prompt)


async def _retire_prompts(app: App, tournament: Tournament) -> list[Prompt]:
    prompts = await app.host.read.tournaments.prompts(tournament.id)
    spent = [prompt for prompt in prompts if not tournament.asks(prompt.topic, prompt.round)]
    for prompt in spent:
        with suppress(Gone, Barred), sorted_failures():
            channel = app.client.get_partial_messageable(prompt.channel_id)
            await channel.get_partial_message(prompt.message_id).edit(view=None)
    return spent


async def blocked(app: App, notice: Notice) -> None:
    tournament = (await _load(app, notice.subject)).tournament
    if tournament.blocked and tournament.organiser_id:
        own = (await app.host.read.people.get(tournament.organiser_id)).language
        say = words(own or tournament.language)
        text = bulletins.blocked(say, tournament, notice.details["missing"])
        await sending.send_direct(app, tournament.organiser_id, Post(text), notice)
