"""/resign, /undo and /draw."""

from bot.host import offers, play
from bot.host.notices import Update
from bot.text import phrases
from bot.ui.delivery import replies
from bot.ui.framework import lookups, markup
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import offer


@command("resign")
async def resign(request: Request) -> None:
    match, say = await lookups.live(request), request.say
    play.playing_seat(match, request.user_id)
    buttons = [
        Button(say("button-resign"), action_id("resign", match.id), Style.danger),
        Button(say("button-keep-playing"), action_id("dismiss")),
    ]
    await request.tell(Post(say("resign-sure", title=phrases.title(say, match)), rows=[buttons]))


@action("resign")
async def confirm_resign(request: Request, match_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    update = await play.resign(request.host, match.id, request.user_id, replying=True)
    await replies.show(request, update, leaving=Post(request.say("resigned")))


@action("dismiss")
async def dismiss(request: Request) -> None:
    await request.replace(request.say("dismissed"))


@command("undo")
async def undo(request: Request) -> None:
    await _propose(request, "undo")


@command("draw")
async def draw(request: Request) -> None:
    await _propose(request, "draw")


async def _propose(request: Request, kind: offers.Kind) -> None:
    match = await lookups.live(request)
    result = await offers.propose(request.host, match, request.user_id, kind, replying=True)
    if isinstance(result, Update):
        await replies.show(request, result)
    else:
        await replies.show_offer(request, result)


@action("answer")
async def answer(
    request: Request, match_id: int, version: int, kind: str, asker: int, agrees: int
) -> None:
    match, say = await lookups.numbered(request, match_id, version), request.aloud
    result = await offers.answer(
        request.host, match, request.user_id, (kind, asker), bool(agrees), replying=True
    )
    if isinstance(result, Update):
        await replies.show(request, result, leaving=Post(say("offer-agreed", kind=kind)))
    elif agrees:
        await request.replace(offer.post(say, result))
    else:
        name = markup.bold(phrases.member_name(say, request.member))
        await request.replace(say("offer-declined", kind=kind, player=name))
