"""What entrants do."""

from bot.host.competitions.tournaments import entries, sheet
from bot.text import phrases
from bot.ui.commands.tournaments.shared import TOURNAMENT, WHICH, ask_to_confirm, find
from bot.ui.framework import lookups, markup
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments import signups


@command("join", parent=TOURNAMENT, complete=WHICH)
async def join(request: Request, tournament: str | None = None) -> None:
    await press_join(request, (await find(request, tournament)).id)


@action("join")
async def press_join(request: Request, tournament_id: int) -> None:
    chosen, say = await find(request, tournament_id), request.say
    how = await entries.join(request.host, request.actor, chosen.id)
    lines = [say("entered", how=how, name=signups.name(chosen))]
    if chosen.status == "signup" and chosen.check_in != "none":
        lines.append(say("entered-check-in", state=chosen.check_in))
    await request.tell(" ".join(lines))


@action("check-in")
async def check_in(request: Request, tournament_id: int) -> None:
    chosen = await find(request, tournament_id)
    await entries.check_in(request.host, request.actor, chosen.id)
    await request.tell(request.say("checked-in"))


@command("leave", parent=TOURNAMENT, complete=WHICH)
async def leave(request: Request, tournament: str | None = None) -> None:
    await press_leave(request, (await find(request, tournament)).id)


@action("leave")
async def press_leave(request: Request, tournament_id: int) -> None:
    chosen = await find(request, tournament_id)
    entrants = (await sheet.load(request.host, request.actor, chosen.id)).entrants
    playing = any((each.user_id, each.status) == (request.user_id, "in") for each in entrants)
    if chosen.status == "running" and playing:
        question = request.say("leave-sure", name=signups.name(chosen))
        await ask_to_confirm(request, question, action_id("withdraw", chosen.id))
    else:
        await withdraw(request, chosen.id)


@action("withdraw")
async def withdraw(request: Request, tournament_id: int) -> None:
    chosen = await find(request, tournament_id)
    await entries.leave(request.host, request.actor, chosen.id)
    await request.show(Post(request.say("left", name=signups.name(chosen))))


@action("claim")
async def claim(request: Request, match_id: int) -> None:
    await entries.claim(request.host, request.actor, await lookups.numbered(request, match_id))
    player = markup.bold(
        phrases.member_name(request.aloud, request.member_for(request.interaction.user))
    )
    await request.replace(request.aloud("claimed", player=player))
