"""What a tournament tells its channel. Notices name entrants by number, so /forget reaches them."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from bot.host.actor import System
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.store.rows.outbox import Notice
from bot.store.rows.series import Series
from bot.store.rows.tournaments import Action, Entrant, Pairing, Prompt, Tournament

log = logging.getLogger(__name__)

MOST_MENTIONS = 50  # in one message


Topic = Literal[
    "round", "rounds", "standings", "break", "word", "absent", "podium", "replay",
    "action", "blocked", "too-few", "reminder", "away",
    "edition", "lapsed", "missed", "unentered",
    "check-in", "joined", "waiting", "late", "back", "promoted", "demoted", "left", "no-show",
]  # fmt: skip
_PROMPTS = ("check-in", "word", "absent", "podium")  # these are edited once they no longer hold


@dataclass(kw_only=True)
class Bulletin(Notice, kind="bulletin"):
    topic: Topic
    entrants: Sequence[int] = ()
    followers: Sequence[int] = ()
    at: float = 0  # until when a round may wait for someone
    round: int = 0
    first: int = 0  # of several rounds
    last: int = 0
    table: int = 0
    absent: int = 0
    seated: int = 0
    action: int = 0
    missing: str = ""  # permissions


class SignupEdit(Notice, kind="signup"):
    """The sign-up post is out of date."""


class Listing(Notice, kind="listing"):
    """Its entry among the server's Discord events may be out of date."""


@dataclass(kw_only=True)
class Blocked(Notice, kind="blocked"):
    """A DM to the organiser, for when the channel is the very thing that is missing."""

    missing: str


def owe(change: Change, tournament: Tournament, lane: str, notice: Notice) -> None:
    notice.lane, notice.subject, notice.guild_id = lane, tournament.id, tournament.guild_id
    change.outbox.add(notice)


def announce(
    change: Change, tournament: Tournament, news: Bulletin, about: Sequence[Entrant] = ()
) -> None:
    """Owe the channel a message, or several if it is about more entrants than one can mention."""
    for start in range(0, len(about) or 1, MOST_MENTIONS):
        entrants = [entrant.id for entrant in about[start : start + MOST_MENTIONS]]
        owe(change, tournament, f"bulletin:{tournament.id}", replace(news, entrants=entrants))


async def log_action(
    change: Change,
    tournament: Tournament,
    user_id: int,
    kind: str,
    target_id: int | None = None,
    *,
    telling: Sequence[Entrant] = (),
    **details: Any,
) -> None:
    """Keep and announce what an organiser did, with a ping for those whom it is `telling`."""
    action = Action(
        tournament_id=tournament.id,
        at=change.now,
        user_id=user_id,
        kind=kind,
        target_id=target_id,
        details=details,
    )
    await change.tournaments.save(action)
    log.info("Tournament %d: an organiser's %s", tournament.id, kind)
    if kind != "create":  # the sign-up post says it
        announce(change, tournament, Bulletin(topic="action", action=action.id), telling)


def table_facts(table: Pairing) -> dict[str, Any]:
    """What the log keeps of a table. Players are seeds, which /forget need not reach."""
    return {
        "round": table.round,
        "table": table.number,
        "players": table.players,
        "ranks": table.ranks,
    }


def refresh_post(change: Change, tournament: Tournament) -> None:
    """Owe the sign-up post an edit."""
    owe(change, tournament, f"signup:{tournament.id}", SignupEdit())
    if wanted_listing(tournament, change.now) != (tournament.listing or [])[1:]:
        owe(change, tournament, f"listing:{tournament.id}", Listing())


def wanted_listing(tournament: Tournament, now: float) -> list[Any]:
    """What its Discord event should show, from its start time on; or nothing, for no event."""
    shown = (tournament.listing or [])[1:]
    if tournament.status in ("running", "finished"):  # Discord ends one that began on time
        return shown if shown and shown[0] <= now else []
    wanted = tournament.listed and tournament.starts_at and tournament.status == "signup"
    facts = [tournament.starts_at, tournament.name, tournament.game, tournament.format]
    return [*facts, tournament.channel_id] if wanted else []


@operation
async def listed(host: Host, system: System, notice: Listing, listing: list[Any] | None) -> None:
    async with host.change(system) as change:
        tournament = await change.tournaments.get(notice.subject)
        tournament.listing = listing
        await change.tournaments.save(tournament)
        change.outbox.clear(notice)


@operation
async def series_of(host: Host, system: System, tournament: Tournament) -> Series | None:
    return await host.read.series.find(tournament.series_id or 0)


@operation
async def followers_in(host: Host, system: System, news: Bulletin, series_id: int) -> list[int]:
    return list((await host.read.series.followers(series_id, news.followers)).values())


@operation
async def action_in(host: Host, system: System, news: Bulletin) -> Action:
    return next(a for a in await host.read.tournaments.actions(news.subject) if a.id == news.action)


@operation
async def posted(
    host: Host, system: System, news: Bulletin, tournament: Tournament, message_id: int
) -> None:
    if news.topic in _PROMPTS:
        where = {"channel_id": tournament.channel_id, "message_id": message_id}
        prompt = Prompt(
            tournament_id=tournament.id, topic=news.topic, round=tournament.round, **where
        )
        async with host.change(system) as change:
            if news.topic == "podium":  # an earlier one may have been on its way during a ruling
                change.tournaments.withdraw_podium(tournament.id)
            change.tournaments.prompted(prompt)
            change.outbox.clear(news)
            refresh_post(change, tournament)  # it may have been answered on its way


@operation
async def spent_prompts(host: Host, system: System, tournament: Tournament) -> list[Prompt]:
    prompts = await host.read.tournaments.prompts(tournament.id)
    return [prompt for prompt in prompts if not tournament.asks(prompt.topic, prompt.round)]


@operation
async def signup_posted(
    host: Host, system: System, last: Notice, message_id: int, retired: Sequence[Prompt]
) -> None:
    """The sign-up post shows every change up to the one that this notice tells of."""
    async with host.change(system) as change:
        change.tournaments.shown(last.subject, message_id)
        change.outbox.clear_through(last)
        for prompt in retired:
            change.tournaments.drop_prompt(prompt)
