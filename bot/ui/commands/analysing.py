"""Explore's Analyse button, and Play from here."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

import render
from bot.host.matches import challenges, notices
from bot.host.refusal import Refusal
from bot.host.study import analysis, exploring
from bot.host.study.exploring import Variation
from bot.runtime.rate_limits import ANALYSES, TAPS
from bot.store.rows.people import Member
from bot.text import analysis as wording
from bot.text import phrases
from bot.ui.commands.exploring import recall, show, variation_action
from bot.ui.commands.replays import names_and_title
from bot.ui.framework import apologies, venue
from bot.ui.framework.post import Button, Chooser, Menu, Option, Post, Row, Style, action_id
from bot.ui.framework.registry import action
from bot.ui.framework.request import Request
from games.ai import LEVELS

THIRD_SEAT = "medium"  # the level that joins two friends at TriHex


@action("analyse", ANALYSES)
@action("analyse-upload", ANALYSES)
async def analyse(request: Request, variation_id: int) -> None:
    await request.show(await _analysis(request, await recall(request, variation_id)))


@action("try-best", ANALYSES)
@action("try-best-upload", ANALYSES)
async def try_best(request: Request, variation_id: int, move: str) -> None:
    """Play one of the best turns, and go on analysing if there is anything left to."""
    tried, host, actor = await recall(request, variation_id), request.host, request.actor
    found = await exploring.explore(host, actor, tried.game, tried.seq, [*tried.moves, move])
    if found.position.state.outcome or found.position.state.fated:
        await show(request, tried.game, tried.seq, found.moves)
        return
    number = await exploring.note(host, actor, tried.game, tried.seq, found.moves)
    await request.show(
        await _analysis(request, Variation(number, tried.game, tried.seq, found.moves))
    )


async def _analysis(request: Request, tried: Variation) -> Post:
    say, game, rules = request.say, tried.game, tried.game.rules
    found = await analysis.analyse(
        request.host, request.actor, game, tried.seq, tried.moves, request.user_id
    )
    (names, title), state = names_and_title(say, game), found.position.state
    text = [say("analysis-heading", title=title, step=tried.seq)]
    text += [f"`{phrases.variation(say, tried.moves)[-600:]}`"] if tried.moves else []
    text.append(wording.chances(say, rules.name, found.lines[0]))
    text.append(say("analysis-best", side=phrases.side(say, rules.name, state.turn)))
    best = []
    for number, line in enumerate(found.lines, 1):
        worth = wording.verdict(say, line, state.turn)
        text.append(f"{number}. **{worth}** · `{phrases.variation(say, line.turns)[:300]}`")
        target = variation_action("try-best", game, tried.id, line.turns[0])
        best.append(Button(f"{number}. {phrases.move(say, line.turns[0])}", target))
    text += [f"-# {say(note)}" for note in [f"explore-note-{rules.name}"] if note in say]
    marks = render.Marks(ranked=tuple(line.turns[0] for line in found.lines))
    board = partial(render.board, rules, state, request.look, names=names, marks=marks)
    play = variation_action("from-here", game, tried.id, state.turn)
    ways = [
        Button(say("button-explore"), variation_action("try", game, tried.id, "", "")),
        Button(say("button-play-from"), play, Style.success),
    ]
    picture = await request.app.renderer.draw(board)
    return Post("\n".join(text), pictures={rules.name: picture}, rows=[best, ways])


@action("from-here", TAPS)
@action("from-here-upload", TAPS)
async def choose_opponent(request: Request, variation_id: int, seat: int) -> None:
    say, tried = request.say, await recall(request, variation_id)
    game = tried.game
    opening = await analysis.opening(
        request.host, request.actor, game, tried.seq, tried.moves, seat, computer=False
    )
    state, side = opening.position.state, partial(phrases.side, say, game.rules.name)
    computer, friend = (
        variation_action(n, game, tried.id, seat) for n in ("versus", "with-friend")
    )
    levels = [Option(say(f"choice-computer-{name}"), action_id(computer, name)) for name in LEVELS]
    rows: list[Row] = [Menu(say("menu-computer"), levels)]
    if not request.in_dm:
        rows.append(Chooser(say("menu-friend"), friend, "person"))
    sides = [
        Button(
            say("button-take-side", side=side(n)), variation_action("from-here", game, tried.id, n)
        )
        for n in state.playing
        if n != seat
    ]
    rows.append(
        [*sides, Button(say("button-back"), variation_action("try", game, tried.id, "", ""))]
    )
    names, title = names_and_title(say, game)
    picture = await request.app.renderer.board(game.rules, opening.position, names, request.look)
    text = say("play-from", title=title, side=side(seat), turn=side(state.turn))
    text += f"\n{phrases.terms(say, opening.options, request.server.clock, rated=False)}"
    if not request.in_dm:
        text += f"\n-# {say('play-from-public')}"
    if len(state.playing) > 2 and not request.in_dm:
        text += f"\n-# {say('play-from-third')}"
    await request.show(Post(text, pictures={game.rules.name: picture}, rows=rows))


@action("versus")
@action("versus-upload")
async def against_computer(request: Request, variation_id: int, seat: int, level: str) -> None:
    await _start(request, await recall(request, variation_id), seat, [], level)


@action("with-friend")
@action("with-friend-upload")
async def against_friend(request: Request, variation_id: int, seat: int, user_id: int) -> None:
    tried = await recall(request, variation_id)
    level = THIRD_SEAT if tried.game.rules.seats > 2 else None
    await _start(request, tried, seat, [_chosen(request, user_id)], level)


async def _start(
    request: Request, tried: Variation, seat: int, invited: Sequence[Member], level: str | None
) -> None:
    host, actor = request.host, request.actor
    opening = await analysis.opening(
        host, actor, tried.game, tried.seq, tried.moves, seat, bool(level)
    )
    place, terms = await venue.enter(request), opening.terms(request.server.clock)
    made = await challenges.challenge(host, actor, place, terms, invited=invited, computer=level)
    key = "play-from-asked" if invited else "play-from-begun"
    await request.show(apologies.pointer(request, notices.match_of(made), key))


def _chosen(request: Request, user_id: int) -> Member:
    """Discord sends whoever is chosen in a menu along with the choice."""
    resolved = cast(dict[str, Any], request.interaction.data).get("resolved", {})
    user, member = (resolved.get(kind, {}).get(str(user_id)) for kind in ("users", "members"))
    if not (user and member):
        raise Refusal("not-in-server")
    if user.get("bot"):
        raise Refusal("bot-opponent")
    name = member.get("nick") or user.get("global_name") or user["username"]
    return Member(
        user_id=user_id, guild_id=request.actor.guild_id, name=name, username=user["username"]
    )
