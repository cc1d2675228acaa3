"""The computer gives no help in a live game between people.

It goes by the board and not by the moves, so it holds for a position that was uploaded, explored to
in another order, mirrored, recoloured or slightly changed.
"""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from bot.host.actor import Actor, Viewer
from bot.host.core import Host
from bot.host.refusal import Refusal
from bot.host.study.records import Upload
from bot.store.rows.matches import Match
from games import likeness
from games.hexgrid import Grid
from games.protocol import Game, State

_OPENING = 10  # steps. Two strangers' games that are alike after so many are taken for the same
_COMMON_START = 4  # steps that a game just begun may well share with an unrelated one
_NEAR = 4  # a board is near a game if it differs by 1 in this many of what that game has changed
_ONE_TURN = 2  # and by this much more, for someone who plays in it


class _Live(NamedTuple):
    grid: Grid
    marks: likeness.Marks
    reach: int


class _Watched(NamedTuple):
    """The live games that a position is compared with."""

    always: list[_Live]
    usually: list[_Live]
    closely: list[_Live]  # for the very position that is asked about


# By game, then by a match's number and version: there may be more than the host keeps positions of.
_KNOWN: WeakKeyDictionary[Host, dict[str, dict[tuple[int, int], _Live]]] = WeakKeyDictionary()


async def require_unlike_live(
    host: Host, viewer: Viewer, game: Match | Upload, shown: State, passed: Sequence[State] = ()
) -> None:
    """`shown` is the position to be searched, and `passed` are those that have just led to it."""
    watched = await _watched(host, viewer, game, shown.grid)
    checks = [(shown, watched.closely), *((state, watched.usually) for state in passed)]
    if await _near(game.rules, checks):
        raise Refusal("like-live-game")


async def require_fair_hint(host: Host, actor: Actor, match: Match, state: State) -> None:
    """Even one's own game between people may share its opening with one against the computer."""
    if await _near(match.rules, [(state, (await _watched(host, actor, match, state.grid)).always)]):
        raise Refusal("like-live-game")


async def like_live(
    host: Host, viewer: Viewer, game: Match | Upload, states: Sequence[State]
) -> set[int]:
    """The indexes of those that the computer may say nothing of."""
    watched = await _watched(host, viewer, game, states[0].grid)
    checks = [(state, watched.usually) for state in states[:-1]]
    return await _near(game.rules, [*checks, (states[-1], watched.closely)])


async def _watched(host: Host, viewer: Viewer, game: Match | Upload, grid: Grid) -> _Watched:
    asker = viewer.user_id if isinstance(viewer, Actor) else None
    players = {seat.user_id for seat in game.people} if isinstance(game, Match) else None
    own, found = {asker} if asker else players or set(), _Watched([], [], [])
    for match, live in await _live_games(host, game.rules):
        if live.grid is not grid:
            continue
        people, begun = {seat.user_id for seat in match.people}, match.seq >= _COMMON_START
        if match.seq >= _OPENING:
            found.always.append(live)
        if match.seq >= _OPENING or (begun and (players is None or people & {*players, asker})):
            found.usually.append(live)
            found.closely.append(live)
        elif begun:
            found.closely.append(live._replace(reach=0))
        if people & own:
            found.closely.append(live._replace(reach=live.reach + _ONE_TURN))
    return found


async def _live_games(host: Host, rules: Game) -> list[tuple[Match, _Live]]:
    known = _KNOWN.setdefault(host, {}).get(rules.name, {})
    found, matches = {}, await host.read.matches.unfinished_between_people(rules.name)
    for match in matches:
        if not (live := known.get((match.id, match.version))):
            live = await asyncio.to_thread(_live, match, (await host.position(match)).state)
        found[match.id, match.version] = live
    _KNOWN[host][rules.name] = found
    return list(zip(matches, found.values(), strict=True))


def _live(match: Match, state: State) -> _Live:
    marks, start = (
        likeness.marks(match.rules, s) for s in (state, match.rules.start(match.options))
    )
    changed = min(likeness.distance(marks, start), marks.bit_count())
    return _Live(state.grid, marks, changed // _NEAR)


async def _near(rules: Game, checks: Sequence[tuple[State, Sequence[_Live]]]) -> set[int]:
    def is_near(state: State, games: Sequence[_Live]) -> bool:
        size = likeness.marks(rules, state).bit_count()
        close = [live for live in games if abs(live.marks.bit_count() - size) <= live.reach]
        boards = likeness.disguises(rules, state) if close else ()
        return any(likeness.distance(b, live.marks) <= live.reach for b in boards for live in close)

    near = (n for n, (state, games) in enumerate(checks) if games and is_near(state, games))
    return await asyncio.to_thread(set[int], near)
