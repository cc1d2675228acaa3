"""/plan: planned replies, which only their owner ever sees."""

import re

from bot.host.matches import actions, plans
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.ui.framework import lookups
from bot.ui.framework.post import Button, Post, Style, action_id, rows_of
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request

_ROOM = 190  # characters of each plan, so that the most that there can be fit one listing


@command("plan", in_dms=True)
async def plan(request: Request, line: str | None = None) -> None:
    number, line = lookups.number_in(line or "")
    match = await (lookups.numbered(request, number) if number else lookups.live(request))
    if not line:
        actions.require(match, request.user_id, "plan")
        await request.tell(await _listing(request, match))
    else:
        await save(request, match, [turn for turn in re.split("[;；\n]", line) if turn.strip()])


async def save(request: Request, match: Match, turns: list[str]) -> None:
    saved = await plans.save(request.host, request.actor, match, turns)
    match.planned = True
    await request.tell(await _listing(request, match, phrases.planned(request.say, match, saved)))


@action("unplan")
async def unplan(request: Request, match_id: int, plan_id: int) -> None:
    match = await lookups.numbered(request, match_id)
    await plans.delete(request.host, request.actor, match, plan_id or None)
    await request.show(await _listing(request, match))


async def _listing(request: Request, match: Match, heading: str = "") -> Post:
    say, found = request.say, await plans.of(request.host, request.actor, match)
    if not found:
        return Post(say("plan-none"))
    lines, buttons = [], []
    for number, each in enumerate(found, 1):
        text = phrases.variation(say, each.moves)
        lines.append(f"**{number}.** `{text[:_ROOM]}{'…' * (len(text) > _ROOM)}`")
        target = action_id("unplan", match.id, each.id)
        buttons.append(Button(say("button-delete-plan", number=number), target))
    if len(found) > 1:
        buttons.append(
            Button(say("button-delete-all"), action_id("unplan", match.id, 0), Style.danger)
        )
    return Post(heading or say("plan-heading"), "\n".join(lines), rows=rows_of(buttons))
