"""Messages whose buttons stop meaning anything. Each is then owed an edit that says why."""

from dataclasses import dataclass, replace

from bot.host.actor import System
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.store.rows.matches import Match
from bot.store.rows.outbox import Notice
from bot.store.rows.posts import Posted, Topic


@dataclass(kw_only=True)
class Edit(Notice, kind="retire"):
    why: str = ""
    offer: str | None = None
    asker: int | None = None
    by: int | None = None  # the seat that closed the offer
    # The rest are those of the post.
    topic: Topic = "board"
    seat: int = 0
    channel: int = 0
    message: int = 0
    private: bool = False


@operation
async def note(host: Host, system: System, post: Posted) -> None:
    """A front end has sent a board or an invitation by DM, or word of an absence."""
    async with host.change(system) as change:
        match = await change.matches.get(post.match_id)
        current = post.topic != "board" or post.version == match.version
        current &= post.topic != "invitation" or match.status == "open"
        await keep(change, post, current and not match.seats[post.seat].vacant, Edit())


@operation
async def about(host: Host, system: System, match: Match, topic: Topic) -> list[Posted]:
    return await host.read.posts.about(match.id, topic)


async def keep(change: Change, post: Posted, holds: bool, edit: Edit) -> None:
    """A post takes the place of an earlier one. If it no longer `holds`, it is retired at once."""
    for earlier in await change.posts.about(post.match_id, post.topic):
        if earlier.slot == post.slot and earlier.message_id != post.message_id:
            await _owe(change, earlier, replace(edit, why="repeated"))
    if holds:
        change.posts.save(post)
    else:
        await _owe(change, post, replace(edit, why="overtaken"))


async def retire(change: Change, match_id: int, topic: Topic, edit: Edit) -> None:
    if found := await change.posts.about(match_id, topic):
        change.posts.remove(match_id, topic)
        for post in found:
            await _owe(change, post, edit)


async def close_offer(change: Change, match: Match, why: str, by: int | None = None) -> None:
    """The open offer, if there is one, stands no longer. The caller saves the match."""
    if match.offer:
        edit = Edit(offer=match.offer, asker=match.offered_by, why=why, by=by)
        await retire(change, match.id, "offer", edit)
    match.offer = match.offered_by = match.offer_version = None
    for seat in match.seats:
        seat.agrees = False


async def _owe(change: Change, post: Posted, edit: Edit) -> None:
    edit = replace(edit, topic=post.topic, seat=post.seat, private=post.private)
    edit.channel, edit.message = post.channel_id, post.message_id
    edit.lane, edit.subject = f"edits:{post.match_id}", post.match_id
    edit.guild_id = (await change.matches.get(post.match_id)).seats[post.seat].guild_id
    change.outbox.add(edit)
