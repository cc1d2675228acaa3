"""What a series hands on to its editions, and takes over from the one that is edited."""

from dataclasses import asdict
from typing import Any

from bot.host.competitions.tournaments import bulletin
from bot.host.core import Change
from bot.host.refusal import Refusal
from bot.host.timing.rhythms import Rhythm
from bot.store.rows.series import Series
from bot.store.rows.tournaments import Tournament

_TERMS = (
    *("game", "options", "format", "clock", "capacity", "rated", "language", "rounds"),
    *("at_once", "check_in", "breaks", "manual", "away_days", "listed"),
)


def numbered(name: str, edition: int | None) -> str:
    return f"{name} ({edition})"


def unnumbered(name: str, edition: int | None) -> str:
    return name.removesuffix(numbered("", edition)) if edition else name


def _terms_of(edition: Tournament) -> dict[str, Any]:
    return {key: getattr(edition, key) for key in _TERMS}


def edition_of(series: Series, starts_at: float) -> Tournament:
    return Tournament(
        guild_id=series.guild_id,
        channel_id=series.channel_id,
        organiser_id=series.organiser_id,
        name=numbered(series.name, series.editions),
        series_id=series.id,
        edition=series.editions,
        starts_at=starts_at,
        **series.terms,
    )


async def found(change: Change, first: Tournament, rhythm: Rhythm) -> None:
    """Make a tournament the first edition of a new series."""
    series = Series(
        guild_id=first.guild_id,
        channel_id=first.channel_id,
        organiser_id=first.organiser_id,
        name=first.name,
        terms=_terms_of(first),
        rhythm=asdict(rhythm),
    )
    showcase = await change.showcases.of(first)
    await change.series.save(series)
    first.series_id, first.edition, first.name = series.id, 1, numbered(series.name, 1)
    if showcase.id:  # it had a link or a role before it came to repeat
        showcase.competition, showcase.competition_id = series.table, series.id
        await change.showcases.save(showcase)


async def follow_edit(
    change: Change, old: Tournament, new: Tournament, rhythm: Rhythm | None
) -> list[tuple[str, Any, Any]]:
    """Returns the change of rhythm, if there is one, as a term with its old and new values."""
    if not new.series_id:
        if rhythm:
            await found(change, new, rhythm)
        return [("repeat", None, rhythm.repeat)] if rhythm else []
    name = unnumbered(new.name, new.edition)
    new.name = numbered(name, new.edition)
    if old.status != "signup":
        return []
    if new.starts_at is None:
        raise Refusal("repeat-needs-start")
    series = await change.series.get(new.series_id)
    before, series.name, series.terms = series.rhythm["repeat"], name, _terms_of(new)
    changed = rhythm is not None and asdict(rhythm) != series.rhythm
    if rhythm:
        series.rhythm, series.slot = asdict(rhythm), 0
    await change.series.save(series)
    return [("repeat", before, series.rhythm["repeat"])] if changed else []


async def follow_move(change: Change, edition: Tournament) -> None:
    if edition.series_id:
        series = await change.series.get(edition.series_id)
        series.channel_id = edition.channel_id
        await change.series.save(series)
        (latest,) = await change.tournaments.editions(series.id, 1)
        if latest.status == "signup" and latest.channel_id != edition.channel_id:
            latest.channel_id, latest.message_id = edition.channel_id, None
            await change.tournaments.save(latest)
            bulletin.refresh_post(change, latest)
