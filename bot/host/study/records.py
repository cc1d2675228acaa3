"""Records of the games played here, and records that people upload."""

import asyncio
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.host.actor import Actor, Viewer
from bot.host.core import Host
from bot.host.matches import actions, visibility
from bot.host.operations import operation
from bot.host.positions import Position, position_after
from bot.host.refusal import Refusal
from bot.host.timing.durations import DAY
from bot.store.database import Store
from bot.store.rows.matches import GUEST, Match, Seat
from bot.store.rows.people import Member
from games import record, referee
from games.ai import LEVELS
from games.ai.review import is_move
from games.protocol import Game
from games.record import Record

MOST_UPLOADED_LINES = 5000
UPLOAD_LIFE, UPLOADS_KEPT = DAY, 5
_KEPT_HEADER_LENGTH = 100
_ZIP_ENTRY = 80  # bytes that each file adds to the archive's index
_FORMER, _EMPTY = "Former player", "Empty seat"  # a record is in no language


@dataclass(frozen=True)
class Upload:
    """A kept record. It has what exploring needs of a match, by the same names."""

    id: int
    user_id: int
    record: Record

    @property
    def rules(self) -> Game:
        return self.record.game

    @property
    def seq(self) -> int:
        return len(self.record.lines)


def player_header(seat: int) -> str:
    return f"player{seat + 1}"


def username_header(seat: int) -> str:
    return f"username{seat + 1}"


def shown_after(record: Record, done: int) -> Position:
    """The position after so many lines. The last also tells an ending that only a header holds."""
    position = position_after(replace(record, lines=record.lines[:done]))
    if done < len(record.lines):
        return position
    closed = record.closed(position.state)
    return Position(closed, (*position.events, *closed.events[len(position.state.events) :]))


async def require_visible(host: Host, viewer: Viewer, game: Match | Upload) -> None:
    """An upload is for its owner alone."""
    if isinstance(game, Match):
        await visibility.require(host, viewer, game)
    elif not (isinstance(viewer, Actor) and viewer.user_id == game.user_id):
        raise Refusal("upload-expired")


def require_finished(game: Match | Upload, user_id: int | None) -> None:
    """For anything in which the computer gives its opinion."""
    if isinstance(game, Match):
        actions.require(game, user_id, "review")
    elif not any(map(is_move, game.record.lines)):
        raise Refusal("review-empty")


@operation
async def read(host: Host, viewer: Viewer, game: Match | Upload) -> Record:
    await require_visible(host, viewer, game)
    return game.record if isinstance(game, Upload) else await of_match(host.read, game)


@operation
async def archive(host: Host, actor: Actor, most_bytes: int) -> tuple[bytes, int, bool]:
    """One's own games, the newest first, as a ZIP file of records.

    A server's games stay in it, so only a DM gets every server's. Returns the file, how many it
    holds, and whether that is all of them.
    """
    data, count, whole = BytesIO(), 0, True
    with ZipFile(data, "w", ZIP_DEFLATED) as zipped:
        for number in await host.read.matches.played_by(actor.user_id):
            if not (whole := data.tell() + _ZIP_ENTRY * count < most_bytes):
                break
            match = await host.read.matches.get(number)
            if await visibility.may_see(host, actor, match):
                text = (await of_match(host.read, match)).text()
                await asyncio.to_thread(zipped.writestr, f"{match.game}-{match.id}.txt", text)
                count += 1
    return data.getvalue(), count, whole


async def of_match(store: Store, match: Match) -> Record:
    headers = {player_header(seat.number): _name(seat) for seat in match.seats}
    for seat in match.seats:  # for a picture to fall back on, if it cannot draw the name
        if seat.member and not (seat.member.name.isascii() or match.pooled):
            headers[username_header(seat.number)] = seat.member.username
    headers["date"] = datetime.fromtimestamp(match.created_at, UTC).date().isoformat()
    headers["clock"] = match.clock
    if match.status == "over":
        headers["ranks"] = " ".join(str(seat.rank) for seat in match.seats)
    elif match.status == "aborted":
        headers[record.RESULT_HEADER] = referee.ABORTED
    return Record(match.rules, match.options, await store.matches.log(match), headers)


def _name(seat: Seat) -> str:
    if seat.computer:
        return _computer(seat.computer)
    if seat.member and seat.guild_id == GUEST:
        return f"{seat.member.name} (guest)"
    return seat.member.name if seat.member else _EMPTY if seat.came == "empty" else _FORMER


def _computer(level: str) -> str:
    return f"computer ({level})"


def seat_named(record: Record, number: int) -> Seat | None:
    """Who sat in a seat, as far as a record's headers say."""
    name = record.headers.get(player_header(number))
    if level := next((level for level in LEVELS if name == _computer(level)), None):
        return Seat(computer=level)
    if name in (_FORMER, _EMPTY, "?"):
        return Seat(came="empty" if name == _EMPTY else None)
    username = record.headers.get(username_header(number), "")
    return (
        Seat(member=Member(user_id=0, guild_id=0, name=name, username=username)) if name else None
    )


@operation
async def keep_upload(host: Host, actor: Actor, data: bytes) -> int:
    """Check a record and keep it for a day. Raises RecordError at its first bad line."""
    text = await host.workers.quick(partial(_cleaned, data))
    if text is None:
        raise Refusal("upload-too-long", limit=MOST_UPLOADED_LINES)
    async with host.change(actor) as change:
        until = change.now + UPLOAD_LIFE
        return await change.uploads.keep(actor.user_id, text, until, UPLOADS_KEPT)


def _cleaned(data: bytes) -> str | None:
    given = record.read(data)
    if len(given.lines) > MOST_UPLOADED_LINES:
        return None
    seats = range(given.game.seats)
    wanted = (*map(player_header, seats), *map(username_header, seats))
    keys = [key for key in wanted if key in given.headers]
    headers = {key: given.headers[key][:_KEPT_HEADER_LENGTH] for key in keys}
    lines, over = [], False
    for line, state in given.steps():
        lines.append(line)
        over = bool(state.outcome)
    if given.ending and not over:
        headers[record.RESULT_HEADER] = given.ending
    return replace(given, lines=lines, headers=headers).text()


@operation
async def opened(host: Host, actor: Actor, upload_id: int) -> Upload:
    if (text := await host.read.uploads.text(upload_id, actor.user_id)) is None:
        raise Refusal("upload-expired")
    return Upload(upload_id, actor.user_id, record.parse(text))
