"""/hint and /review."""

from contextlib import suppress

import discord

from bot.host.study import computer
from bot.runtime import reviews
from bot.runtime.rate_limits import HEAVY, HINTS
from bot.store.rows.matches import Match
from bot.text import narration, phrases
from bot.ui.commands.replays import chosen_source, ending, game_at, names_and_title, suggest_games
from bot.ui.framework import lookups
from bot.ui.framework.errors import DISCORD_TROUBLE
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.picker import Actions
from render import Marks


@command("hint", in_dms=True)
async def hint(request: Request) -> None:
    await give_hint(request, (await lookups.latest(request, "hint")).id)


@action("hint")
async def give_hint(request: Request, match_id: int) -> None:
    request.spend(HINTS)
    match, say = await lookups.numbered(request, match_id), request.say
    move = await computer.hint(request.host, request.actor, match)
    position = await request.host.position(await lookups.numbered(request, match.id, match.version))
    names, marks = phrases.seat_names(say, match), Marks(suggestion=move)
    picture = await request.app.renderer.board(match.rules, position, names, request.look, marks)
    target = Actions.playing(match).play(position.state, move)
    button = Button(say("button-play-it"), target, Style.success)
    await request.tell(
        Post(say("hint", move=phrases.move(say, move)), pictures={"hint": picture}, rows=[[button]])
    )


@command("review", complete={"number": suggest_games}, in_dms=True)
async def review(
    request: Request, number: int | None = None, record: discord.Attachment | None = None
) -> None:
    await _review(request, await chosen_source(request, number, record))


@action("review")
async def review_match(request: Request, match_id: int) -> None:
    await _review(request, f"m{match_id}")


async def _review(request: Request, source: str) -> None:
    game, say = await game_at(request, source), request.say
    names, title = names_and_title(say, game)

    def pay() -> None:
        if isinstance(game, Match):  # an upload was counted as it came
            request.spend(HEAVY)

    async def report(share: float) -> None:
        bar = phrases.progress_bar(share)
        with suppress(*DISCORD_TROUBLE):
            await request.tell(say("review-working", title=title, bar=bar))

    found = await reviews.illustrated(
        request.host, request.actor, game, request.app.renderer, names, request.look, report, pay
    )
    lines = [say("review-heading", title=title), *ending(say, game)]
    pictures, buttons = {"chances": found.chart}, []
    for number, (point, picture) in enumerate(found.turning_points, 1):
        lines.append(narration.review_point(say, game.rules.name, names, number, point, DISCORD))
        pictures[f"turning-point-{number}"] = picture
        label = say("button-explore-point", number=number)
        buttons.append(Button(label, action_id("explore-from", source, point.index)))
    buttons = buttons or [Button(say("button-explore"), action_id("explore-from", source, 0))]
    lines += map(say, found.notes)
    lines.append(f"-# {say('review-footer')}")
    await request.tell(Post("\n".join(lines), pictures=pictures, rows=[buttons]))
