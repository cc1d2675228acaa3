"""Empties one lane of the outbox, in order. No failure holds up any other lane."""

import logging
from collections.abc import Awaitable, Callable

from bot.store.link import StorageError
from bot.store.outbox import Notice
from bot.ui.delivery import matches, threads, tournaments
from bot.ui.request import App
from bot.ui.transport import Barred, Gone, Later

log = logging.getLogger(__name__)

FIRST_DELAY, LONGEST_DELAY = 5, 600

_DELIVERIES: dict[str, Callable[[App, Notice], Awaitable[None]]] = {
    "board": matches.board,
    "nudge": matches.nudge,
    "dm": matches.direct_message,
    "challenge": matches.challenge,
    "thread": threads.make,
    "bulletin": tournaments.bulletin,
    "signup": tournaments.signup,
    "blocked": tournaments.blocked,
}


async def empty_lane(app: App, lane: str) -> None:
    host = app.host
    while (first := await host.read.outbox.lane(lane, limit=1)) and first[0].due_at <= host.now():
        notice = first[0]
        retry_in = await _attempt(app, notice)
        async with host.change() as change:
            if retry_in is None:
                change.outbox.clear(notice)
            else:
                change.outbox.retry(notice, change.now + retry_in)


async def _attempt(app: App, notice: Notice) -> float | None:
    """Returns the seconds until the next attempt, if there is to be one."""
    try:
        await _DELIVERIES[notice.kind](app, notice)
    except Later as later:
        backoff = min(LONGEST_DELAY, FIRST_DELAY << min(notice.attempts, 10))
        if later.seconds is None:
            log.warning("A %s for %s waits %d s: %s", notice.kind, notice.lane, backoff, later)
        return backoff if later.seconds is None else later.seconds
    except (Gone, Barred) as error:
        log.info("Dropped a %s for %s: %s", notice.kind, notice.lane, error)
    except StorageError:
        raise
    except Exception:
        log.exception("Dropped a %s for %s that could not be sent", notice.kind, notice.lane)
    return None
