"""Game records: read them as people save them, write them cleanly, replay them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from games import abstract_play, notation, referee
from games.catalog import GAMES, VERSIONS
from games.encoding import decode
from games.protocol import Game, Options, RulesError, State

MAX_BYTES = 1_000_000
VERSION_HEADER = "rules-version"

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

    def steps(self) -> Iterator[tuple[str, State]]:
        """Each line in canonical form, and the position after it."""
        state = self.game.start(self.options)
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
    headers: dict[str, tuple[int, str]] = {}
    body: dict[int, str] = {}
    for number, line in _meaningful_lines(text):
        if not (header := _HEADER.fullmatch(line)):
            body[number] = line
            continue
        key, value = notation.plain(header[1]), header[2].strip()
        if body:
            raise RecordError(number, RulesError("record-late-header"))
        if key in headers and _keyword(headers[key][1]) != _keyword(value) and _affects_play(key):
            raise RecordError(number, RulesError("record-repeated-header", header=key))
        headers[key] = number, value
    start = _without_moves(headers)
    with _rounds_checked(by_round=False):
        rounds = abstract_play.from_table(start.game, body)
        if rounds is None:
            return replace(start, lines=list(body.values()), line_numbers=list(body))
        lines = abstract_play.lines(start.game, rounds)
    return _with_moves(start, lines)


def _parse_json(text: str) -> Record:
    try:
        imported = abstract_play.from_json(text)
    except RulesError as error:
        raise RecordError(1, error) from None
    start = _without_moves({key: (1, value) for key, value in imported.headers.items()})
    with _rounds_checked(by_round=True):
        lines = abstract_play.lines(start.game, imported.rounds)
    return _with_moves(replace(start, by_round=True), lines)


@contextmanager
def _rounds_checked(by_round: bool) -> Iterator[None]:
    try:
        yield
    except abstract_play.RoundError as error:
        raise RecordError(error.number, RulesError("record-bad-round"), by_round) from None


def _without_moves(headers: dict[str, tuple[int, str]]) -> Record:
    game = _take_game(headers)
    options = _take_options(game, headers)
    return Record(game, options, [], {key: value for key, (_, value) in headers.items()})


def _with_moves(start: Record, lines: Sequence[tuple[int, str]]) -> Record:
    return replace(start, lines=[text for _, text in lines], line_numbers=[n for n, _ in lines])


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
