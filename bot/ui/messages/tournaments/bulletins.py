"""The announcements that a tournament makes in its channel."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.host.competitions.tournaments import formats
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.core import Host
from bot.locales import Words, words
from bot.store.rows.tournaments import Entrant, Tournament
from bot.ui.framework import markup, permissions
from bot.ui.framework.post import Button, Post, action_id
from bot.ui.messages.tournaments import actions, overviews, pages, pictures, signups

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_CALLS = (
    "check-in",
    "promoted",
    "demoted",
    "no-show",
)  # these ask something of the entrant, so they ping


async def post(host: Host, event: Sheet, details: Mapping[str, Any]) -> Post | None:
    """None if the announcement no longer holds."""
    tournament, topic = event.tournament, details["topic"]
    say, name = words(tournament.language), signups.name(tournament)
    theme = (await host.read.people.server(tournament.guild_id)).theme
    organiser = [tournament.organiser_id] if tournament.organiser_id else []
    match topic:
        case "round":
            round_ = 1 if tournament.at_once else details["round"]
            if not event.round(round_):
                return None
            text = say("bulletin-round", name=name, round=round_, at_once=int(tournament.at_once))
            text = "\n".join([text, *pages.rests(say, event, round_)])
            return replace(await pages.pairings(say, theme, event, round_, 0, {}), content=text)
        case "rounds":
            text = say("bulletin-round", name=name, round=1, at_once=1)
            listing = pages.schedule(say, event, details["first"], details["last"])
            return Post(text if details["first"] == 1 else "", listing)
        case "break" | "word" | "absent":
            return _wait(say, tournament, details)
        case "standings":
            return await pages.standings(say, theme, event.after(details["round"]), 0)
        case "podium":
            return await _podium(say, theme, event) if tournament.status == "finished" else None
        case "action":
            logged = await host.read.tournaments.actions(tournament.id)
            told = [e.user_id for e in event.entrants if e.id in details["entrants"] and e.user_id]
            return actions.post(
                say, event, next(a for a in logged if a.id == details["action"]), told
            )
        case "blocked":
            return Post(blocked(say, tournament, details["missing"]), pings=organiser)
        case "too-few":
            text = say("bulletin-too-few", name=name, organiser=actions.mention(say, *organiser))
            return Post(text, pings=organiser)
        case "replay":
            return Post(say("bulletin-replay", name=name, table=details["table"]))
    return _about(
        say, tournament, topic, [e for e in event.entrants if e.id in details["entrants"]]
    )


def _about(say: Words, tournament: Tournament, topic: str, entrants: list[Entrant]) -> Post | None:
    if not entrants:
        return None
    text = say(
        f"bulletin-{topic}",
        name=signups.name(tournament),
        players=" ".join(actions.mention(say, entrant.user_id) for entrant in entrants),
        deadline=markup.timestamp(tournament.starts_at or 0),
        timed=int(bool(tournament.starts_at)),
        eliminated=int(formats.of(tournament).eliminates),
    )
    check_in = Button(say("button-check-in"), action_id("check-in", tournament.id))
    pings = [entrant.user_id for entrant in entrants if entrant.user_id and topic in _CALLS]
    return Post(text, rows=[[check_in]] if topic == "check-in" else [], pings=pings)


def blocked(say: Words, tournament: Tournament, missing: str) -> str:
    return say(
        "bulletin-blocked",
        name=signups.name(tournament),
        organiser=actions.mention(say, tournament.organiser_id),
        channel=f"<#{tournament.channel_id}>",
        permissions=permissions.named(say, missing),
        count=len(missing.split()),
    )


def _wait(say: Words, tournament: Tournament, details: Mapping[str, Any]) -> Post | None:
    topic = details["topic"]
    if not tournament.asks(topic, details["round"]):
        return None
    text = say(
        f"bulletin-{topic}",
        name=signups.name(tournament),
        organiser=actions.mention(say, tournament.organiser_id),
        round=tournament.round,
        next=tournament.round + 1,
        when=markup.timestamp(tournament.waits_until or 0),
        **{key: details[key] for key in ("absent", "seated") if key in details},
    )
    if topic == "break":
        return Post(text)
    pings = [tournament.organiser_id] if tournament.organiser_id else []
    return Post(text, rows=[overviews.answers(say, tournament)], pings=pings)


async def _podium(say: Words, theme: str, event: Sheet) -> Post:
    tournament = event.tournament
    winners = [(row.place, event.by_seed[row.seed].user_id) for row in pictures.medallists(event)]
    lines = [f"{_MEDALS[place]} {actions.mention(say, user_id)}" for place, user_id in winners]
    if rest := len(event.medals) - len(winners):
        lines.append(say("more-unlisted", count=rest))
    job = pictures.podium(say, theme, event)
    return Post(
        "\n".join([say("bulletin-podium", name=signups.name(tournament)), *lines]),
        pictures={"podium": await asyncio.to_thread(job)} if winners else {},
        rows=[[Button(say("button-standings"), action_id("standings", tournament.id, 0))]],
        pings=[user_id for _, user_id in winners if user_id],
    )
