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


# By game, then by a match's number and version: there may be more than the host keeps positions of.
_KNOWN: WeakKeyDictionary[Host, dict[str, dict[tuple[int, int], _Live]]] = WeakKeyDictionary()


async def require_unlike_live(
    host: Host,
    viewer: Viewer,
    game: Match | Upload,
    *,
    shown: State | None = None,
    passed: Sequence[State] = (),
    lenient: bool = False,
) -> None:
    """`shown` is the position to be searched, and `passed` are others that the answer is about.

    With `lenient`, even one's own game may share an opening with them.
    """
    rules, asker = game.rules, viewer.user_id if isinstance(viewer, Actor) else None
    players = {seat.user_id for seat in game.people} if isinstance(game, Match) else None
    own = {asker} if asker else players or set()
    grid = (shown or passed[0]).grid
    for_shown: list[_Live] = []
    for_passed: list[_Live] = []
    for match, live in await _live_games(host, rules):
        people = {seat.user_id for seat in match.people}
        suspect = not lenient and (players is None or people & {*players, asker})
        if live.grid is grid and match.seq >= (_COMMON_START if suspect else _OPENING):
            for_passed.append(live)
        if live.grid is grid and people & own:
            for_shown.append(live._replace(reach=live.reach + _ONE_TURN))
    checks = [(state, for_passed) for state in passed if for_passed]
    if shown and (for_shown or for_passed):
        checks.append((shown, for_shown + for_passed))
    if not checks:
        return
    if await asyncio.to_thread(_any_near, rules, checks):
        raise Refusal("like-live-game")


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


def _any_near(rules: Game, checks: Sequence[tuple[State, Sequence[_Live]]]) -> bool:
    for state, games in checks:
        size = likeness.marks(rules, state).bit_count()
        if close := [live for live in games if abs(live.marks.bit_count() - size) <= live.reach]:
            for marks in likeness.disguises(rules, state):
                if any(likeness.distance(marks, live.marks) <= live.reach for live in close):
                    return True
    return False
