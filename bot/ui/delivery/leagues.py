"""Delivering what is owed about a league."""

from bot.host.actor import SYSTEM
from bot.host.competitions.leagues import news
from bot.host.competitions.leagues.news import DirectNews, LeagueNews
from bot.locales import words
from bot.store.rows.people import Person
from bot.text import phrases
from bot.ui.delivery import sending
from bot.ui.delivery.outbox import delivers
from bot.ui.framework.app import App
from bot.ui.messages import leagues


@delivers
async def announce(app: App, notice: LeagueNews) -> None:
    about = await news.subjects_of(app.host, SYSTEM, notice)
    league, guild = about.league, sending.guild(app, notice.guild_id)
    organiser = Person(user_id=0, locale=league.language)
    say = phrases.public_words(await app.host.server(guild.id), guild.preferred_locale, organiser)
    if post := leagues.news(say, notice, about):
        await sending.send(app, league.channel_id, post, notice)


@delivers
async def tell_organiser(app: App, notice: DirectNews) -> None:
    league = (await news.subjects_of(app.host, SYSTEM, notice)).league
    if league.blocked_at and league.organiser_id:
        organiser, _ = await app.host.settings(league.organiser_id, league.guild_id)
        post = leagues.blocked(words(organiser.language or league.language), league, notice.missing)
        await sending.send_direct(app, league.organiser_id, post, notice)
