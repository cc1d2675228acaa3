"""Front ends report here what they have shown, and where. That is what starts a clock."""

from bot.host.actor import SYSTEM, Player, System
from bot.host.core import Change, Host, ViewReport
from bot.host.matches import actions
from bot.host.operations import operation
from bot.host.timing import clocks
from bot.store.link import StorageError
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.store.rows.views import CHANNEL, TOLERANCE, View


@operation
async def shown(
    host: Host, system: System, view: View, settles: Notice | None = None, may_post: bool = False
) -> None:
    """A place now shows a match at `view.version`, so the notice `settles` is no longer owed.

    `may_post` says that the bot could also post there unasked.
    """
    host.view_reports.append(report := ViewReport(view, settles, may_post, at=host.now()))
    async with host.saving_view_reports:
        if report in host.view_reports:  # else it went with another's
            await _save_reports(host)


@operation
async def on_screen(host: Host, actor: Player, seen: Match, version: int) -> None:
    """A player's page shows this version."""
    if version == seen.version and "move" in actions.allowed(seen, actor.user_id) and not seen.seen:
        view = View(match_id=seen.id, kind="page", address=actor.user_id, version=version)
        await shown(host, SYSTEM, view)


async def save_late(host: Host) -> None:
    """A board is on show whether or not that could be saved at the time."""
    if host.view_reports:
        async with host.saving_view_reports:
            await _save_reports(host)


async def _save_reports(host: Host) -> None:
    """All that are waiting, in a few statements. Each has its own time, so none loses by it."""
    reports, host.view_reports = host.view_reports, []
    try:
        async with host.change(SYSTEM) as change:
            found = await change.matches.several({each.view.match_id for each in reports})
            changed = {
                m.id: m
                for each in reports
                if _take_in(change, m := found[each.view.match_id], each)
            }
            change.matches.save_without_seats(list(changed.values()))
            # A view of one's own has one's id as its address, which must not outlast /forget.
            change.views.save(*(each.view for each in reports if _belongs(found, each.view)))
            if settled := [each.settles for each in reports if each.settles]:
                change.outbox.clear_through(*settled)
    except StorageError:
        host.view_reports[:0] = reports


def _belongs(found: dict[int, Match], view: View) -> bool:
    return view.kind == CHANNEL or found[view.match_id].seat_of(view.address) is not None


def _take_in(change: Change, match: Match, report: ViewReport) -> bool:
    """Returns whether its clock has started."""
    host, view, before = change.host, report.view, match.deadline
    match.views = [*(other for other in match.views if other.place != view.place), view]
    if match.status == "live" and match.deadline is None:
        clocks.start(match, host.outages.fair_time(match.clock_server, report.at, report.at))
    for seat in match.people if report.may_post and not match.paused else ():
        if seat.trouble and view.address == match.channel_of(seat):
            match.set_trouble(seat.guild_id, None)
            change.matches.save(match)
    view.correct_at = host.now() if view.kind == CHANNEL and is_wrong(host, match, view) else None
    return match.deadline != before


def is_wrong(host: Host, match: Match, view: View) -> bool:
    """Whether a view of the match as it stands says something untrue of its clock."""
    face = clocks.face(match, host.now(), host.outages)
    error = abs((face.deadline or 0) - (view.deadline or 0))
    return view.version == match.version and (face.paused != view.paused or error > TOLERANCE)


@operation
async def most_wrong(host: Host, system: System) -> tuple[Match, View] | None:
    """The board that is most in need of a correction, with its match as it is in that channel."""
    if (view := await host.read.views.most_wrong(host.now())) is None:
        return None
    match = await host.read.matches.get(view.match_id)
    return next((m for m in match.in_each_server() if m.channel_id == view.address), match), view


@operation
async def look_again(host: Host, system: System, view: View, seconds: float | None) -> None:
    """Put off the correction of a board, or with None give it up."""
    async with host.change(system) as change:
        change.views.put_off(view, seconds and change.now + seconds)


def leave_channel(change: Change, match: Match, guild_id: int) -> None:
    """A match is moving out of its channel in one server, or has lost it."""
    local = match.in_server(guild_id)
    if home := local.home:
        change.views.remove(home)
        match.views.remove(home)
    match.move_to(guild_id, None, local.parent_id, local.audience_id)
