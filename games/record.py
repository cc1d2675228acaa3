"""Game records: read them as people save them, write them cleanly, replay them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import takewhile

from games import notation, referee
from games.abstract_play import download, table, turns
from games.catalog import GAMES, VERSIONS
from games.encoding import decode
from games.protocol import Event, Game, Options, RulesError, State

MAX_BYTES = 1_000_000
VERSION_HEADER, RESULT_HEADER = "rules-version", "result"

_HEADER = re.compile(r"([^\W\d_][\w .-]{0,60}?)\s{0,20}[:：](.*)")
_JSON = re.compile(r"""[\s\ufeff]*+(?:(?:`{1,3}|~~~)\w*+\s*+)?(?=\{|\[\s*+\{)""")
_FENCE = re.compile(r"(?:```|~~~)[\w+-]*")


class RecordError(ValueError):
    """A record that is wrong at `line`, counted from 1. One in JSON is counted `by_round`."""

    def __init__(self, line: int, cause: RulesError, by_round: bool = False) -> None:
        super().__init__(line, cause)
        self.line, self.cause, self.by_round = line, cause, by_round


@dataclass(frozen=True)
class Record:
    game: Game
    options: Options
    lines: Sequence[str]
    headers: Mapping[str, str] = field(default_factory=dict)  # those that do not affect play
    line_numbers: Sequence[int] = field(default=(), compare=False)  # in the file it was read from
    by_round: bool = field(default=False, compare=False)  # those are its rounds

    def steps(self, start: State | None = None) -> Iterator[tuple[str, State]]:
        """Each line in canonical form, and the position after it."""
        state = start or self.game.start(self.options)
        for index, text in enumerate(self.lines):
            try:
                line, state = referee.apply_line(self.game, state, text)
            except RulesError as error:
                number = self.line_numbers[index] if self.line_numbers else index + 1
                raise RecordError(number, error, self.by_round) from None
            yield line, state

    def replay(self) -> State:
        """The last position."""
        last = self.game.start(self.options)
        for _, state in self.steps():
            last = state
        return last

    @property
    def ending(self) -> str | None:
        """How its `result` header says that the game ended, where no line could say it."""
        result = _keyword(self.headers.get(RESULT_HEADER, ""))
        return result if result in referee.unwritten_endings(self.game) else None

    def closed(self, last: State) -> State:
        """The last position as it is shown: with that ending, unless the lines ended the game."""
        if last.outcome or not self.ending:
            return last
        if self.ending == referee.DRAW:
            drawn = last.drawn()
            return replace(drawn, events=(*last.events, *drawn.events))
        return replace(last, events=(*last.events, Event(self.ending)))

    def text(self) -> str:
        headers: dict[str, object] = {"game": self.game.name, **self.options}
        headers[VERSION_HEADER] = self.game.rules_version
        # A name must not be able to start a comment or a new line.
        headers |= {k: " ".join(v.replace("#", "＃").split()) for k, v in self.headers.items()}
        return "\n".join(
            [*(f"{key}: {value}" for key, value in headers.items()), "", *self.lines, ""]
        )


def read(data: bytes) -> Record:
    """Read the headers and gather the lines. Only `replay` and `steps` check the moves."""
    if len(data) > MAX_BYTES:
        raise RecordError(1, RulesError("record-too-big"))
    try:
        return parse(decode(data))
    except UnicodeError:
        raise RecordError(1, RulesError("record-not-text")) from None


def parse(text: str) -> Record:
    """As `read`, for what is text already."""
    if found := _JSON.match(text):
        return _parse_json(text[found.end() :].rstrip("`~ \t\r\n\x1a"))
    lines = list(_meaningful_lines(text))
    head = list(takewhile(lambda line: _HEADER.fullmatch(line[1]), lines))
    body = lines[len(head) :]
    heading = table.heading(body)
    names, rows = body[:heading], body[heading:]
    _require_no_header(rows)
    with _rounds_checked(by_round=False):
        if head and (listed := table.read(_first_game(head), names, rows)):
            start = _without_moves(_headers(head[:-1] if _ends_with_name(head, names) else head))
            return _with_moves(start, turns.played(start.game, listed))
    _require_no_header(body)
    return _with_moves(_without_moves(_headers(head)), turns.Played(body))


def _parse_json(text: str) -> Record:
    with _rounds_checked(by_round=True):
        try:
            found = download.read(text)
        except RulesError as error:
            raise RecordError(1, error) from None
        start = _without_moves({key: (1, value) for key, value in found.headers.items()})
        return _with_moves(replace(start, by_round=True), turns.played(start.game, found.turns))


@contextmanager
def _rounds_checked(by_round: bool) -> Iterator[None]:
    try:
        yield
    except turns.RoundError as error:
        raise RecordError(error.number, error.cause, by_round) from None


def _require_no_header(body: table.Lines) -> None:
    for number, line in body:
        if _HEADER.fullmatch(line):
            raise RecordError(number, RulesError("record-late-header"))


def _header(line: str) -> tuple[str, str]:
    key, value = re.split("[:：]", line, maxsplit=1)
    return notation.plain(key.rstrip()), value.strip()


def _headers(head: table.Lines) -> dict[str, tuple[int, str]]:
    headers: dict[str, tuple[int, str]] = {}
    for number, line in head:
        key, value = _header(line)
        if key in headers and _keyword(headers[key][1]) != _keyword(value) and _affects_play(key):
            raise RecordError(number, RulesError("record-repeated-header", header=key))
        headers[key] = number, value
    return headers


def _first_game(head: table.Lines) -> Game:
    """A later `game:` may be a player's name."""
    return _take_game(_headers([line for line in head if _header(line[1])[0] == "game"][:1]))


def _ends_with_name(head: table.Lines, names: table.Lines) -> bool:
    """Whether the last header above a table is really a player's name, such as `size: 7`."""
    if not any(_header(line)[0] == "game" for _, line in head[:-1]):
        return False
    (before, _), (number, line) = head[-2:]
    key, value = _header(line)
    if not names:
        return "\t" in value and _affects_play(key)  # both names, in one row
    if not table.lacks_a_name(names):
        return False
    with_headers, with_names = number == before + 1, names[0][0] == number + 1
    if with_headers == with_names and _affects_play(key):
        raise RecordError(number, RulesError("record-header-or-name"))
    return with_names and not with_headers


def _without_moves(headers: dict[str, tuple[int, str]]) -> Record:
    game = _take_game(headers)
    options = _take_options(game, headers)
    return Record(game, options, [], {key: value for key, (_, value) in headers.items()})


def _with_moves(start: Record, played: turns.Played) -> Record:
    return replace(
        start,
        lines=[text for _, text in played.lines],
        line_numbers=[number for number, _ in played.lines],
        headers={**start.headers, RESULT_HEADER: played.result} if played.result else start.headers,
    )


def _meaningful_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = raw.partition("#")[0].strip().strip("\ufeff\u200b\x1a")
        if not _FENCE.fullmatch(line) and (line := line.strip("`").strip()):
            yield number, line


def _keyword(value: str) -> str:
    return notation.plain(value).strip("\"'“”‘’ ")


def _affects_play(key: str) -> bool:
    options = {option.name for game in VERSIONS.values() for option in game.options}
    return key in {"game", VERSION_HEADER, *options}


def _take_game(headers: dict[str, tuple[int, str]]) -> Game:
    number, name = headers.pop("game", (1, ""))
    known = {str(v): game for (each, v), game in VERSIONS.items() if each == _keyword(name)}
    if not known:
        code = "record-unknown-game" if name else "record-no-game"
        raise RecordError(number, RulesError(code, games=", ".join(GAMES)))
    # Always 1, not the newest: a record must mean the same game in every release.
    number, version = headers.pop(VERSION_HEADER, (1, "1"))
    if _keyword(version) not in known:
        raise RecordError(number, RulesError("record-version", known=", ".join(known)))
    return known[_keyword(version)]


def _take_options(game: Game, headers: dict[str, tuple[int, str]]) -> Options:
    given: dict[str, str] = {}
    for option in (option for option in game.options if option.name in headers):
        number, value = headers.pop(option.name)
        given[option.name] = _keyword(value)
        try:
            game.complete(given)
        except RulesError as error:
            raise RecordError(number, error) from None
    return game.complete(given)
