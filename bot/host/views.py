"""Front ends report here what they have shown, and where."""

from bot.host import notices
from bot.host.core import Change, Host
from bot.store.matches import Match
from bot.store.outbox import Notice
from bot.store.views import View


async def shown(
    host: Host, view: View, settles: Notice | None = None, may_post: bool = False
) -> None:
    """A place now shows a match at `view.version`, so the notice `settles` is no longer owed.

    `may_post` says that the bot could also post there unasked.
    """
    async with host.change() as change:
        if settles:
            change.outbox.clear_through(settles)
        change.views.save(view)
        if may_post:
            match = await change.matches.get(view.match_id)
            match.stranded &= match.channel_id != view.address
            change.matches.save(match)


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
