"""/resign, /undo and /draw."""

from bot.host.matches import actions, offers, play
from bot.host.matches.notices import Update
from bot.text import phrases
from bot.ui.delivery import replies
from bot.ui.framework import lookups
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import offer


@command("resign", in_dms=True)
async def resign(request: Request) -> None:
    await ask_to_resign(request, (await lookups.live(request, "give-up")).id)


@action("give-up")
async def ask_to_resign(request: Request, match_id: int) -> None:
    match, say = await lookups.numbered(request, match_id), request.say
    actions.require(match, request.user_id, "resign")
    buttons = [
        Button(say("button-resign"), action_id("resign", match.id), Style.danger),
        Button(say("button-keep-playing"), action_id("dismiss")),
    ]
    await request.show(Post(say("resign-sure", title=phrases.title(say, match)), rows=[buttons]))


@action("resign")
async def confirm_resign(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    update = await play.resign(request.host, request.actor, match, replying=True)
    await replies.show(request, update, leaving=Post(request.say("resigned")))


@action("dismiss")
async def dismiss(request: Request) -> None:
    await request.replace(request.say("dismissed"))


@command("undo", in_dms=True)
async def undo(request: Request) -> None:
    await propose(request, "undo", (await lookups.live(request, "propose:undo")).id)


@command("draw", in_dms=True)
async def draw(request: Request) -> None:
    await propose(request, "draw", (await lookups.live(request, "propose:draw")).id)


@action("propose")
async def propose(request: Request, kind: str, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    result = await offers.propose(
        request.host, request.actor, match, "undo" if kind == "undo" else "draw", replying=True
    )
    if isinstance(result, Update):
        await replies.show(request, result)
    else:
        await replies.show_offer(request, result)


@action("answer")
async def answer(
    request: Request, match_id: int, version: int, kind: str, asker: int, agrees: int
) -> None:
    match, say = await lookups.numbered(request, match_id), request.aloud
    if (match.offer, match.offered_by, match.offer_version) != (kind, asker, version):
        await request.replace(offer.closed(say, match, kind, asker, "overtaken"))
        return
    seat = actions.seat_for(match, request.user_id, "answer")
    result = await offers.answer(
        request.host, request.actor, match, (kind, asker), bool(agrees), replying=True
    )
    if isinstance(result, Update):
        await replies.show(request, result, offer.closed(say, match, kind, asker, "agreed"))
    elif agrees:
        await request.replace(await offer.post(request.host, say, result))
    else:
        why = "withdrawn" if seat.number == asker else "declined"
        await request.replace(offer.closed(say, match, kind, asker, why, seat.number))
