"""Records of the games played here, and records that people upload."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.host.core import Host, Refusal
from bot.host.durations import DAY
from bot.store.matches import Match, Seat
from games import record
from games.record import Record

MOST_UPLOADED_LINES = 5000
UPLOAD_LIFE, UPLOADS_KEPT = DAY, 5
_KEPT_HEADER_LENGTH = 100


def player_header(seat: int) -> str:
    return f"player{seat + 1}"


async def of_match(host: Host, match: Match) -> Record:
    headers = {player_header(seat.number): _name(seat) for seat in match.seats}
    headers["date"] = datetime.fromtimestamp(match.created_at, UTC).date().isoformat()
    headers["clock"] = match.clock
    if match.status == "over":
        headers["ranks"] = " ".join(str(seat.rank) for seat in match.seats)
    elif match.status == "aborted":
        headers["result"] = "aborted"
    return Record(match.rules, match.options, await host.read.matches.log(match), headers)


def _name(seat: Seat) -> str:
    if seat.computer:
        return f"computer ({seat.computer})"
    return seat.member.name if seat.member else "?"


async def keep_upload(host: Host, user_id: int, data: bytes) -> int:
    """Check a record and keep it for a day. Raises RecordError at its first bad line."""
    text = await host.workers.quick(partial(_cleaned, data))
    if text is None:
        raise Refusal("upload-too-long", limit=MOST_UPLOADED_LINES)
    async with host.change() as change:
        until = change.now + UPLOAD_LIFE
        return await change.housekeeping.keep_upload(user_id, text, until, UPLOADS_KEPT)


def _cleaned(data: bytes) -> str | None:
    given = record.read(data)
    if len(given.lines) > MOST_UPLOADED_LINES:
        return None
    keys = [key for key in map(player_header, range(given.game.seats)) if key in given.headers]
    names = {key: given.headers[key][:_KEPT_HEADER_LENGTH] for key in keys}
    return replace(given, lines=[line for line, _ in given.steps()], headers=names).text()


async def upload(host: Host, upload_id: int, user_id: int) -> Record:
    text = await host.read.housekeeping.upload(upload_id, user_id)
    if text is None:
        raise Refusal("upload-expired")
    return record.parse(text)
