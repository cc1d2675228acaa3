"""What a ladder tells its channel. Notices name rungs and seats, so /forget reaches them."""

from collections.abc import Sequence
from typing import Any

from bot.host import notices
from bot.host.core import Change
from bot.store.rows.ladders import Ladder, Rung


def announce(change: Change, ladder: Ladder, topic: str, **facts: Any) -> None:
    notices.owe(change, f"ladder:{ladder.id}", "ladder", ladder.id, topic=topic, **facts)


def warn(change: Change, ladder: Ladder, rungs: Sequence[Rung]) -> None:
    """Of players who are idle for one reason. The channel names all, and pings those who wish."""
    if rungs:
        pings = [rung.id for rung in rungs if rung.person.pings == "channel"]
        announce(change, ladder, "idle", rungs=[rung.id for rung in rungs], pings=pings)
    for rung in rungs:
        if rung.person.pings in ("dm", "digest"):
            lane = notices.user_lane(rung.user_id)
            notices.owe(change, lane, "ladder-dm", ladder.id, topic="idle", rungs=[rung.id])
