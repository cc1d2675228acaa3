"""A position as the page gets it: its picture, its cells, and the steps that may be taken.

The page knows no rules. It walks the steps of `choices`, and reports the move that they spell.
"""

from collections.abc import Hashable

from bot.host.positions import Position
from bot.locales import Words, errors
from bot.store.rows.matches import Match
from bot.text import narration, phrases
from bot.text.markup import PLAIN
from bot.web import messages
from bot.web.pictures import image
from bot.web.site import Site
from games import notation
from games.protocol import PASS, Game, IllegalMove, RulesError, State
from render import Look, Picture, parts


async def board(
    site: Site, match: Match, position: Position, which: Hashable, say: Words, theme: str
) -> messages.Board:
    picture = await site.pictures.board(match, position, which, say, theme)
    state, names = position.state, phrases.seat_names(say, match)
    happened = [event for event in narration.news(position) if event.kind != "resume"]
    return {
        **frame(
            match.rules, state, picture, Look(say, theme), match.status == "aborted" and not which
        ),
        "version": match.version,
        "told": narration.events(say, match.game, happened, names, PLAIN),
        "score": narration.score(say, match.game, state, names, PLAIN),
    }


def frame(
    game: Game, state: State, picture: Picture, look: Look, aborted: bool = False
) -> messages.Frame:
    geometry, labels = picture.geometry, parts.cell_labels(game, state, look)
    assert geometry is not None
    return {
        **image(picture),
        "turn": None if aborted else state.to_move,
        "scores": state.scores,
        "standings": parts.standings(state, look, aborted),
        "width": geometry.width,
        "height": geometry.height,
        "pitch": geometry.pitch,
        "cells": [(cell, x, y, labels[cell]) for cell, (x, y) in geometry.centres.items()],
    }


def choices(state: State, draft: str | None = None) -> messages.Offer:
    """With a draft, the ways to go on from that first play."""
    if state.fated:
        return {"choices": [], "pass": None}
    if draft:
        moves, done, stop = state.follow_ups(draft), len(notation.steps(draft)), f"{draft},{PASS}"
    else:
        moves, done, stop = [*state.legal_moves(), *[PASS] * state.may_pass], 0, PASS
    offered = [_choice(state, move, done) for move in moves if move != stop]
    return {"choices": offered, "pass": stop if stop in moves else None}


def _choice(state: State, move: str, done: int) -> messages.Step:
    steps = notation.steps(move)[done:]
    choice: messages.Step = {"move": move, "steps": steps}
    if len(steps) > 2:  # a chain, in which each step does something
        touched = (cell for event in state.preview(move).events for cell in event.cells)
        choice["hits"] = [cell for cell in touched if cell not in steps]
    return choice


def why_not(say: Words, state: State, touches: str) -> messages.Said:
    """What the rules have against some touches, which the page could only ignore."""
    *before, play = touches.split(",")
    tries = [touches]
    if play in state.grid.cells:  # a piece that cannot be chosen: whatever holds for every move
        tries = [",".join([*before, f"{play} {to}"]) for to in state.grid.neighbours[play]]
    reasons = {_against(say, state, each) for each in tries}
    return {"said": (len(reasons) == 1 and reasons.pop()) or say("web-not-selectable")}


def _against(say: Words, state: State, move: str) -> str | None:
    try:
        state.apply(move)
    except IllegalMove as error:
        return say(f"illegal-{error.code}", **errors.named(say, error.facts))
    except RulesError:  # its sentence is about typing
        pass
    return None
