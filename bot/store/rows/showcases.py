"""How a competition is shown off."""

from dataclasses import dataclass

from bot.store.rows.ladders import LADDER, Ladder
from bot.store.rows.leagues import LEAGUE, League
from bot.store.rows.series import SERIES, Series
from bot.store.rows.tournaments import TOURNAMENT, Tournament
from bot.store.sql import Row

Contest = Tournament | Series | League | Ladder
KINDS = {Tournament: TOURNAMENT, Series: SERIES, League: LEAGUE, Ladder: LADDER}


def kind_of(contest: Contest) -> str:
    return KINDS[type(contest)]


def label_of(contest: Contest) -> str:
    return f"{kind_of(contest)}:{contest.id}"


@dataclass(kw_only=True)
class Showcase(Row):
    table = "showcases"
    id: int = 0
    guild_id: int
    competition: str
    competition_id: int
    share_key: str | None = None
    role: int | None = None
