"""Front ends report here what they have shown, and where. That is what starts a clock."""

from bot.host.core import Change, Host, ViewReport
from bot.host.timing import clocks
from bot.store.link import StorageError
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.store.rows.views import CHANNEL, TOLERANCE, View


async def shown(
    host: Host, view: View, settles: Notice | None = None, may_post: bool = False
) -> None:
    """A place now shows a match at `view.version`, so the notice `settles` is no longer owed.

    `may_post` says that the bot could also post there unasked.
    """
    host.view_reports.append(report := ViewReport(view, settles, may_post, at=host.now()))
    async with host.saving_view_reports:
        if report in host.view_reports:  # else it went with another's
            await _save_reports(host)


async def save_late(host: Host) -> None:
    """A board is on show whether or not that could be saved at the time."""
    if host.view_reports:
        async with host.saving_view_reports:
            await _save_reports(host)


async def _save_reports(host: Host) -> None:
    """All that are waiting, in a few statements. Each has its own time, so none loses by it."""
    reports, host.view_reports = host.view_reports, []
    try:
        async with host.change() as change:
            found = await change.matches.several({each.view.match_id for each in reports})
            changed = {
                m.id: m for each in reports if _take_in(host, m := found[each.view.match_id], each)
            }
            change.matches.save_without_seats(list(changed.values()))
            change.views.save(*(each.view for each in reports))
            if settled := [each.settles for each in reports if each.settles]:
                change.outbox.clear_through(*settled)
    except StorageError:
        host.view_reports[:0] = reports


def _take_in(host: Host, match: Match, report: ViewReport) -> bool:
    """Returns whether the match has changed."""
    view, before = report.view, (match.deadline, match.stranded)
    match.views = [*(other for other in match.views if other.place != view.place), view]
    if match.status == "live" and match.deadline is None:
        clocks.start(match, host.outages.fair_time(match.guild_id, report.at, report.at))
    if report.may_post and not match.paused and view is match.home:
        match.stranded = False
    view.correct_at = host.now() if view.kind == CHANNEL and is_wrong(host, match, view) else None
    return (match.deadline, match.stranded) != before


def is_wrong(host: Host, match: Match, view: View) -> bool:
    """Whether a view of the match as it stands says something untrue of its clock."""
    face = clocks.face(match, host.now(), host.outages)
    error = abs((face.deadline or 0) - (view.deadline or 0))
    return view.version == match.version and (face.paused != view.paused or error > TOLERANCE)


async def look_again(host: Host, match_id: int, seconds: float | None) -> None:
    """Put off the correction of a match's board, or with None give it up."""
    async with host.change() as change:
        change.views.correct_at(match_id, seconds and change.now + seconds)


async def close(host: Host, view: View) -> None:
    """A place no longer shows a match."""
    async with host.change() as change:
        change.views.remove(view)


def leave_home(change: Change, match: Match) -> None:
    """A match is moving out of its channel, or has lost it."""
    if home := match.home:
        change.views.remove(home)
        match.views.remove(home)
    match.channel_id = match.message_id = None
