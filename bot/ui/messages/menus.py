"""Fitting a position's plays into a message's five rows, so that most take one choice.

Where they do not all fit, the first menu leads to any by its first step. The others are shortcuts.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil

from bot.locales import Words
from bot.text import effects, phrases
from bot.ui.framework.post import MENU_LENGTH, MOST_ROWS, Menu, Option
from games.notation import is_cell
from games.picker import Path, Play, Stage

_STRIKES, _ALL = "strikes", "all"
_NEARLY = 0.8  # of a word's plays. A menu is not spent on the few that are left


@dataclass(frozen=True)
class _Entry:
    path: Path
    label: str
    detail: str = ""


@dataclass
class Offer:
    rows: list[Menu] = field(default_factory=list)
    cells: set[str] = field(default_factory=set)  # all that the rows name
    more: str | None = None  # the board's row from which the rest goes on, if there is a rest


@dataclass(frozen=True)
class Menus:
    say: Words
    game: str
    stage: Stage
    goto: Callable[[Path], str]
    shortcuts: bool = True  # a menu for one kind of play would give a lesson's answer away

    def offer(self, plays: Sequence[Play], room: int, from_row: str = "") -> Offer:
        plays = sorted(plays, key=lambda play: _order(play.path))
        if not self.shortcuts and _length(plays) == 1:
            return self._filled([(self._section(_ALL), list(map(self._whole, plays)))])
        if plays and not is_cell(self._next(plays[0])):
            return self._by_word(plays, room)
        plays = [play for play in plays if self._next(play) >= from_row] or plays
        if _length(plays) <= room:
            return self._filled([(self._heading(), list(map(self._whole, plays)))])
        return self._by_cell(plays, room)

    def _next(self, play: Play) -> str:
        return play.path[len(self.stage.path)]

    def _heading(self) -> str:
        last = self.stage.open_play[-1:]
        return _word(self.say, last[0]) if last and not is_cell(last[0]) else self._section(_ALL)

    def _section(self, name: str) -> str:
        return self.say(f"menu-{name}")

    def _whole(self, play: Play) -> _Entry:
        own = play.move.rpartition(",")[2]
        effect = effects.of(self.say, self.game, play)
        return _Entry(play.path, phrases.move(self.say, own), effect)

    def _by_word(self, plays: Sequence[Play], room: int) -> Offer:
        groups = {w: [p for p in plays if self._next(p) == w] for w in self.stage.options}
        sections = [self._opened(word, group) for word, group in groups.items() if group]
        steps = [_Entry((*self.stage.path, w), f"{_word(self.say, w)}…") for w in groups]
        if not self.shortcuts and any(len(entries) == 1 for _, entries in sections):
            return self._filled([(self._section("words"), steps)])
        if sum(_length(entries) for _, entries in sections) <= room:
            return self._filled(sections)
        fewest = min(sections, key=lambda section: len(section[1]))
        if len(steps) + len(fewest[1]) <= MENU_LENGTH:
            sections.remove(fewest)
            steps += fewest[1]
        shown, room = [(self._section("words"), steps)], room - 1
        for heading, entries in sections:
            if (length := ceil(_NEARLY * len(entries) / MENU_LENGTH)) <= room:
                room -= length
                shown.append((heading, entries[: length * MENU_LENGTH]))
        return self._filled(shown)

    def _opened(self, word: str, plays: Sequence[Play]) -> tuple[str, list[_Entry]]:
        return _word(self.say, word), list(map(self._whole, plays))

    def _by_cell(self, plays: Sequence[Play], room: int) -> Offer:
        """Every next cell, and beside them the kinds of play of which there are few enough."""
        firsts = {self._next(play): play for play in plays}
        if len(plays[0].path) == len(self.stage.path) + 1:
            heading, steps = self._heading(), list(map(self._whole, plays))
        else:
            heading = self._section("pieces")
            steps = [_Entry((*self.stage.path, cell), f"{cell}…") for cell in firsts]
        if _length(steps) > room:
            more = list(firsts)[min(room, MOST_ROWS - 1) * MENU_LENGTH][0]
            offer = self._filled([(heading, [s for s in steps if s.path[-1] < more])])
            offer.more = more
            return offer
        kinds: dict[str, list[Play]] = {}
        for play in plays if self.shortcuts else ():
            kinds.setdefault(_STRIKES if play.events[1:] else play.events[0].kind, []).append(play)
        sections, room = [(heading, steps)], room - _length(steps)
        for kind in sorted(kinds, key=lambda kind: (kind != _STRIKES, len(kinds[kind]))):
            if _length(kinds[kind]) <= room:
                room -= _length(kinds[kind])
                sections.append((self._section(kind), list(map(self._whole, kinds[kind]))))
        return self._filled(sections)

    def _filled(self, sections: Sequence[tuple[str, Sequence[_Entry]]]) -> Offer:
        offer, done = Offer(), len(self.stage.path)
        for heading, entries in sections:
            parts = _parts(entries)
            for part in parts:
                first, last = (
                    next(filter(is_cell, e.path[done:]), "") for e in (part[0], part[-1])
                )
                span = f" · {first} – {last}"
                options = [Option(e.label, self.goto(e.path), e.detail) for e in part]
                offer.rows.append(Menu(heading + span * (len(parts) > 1), options))
            offer.cells |= {step for e in entries for step in e.path[done:] if is_cell(step)}
        return offer


def _word(say: Words, word: str) -> str:
    sign = f"sign-{word}"
    return f"{say(sign) if sign in say else ''} {say(f'word-{word}')}".strip()


def _order(path: Path) -> list[tuple[str, int]]:
    return [(step[0], int(step[1:])) if is_cell(step) else (step, 0) for step in path]


def _length(entries: Sequence[object]) -> int:
    """In menus."""
    return -(-len(entries) // MENU_LENGTH)


def _parts(entries: Sequence[_Entry]) -> list[Sequence[_Entry]]:
    """The fewest menus that hold them, evenly filled."""
    count = _length(entries)
    cuts = [len(entries) * n // (count or 1) for n in range(count + 1)]
    return [entries[start:end] for start, end in pairwise(cuts)]
