"""The audit of what the channels show, and of how soon people were answered."""

from collections.abc import Iterable, Iterator

from benchmarks.chaos.games import Game
from benchmarks.chaos.timeline import PRESSURES, Timeline
from tests.support.loopback import Loopback, Message
from tests.support.routes import ACK_LIMIT


def misplaced(game: Game, discord: Loopback) -> Iterator[str]:
    for channel_id in game.places:
        where = f" in seat {game.channels.index(channel_id)}'s channel" * (len(game.places) > 1)
        yield from (case + where for case in _misplaced(game, game.boards(discord, channel_id)))


def _misplaced(game: Game, boards: list[tuple[int, Message]]) -> Iterator[str]:
    newest = [n for n, (version, _) in enumerate(boards) if version == game.version]
    if not newest:
        yield f"{game}: its last board, {game.version}, was never shown"
        return
    message = boards[newest[-1]][1]
    if not (message.buttons and message.attachments):
        yield f"{game}: its last board has lost its buttons or its picture"
    for version, later in boards[newest[-1] + 1 :]:
        if later.buttons or later.attachments or "your move" in later.text:
            yield f"{game}: board {version} stands below board {game.version}"


def stragglers(game: Game, discord: Loopback) -> int:
    """In how many channels an older board landed last, even if since stripped to its news."""
    last = (board for place in game.places for board in game.boards(discord, place)[-1:])
    return sum(version < game.version for version, _ in last)


def old_boards(games: Iterable[Game], discord: Loopback) -> tuple[int, int]:
    """How many still have buttons, and how many there are."""
    old = [
        message
        for game in games
        for channel_id in game.places
        for version, message in game.boards(discord, channel_id)
        if version < game.version
    ]
    return sum(bool(message.buttons) for message in old), len(old)


def late_acknowledgements(discord: Loopback, timeline: Timeline, until: float) -> Iterator[str]:
    """Those with no excuse. A slow upload or a rate limit is none, since the bot can defer."""
    for sent in discord.interactions.values():
        window = discord.guild_of(sent.channel_id), sent.sent_at, sent.sent_at + ACK_LIMIT
        if sent.acknowledged.done() or window[2] > until or not timeline.clear(*window):
            continue
        faults = set(timeline.faults(*window))
        if faults <= {"slow uploads", *PRESSURES}:
            when = f"after {sent.ack_seconds:.1f} s" if sent.ack_seconds else "never"
            yield f"{when} ({', '.join(sorted(faults)) or 'no fault'})"
