"""The announcements that a tournament makes in its channel."""

import asyncio
from dataclasses import replace

from bot.host.actor import SYSTEM
from bot.host.competitions.series import templates
from bot.host.competitions.tournaments import bulletin, formats
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.competitions.tournaments.endings import MOST_UNENTERED
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.core import Host
from bot.locales import Words, words
from bot.store.rows.tournaments import Entrant, Tournament
from bot.text import phrases
from bot.ui.framework import markup
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.messages.tournaments import actions, overviews, pages, pictures, signups

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# These ask something of the entrant, so they ping.
_CALLS = ("check-in", "promoted", "demoted", "no-show", "reminder", "lapsed", "missed")


async def post(host: Host, event: Sheet, news: Bulletin) -> Post | None:
    """None if the announcement no longer holds."""
    tournament, topic = event.tournament, news.topic
    say, name = words(tournament.language), signups.name(tournament)
    server = await host.server(tournament.guild_id)
    theme, to = server.theme, _to_organiser(say, tournament, server.organiser_role)
    match topic:
        case "round":
            round_ = 1 if tournament.at_once else news.round
            if not event.round(round_):
                return None
            text = say("bulletin-round", name=name, round=round_, at_once=int(tournament.at_once))
            text = "\n".join([text, *pages.rests(say, event, round_)])
            return replace(await pages.pairings(say, theme, event, round_, 0, {}), content=text)
        case "rounds":
            text = say("bulletin-round", name=name, round=1, at_once=1)
            listing = pages.schedule(say, event, news.first, news.last)
            return Post(text if news.first == 1 else "", listing)
        case "break" | "word" | "absent":
            return _wait(say, tournament, news, to)
        case "standings":
            return await pages.standings(
                say, theme, event.after(news.round), 0, explained=news.round == 1
            )
        case "podium":
            return await _podium(say, theme, event) if tournament.status == "finished" else None
        case "action":
            told = [e.user_id for e in event.entrants if e.id in news.entrants and e.user_id]
            return actions.post(say, event, await bulletin.action_in(host, SYSTEM, news), told)
        case "blocked":
            return replace(to, content=blocked(say, tournament, news.missing, to.content))
        case "too-few":
            return replace(to, content=say("bulletin-too-few", name=name, organiser=to.content))
        case "edition":
            told = await bulletin.followers_in(host, SYSTEM, news, tournament.series_id or 0)
            return _edition(say, tournament, told)
        case "unentered":
            series = DISCORD.name(templates.unnumbered(tournament.name, tournament.edition))
            text = say(
                "bulletin-unentered", name=series, organiser=to.content, count=MOST_UNENTERED
            )
            restart = action_id("restart-series", tournament.series_id)
            return replace(to, content=text, rows=[[Button(say("button-restart"), restart)]])
        case "reminder" if tournament.status != "signup":
            return None
        case "replay":
            return Post(say("bulletin-replay", name=name, table=news.table))
    return _about(say, tournament, news, [e for e in event.entrants if e.id in news.entrants])


def _to_organiser(say: Words, tournament: Tournament, role: int | None) -> Post:
    """How a post addresses the organiser, or the server's others if that one has gone."""
    if tournament.organiser_id:
        return Post(f"<@{tournament.organiser_id}>", pings=[tournament.organiser_id])
    return Post(f"<@&{role}>", role=role) if role else Post(say("the-managers"))


def _about(
    say: Words, tournament: Tournament, news: Bulletin, entrants: list[Entrant]
) -> Post | None:
    if not entrants:
        return None
    topic = news.topic
    text = say(
        f"bulletin-{topic}",
        name=signups.name(tournament),
        players=" ".join(actions.mention(say, entrant.user_id) for entrant in entrants),
        deadline=markup.timestamp(tournament.starts_at or 0),
        until=markup.timestamp(news.at, "f"),
        timed=int(bool(tournament.starts_at)),
        eliminated=int(formats.of(tournament).eliminates),
    )
    check_in = Button(say("button-check-in"), action_id("check-in", tournament.id))
    pings = [entrant.user_id for entrant in entrants if entrant.user_id and topic in _CALLS]
    return Post(text, rows=[[check_in]] if topic == "check-in" else [], pings=pings)


def _edition(say: Words, edition: Tournament, followers: list[int]) -> Post | None:
    if not followers or edition.status != "signup":
        return None
    text = say(
        "bulletin-edition",
        name=signups.name(edition),
        when=markup.timestamp(edition.starts_at or 0, "F"),
        players=" ".join(actions.mention(say, user_id) for user_id in followers),
    )
    join = Button(say("button-join"), action_id("join", edition.id), Style.success)
    stop = Button(say("button-unfollow"), action_id("follow", edition.series_id, 0))
    return Post(text, rows=[[join, stop]], pings=followers)


def blocked(say: Words, tournament: Tournament, missing: str, organiser: str) -> str:
    return say(
        "bulletin-blocked",
        name=signups.name(tournament),
        organiser=organiser,
        channel=f"<#{tournament.channel_id}>",
        permissions=phrases.permissions(say, missing),
        count=len(missing.split()),
    )


def _wait(say: Words, tournament: Tournament, news: Bulletin, to: Post) -> Post | None:
    topic = news.topic
    if not tournament.asks(topic, news.round):
        return None
    text = say(
        f"bulletin-{topic}",
        name=signups.name(tournament),
        organiser=to.content,
        round=tournament.round,
        next=tournament.round + 1,
        when=markup.timestamp(tournament.waits_until or 0),
        absent=news.absent,
        seated=news.seated,
    )
    if topic == "break":
        return Post(text)
    return replace(to, content=text, rows=[overviews.answers(say, tournament)])


async def _podium(say: Words, theme: str, event: Sheet) -> Post:
    tournament = event.tournament
    winners = [(row.place, event.by_seed[row.seed].user_id) for row in pictures.medallists(event)]
    lines = [f"{_MEDALS[place]} {actions.mention(say, user_id)}" for place, user_id in winners]
    if rest := len(event.medals) - len(winners):
        lines.append(say("more-unlisted", count=rest))
    job, series_id = pictures.podium(say, theme, event), tournament.series_id
    table = [Button(say("button-series"), action_id("series", series_id, 0))] * bool(series_id)
    return Post(
        "\n".join([say("bulletin-podium", name=signups.name(tournament)), *lines]),
        pictures={"podium": await asyncio.to_thread(job)} if winners else {},
        rows=[[Button(say("button-standings"), action_id("standings", tournament.id, 0)), *table]],
        pings=[user_id for _, user_id in winners if user_id],
    )
