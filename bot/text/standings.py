"""What both front ends say of a league and of a series."""

from bot.host.competitions.leagues.rules import FEWEST
from bot.host.competitions.leagues.standings import Division
from bot.host.competitions.tournaments.standings import scoring_bye
from bot.locales import Words
from bot.store.rows.leagues import DOWN, UP, League
from bot.store.rows.series import Series, Total
from bot.text import phrases
from bot.text.markup import Markup

ARROWS = {UP: "▲", DOWN: "▼"}


def repeats(say: Words, series: Series) -> str:
    return say("series-state", repeat="stopped" if series.stopped else series.rhythm["repeat"])


def total(say: Words, row: Total) -> str:
    return say("series-total", points=row.points, played=row.played, won=row.won)


def points(say: Words, scored: float) -> str:
    return say("points", points=phrases.halves(scored), count=scored)


def how_it_works(say: Words, league: League) -> str:
    return say("league-how", size=league.division_size, days=league.season_days)


def division_title(say: Words, shown: Division) -> str:
    if not shown.season:
        return say("ladder-size", count=shown.players)
    parts = [say("ladder-season", season=str(shown.season))]
    parts += [say("league-division-of", number=shown.number, count=shown.count)] * (shown.count > 1)
    return " · ".join(parts + [say("ladder-final")] * shown.final)


def whats_next(say: Words, league: League, markup: Markup) -> str:
    if league.closed:
        return say("league-is-closed")
    if league.blocked_at:
        return say("league-held-up")
    if league.ends_at:
        when = markup.moment(league.ends_at, relative=True)
        return say("ladder-season-ends", season=str(league.season), when=when)
    if league.starts_at:
        when = markup.moment(league.starts_at, relative=True)
        return say("league-starts", season=league.season + 1, when=when)
    return say("league-gathers", season=league.season + 1, fewest=FEWEST)


def own_part(say: Words, shown: Division) -> list[str]:
    if shown.own and shown.own.status == "in" and not shown.final:
        return [say("league-your-division", number=shown.own.division)]
    waits = shown.joined and shown.season == shown.league.season
    return [say("league-you-are-next")] * waits


def notes(say: Words, shown: Division, seed: int) -> list[str]:
    """What stands after a player's points."""
    status = shown.sheet.by_seed[seed].status
    left = sum(table.ranks is None and seed in table.players for table in shown.sheet.tables)
    byes = sum(scoring_bye(table) and seed in table.players for table in shown.sheet.tables)
    found = [say("league-byes", count=byes)] * bool(byes)
    found += [say("league-to-play", count=left)] * bool(left and status == "in")
    found += [say("absent" if status == "no-show" else "withdrawn")] * (status != "in")
    return [*found, ARROWS[shown.steps[seed]]] if seed in shown.steps else found
