"""/resign, /undo and /draw."""

from bot.host import offers, play
from bot.host.notices import Update
from bot.store.matches import Match
from bot.ui import boards, wording
from bot.ui.post import Button, Post, Style, action_id
from bot.ui.registry import action, command
from bot.ui.request import Request


@command("resign")
async def resign(request: Request) -> None:
    match, say = await request.live_match(), request.say
    play.playing_seat(match, request.user_id)
    buttons = [
        Button(say("button-resign"), action_id("resign", match.id), Style.danger),
        Button(say("button-keep-playing"), action_id("dismiss")),
    ]
    await request.tell(Post(say("resign-sure", title=wording.title(say, match)), rows=[buttons]))


@action("resign")
async def confirm_resign(request: Request, match_id: int) -> None:
    match = await request.match(match_id)
    update = await play.resign(request.host, match.id, request.user_id)
    await boards.show(request, update, leaving=Post(request.say("resigned")))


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
    result = await offers.propose(request.host, await request.live_match(), request.user_id, kind)
    if isinstance(result, Update):
        await boards.show(request, result)
    else:
        await request.publish(_offer(request, result))


def _offer(request: Request, match: Match) -> Post:
    say, waiting = request.aloud, offers.undecided(match)
    text = say(
        f"offer-{match.offer}",
        player=wording.bold(wording.seat_name(say, match.seats[match.offered_by or 0])),
        others=wording.listed(say, [wording.mention(say, seat) for seat in waiting]),
    )
    offer = action_id("answer", match.id, match.version, match.offer, match.offered_by)
    buttons = [
        Button(say("button-accept"), action_id(offer, 1), Style.success),
        Button(say("button-decline"), action_id(offer, 0)),
    ]
    pings = [seat.user_id or 0 for seat in waiting if seat.person.pings == "channel"]
    return Post(text, rows=[buttons], pings=pings)


@action("answer")
async def answer(
    request: Request, match_id: int, version: int, kind: str, asker: int, agrees: int
) -> None:
    match, say = await request.match(match_id, version), request.aloud
    result = await offers.answer(request.host, match, request.user_id, (kind, asker), bool(agrees))
    if isinstance(result, Update):
        await boards.show(request, result, leaving=Post(say("offer-agreed", kind=kind)))
    elif agrees:
        await request.replace(_offer(request, result))
    else:
        name = wording.bold(wording.member_name(say, request.member))
        await request.replace(say("offer-declined", kind=kind, player=name))
