"""Front ends report here what they have shown, and where. That is what starts a clock."""

from dataclasses import replace
from functools import partial

from bot.host import clocks, notices
from bot.host.core import Change, Host
from bot.store.link import StorageError
from bot.store.matches import Match
from bot.store.outbox import Notice
from bot.store.views import CHANNEL, TOLERANCE, View


async def shown(
    host: Host, view: View, settles: Notice | None = None, may_post: bool = False
) -> None:
    """A place now shows a match at `view.version`, so the notice `settles` is no longer owed.

    `may_post` says that the bot could also post there unasked.
    """
    await _record(host, view, settles, may_post, at=host.now())


async def _record(
    host: Host, view: View, settles: Notice | None, may_post: bool, at: float
) -> None:
    """It is on show whether or not that can be saved, so a failure is tried again later."""
    try:
        await _save(host, view, settles, may_post, at)
    except StorageError:
        host.unsaved.append(partial(_record, host, view, settles, may_post, at))


async def _save(host: Host, view: View, settles: Notice | None, may_post: bool, at: float) -> None:
    async with host.change(at=at) as change:
        match = await change.matches.get(view.match_id)
        match.views = [*(v for v in match.views if v.place != view.place), view]
        if match.status == "live" and match.deadline is None:
            clocks.start(match, change.clock_time(match))
            change.matches.save_clock(match)
        if may_post and match.stranded and not match.paused and view is match.home:
            match.stranded = False
            change.matches.save(match)
        wrong = view.kind == CHANNEL and is_wrong(host, match, view)
        change.views.save(replace(view, correct_at=change.now if wrong else None))
        if settles:
            change.outbox.clear_through(settles)


def is_wrong(host: Host, match: Match, view: View) -> bool:
    """Whether a view of the match as it stands says something untrue of its clock."""
    face = clocks.face(match, host.now(), host.outages)
    error = abs((face.deadline or 0) - (view.deadline or 0))
    return view.version == match.version and (face.paused != view.paused or error > TOLERANCE)


async def look_again(host: Host, match_id: int, seconds: float | None) -> None:
    """Put off the correction of a match's board, or with None give it up."""
    async with host.change() as change:
        change.views.correct_at(match_id, seconds and change.now + seconds)


async def invited(host: Host, match: Match, message_id: int) -> None:
    """A challenge has been posted in its channel."""
    async with host.change() as change:
        change.outbox.clear_kind(notices.match_lane(match.id), "invitation")
        change.matches.shown(match, message_id)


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
