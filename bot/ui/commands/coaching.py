"""/hint and /review."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

import render
from bot.host import computer, records
from bot.host.core import Refusal, position_after
from bot.ui import boards, story, wording
from bot.ui.commands.replays import chosen_match, suggest_games
from bot.ui.post import Button, Post, Style, action_id
from bot.ui.registry import action, command
from bot.ui.request import Request
from bot.ui.throttle import HEAVY, HINTS
from bot.ui.transport import DISCORD_TROUBLE
from render import Marks

BAR_LENGTH = 10


@command("hint", allowance=HINTS)
async def hint(request: Request) -> None:
    match, say = await request.live_match(), request.say
    move = await computer.hint(request.host, match, request.user_id)
    position = await request.host.position(await request.match(match.id, match.version))
    pictures = await boards.picture(
        request.app, match, position, request.look, say, Marks(suggestion=move)
    )
    target = action_id("confirm", match.id, match.version, move)
    button = Button(say("button-play-it"), target, Style.success)
    await request.tell(
        Post(say("hint", move=wording.move(say, move)), pictures=pictures, rows=[[button]])
    )


@command("review", complete={"number": suggest_games})
async def review(request: Request, number: int | None = None) -> None:
    await review_match(request, (await chosen_match(request, number)).id)


@action("review")
async def review_match(request: Request, match_id: int) -> None:
    match, say = await request.match(match_id), request.say
    if match.status == "live":
        raise Refusal("review-unfinished")
    if not any(seat.moves for seat in match.seats):
        raise Refusal("review-empty")
    request.spend(HEAVY)
    title = wording.title(say, match)

    async def report(share: float) -> None:
        bar = ("▰" * round(share * BAR_LENGTH)).ljust(BAR_LENGTH, "▱")
        with suppress(*DISCORD_TROUBLE):
            await request.tell(say("review-working", title=title, bar=bar))

    await report(0)
    record = await records.of_match(request.host, match)
    found = await computer.review(request.host, record, report)
    names = [wording.seat_name(say, seat) for seat in match.seats]
    chart = partial(render.chances_chart, match.rules, found.chances, request.look, names=names)
    places = [point.index for point in found.turning_points]
    pictures = {"chances": await request.app.studio.draw(partial(chart, turning_points=places))}
    lines = [say("review-heading", title=title)]
    for number, point in enumerate(found.turning_points, 1):
        before = replace(record, lines=record.lines[: point.index])
        state = (await asyncio.to_thread(position_after, before)).state
        marks = Marks(suggestion=point.better, played=point.played)
        board = partial(render.board, match.rules, state, request.look, names=names, events=())
        pictures[f"turning-point-{number}"] = await request.app.studio.draw(
            partial(board, marks=marks)
        )
        moves = {
            "step": point.index + 1,
            "played": wording.move(say, point.played),
            "better": wording.move(say, point.better),
        }
        chances = {"before": round(100 * point.before), "after": round(100 * point.after)}
        player = story.labels(say, match.game, names)[point.seat]
        lines.append(say("review-point", number=number, player=player, **moves, **chances))
    if not found.turning_points:
        lines.append(say("review-no-points"))
    await request.tell(Post("\n".join([*lines, f"-# {say('review-footer')}"]), pictures=pictures))
