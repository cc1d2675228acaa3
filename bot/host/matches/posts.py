"""Messages whose buttons stop meaning anything. Each is then owed an edit that says why."""

from typing import Any

from bot.host import notices
from bot.host.core import Change, Host
from bot.store.rows.matches import Match
from bot.store.rows.posts import Posted, Topic


async def note(host: Host, post: Posted, **facts: Any) -> None:
    """A front end has sent one. If it was overtaken on its way, it is retired with `facts`."""
    async with host.change() as change:
        for earlier in await change.posts.about(post.match_id, post.topic):
            if earlier.slot == post.slot and earlier.message_id != post.message_id:
                _owe_edit(change, earlier, {**facts, "why": "repeated"})
        if await _holds(change, post):
            change.posts.save(post)
        else:
            _owe_edit(change, post, {**facts, "why": "overtaken"})


async def _holds(change: Change, post: Posted) -> bool:
    match = await change.matches.get(post.match_id)
    if post.topic == "claim":
        table = await change.tournaments.pairing_of(match.id)
        return bool(table and table.claim_by)
    current = {"offer": match.offer_version, "board": match.version}.get(post.topic, post.version)
    return post.version == current and match.seats[post.seat].user_id is not None


async def retire(change: Change, match_id: int, topic: Topic, **facts: Any) -> None:
    if found := await change.posts.about(match_id, topic):
        change.posts.remove(match_id, topic)
        for post in found:
            _owe_edit(change, post, facts)


async def close_offer(change: Change, match: Match, why: str, by: int | None = None) -> None:
    """The open offer, if there is one, stands no longer. The caller saves the match."""
    if match.offer:
        facts = {"offer": match.offer, "asker": match.offered_by, "why": why, "by": by}
        await retire(change, match.id, "offer", **facts)
    match.offer = match.offered_by = match.offer_version = None
    for seat in match.seats:
        seat.agrees = False


def _owe_edit(change: Change, post: Posted, facts: dict[str, Any]) -> None:
    where = {"channel": post.channel_id, "message": post.message_id, "private": post.private}
    details = {"topic": post.topic, "seat": post.seat, **where, **facts}
    notices.owe(change, f"edits:{post.match_id}", "retire", post.match_id, **details)
