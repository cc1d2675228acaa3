"""What a league tells its channel. Notices name nobody, so /forget need not reach them."""

from dataclasses import dataclass
from typing import Literal

from bot.host.actor import System
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.outbox import user_lane
from bot.store.rows.leagues import Entry, League
from bot.store.rows.outbox import Notice

DIVISIONS_TOLD = 8  # whose winners and movers a season's last post names

Topic = Literal["open", "coming", "begun", "ending", "over", "too-few", "closed", "blocked"]


@dataclass(kw_only=True)
class LeagueNews(Notice, kind="league"):
    topic: Topic
    season: int
    missing: str = ""  # permissions


class DirectNews(LeagueNews, kind="league-dm"):
    """To the organiser, for when the channel is the very thing that is missing."""


@dataclass(frozen=True)
class Subjects:
    """What a piece of news is about, as it is now."""

    league: League
    sizes: list[int]  # of that season's divisions
    outcomes: list[Entry]


def announce(change: Change, league: League, topic: Topic, missing: str = "") -> None:
    news = LeagueNews(topic=topic, season=league.season, missing=missing)
    news.lane, news.subject, news.guild_id = f"league:{league.id}", league.id, league.guild_id
    change.outbox.add(news)


def set_blocked(change: Change, league: League, missing: str | None) -> None:
    """Note whether threads can be made. The organiser hears of each new blockage once.

    A season's end is put off meanwhile.
    """
    if missing is None and league.blocked_at:
        league.ends_at = league.ends_at and league.ends_at + change.now - league.blocked_at
        league.blocked_at, league.due_at = None, None if league.closed else 0
    elif missing is not None and not league.blocked_at:
        league.blocked_at = change.now
        announce(change, league, "blocked", missing)
        if league.organiser_id:
            news = DirectNews(topic="blocked", season=league.season, missing=missing)
            news.lane, news.subject = user_lane(league.organiser_id), league.id
            news.guild_id = league.guild_id
            change.outbox.add(news)


@operation
async def subjects_of(host: Host, system: System, news: LeagueNews) -> Subjects:
    store = host.read.leagues
    league = await store.get(news.subject)
    outcomes = await store.outcomes(league, news.season, DIVISIONS_TOLD)
    return Subjects(league, await store.division_sizes(league.id, news.season), outcomes)
