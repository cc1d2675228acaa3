"""The words above a board: what happened, the score, and whose turn it is or who won."""

from collections.abc import Sequence

from bot.host.core import Position
from bot.locales import Words
from bot.store.matches import Match, Seat
from bot.ui import wording
from bot.ui.post import MAX_CONTENT
from games.protocol import Event, State
from render import Name


def labels(say: Words, game: str, names: Sequence[Name]) -> list[str]:
    """What to call each seat. Players with one name, such as two computers, get their side too."""
    shown = [wording.bold(name) for name in names]
    return [
        f"{label} ({wording.side(say, game, seat)})" if shown.count(label) > 1 else label
        for seat, label in enumerate(shown)
    ]


def events(say: Words, game: str, happened: Sequence[Event], names: Sequence[Name]) -> list[str]:
    """One sentence for each event, in order."""
    sentences, players = [], labels(say, game, names)
    for event in happened:
        cells = [f"`{cell}`" for cell in event.cells] or [""]
        sentence = say(
            f"event-{event.kind}",
            player="" if event.seat is None else players[event.seat],
            source=cells[0],
            cell=cells[-1],
            cells=wording.listed(say, cells),
            path=" → ".join(cells),
            count=len(event.cells),
            **event.facts,
        )
        sentences.append(sentence)
    return sentences


def fitted(head: Sequence[str], middle: Sequence[str], tail: Sequence[str]) -> str:
    """One message. If it would be too long, the oldest lines of the middle give way."""
    for skipped in range(len(middle) + 1):
        text = "\n".join([*head, *(["…"] if skipped else []), *middle[skipped:], *tail])
        if len(text) <= MAX_CONTENT:
            break
    return text


def score(say: Words, game: str, state: State, names: Sequence[Name]) -> str:
    return " · ".join(
        say("score", player=wording.bold(name), side=wording.side(say, game, seat), score=points)
        for seat, (name, points) in enumerate(zip(names, state.scores, strict=True))
    )


def tell(
    say: Words, match: Match, position: Position, now: float, pinged: Sequence[Seat]
) -> tuple[str, str]:
    """The whole text, and the part of it that will still be true after the next move."""
    names = [wording.seat_name(say, seat) for seat in match.seats]
    happened = [event for event in position.events if event.kind != "start"]
    head, tail = [], [score(say, match.game, position.state, names)]
    if len(happened) < len(position.events):
        players = wording.listed(say, [wording.mention(say, seat) for seat in match.seats])
        head.append(say("start", title=wording.title(say, match), players=players))
        head.append(wording.terms(say, match.options, match.clock, match.rated))
    told = events(say, match.game, happened, names)
    recap = fitted(head, told, tail)
    if seat := match.on_turn:
        tail.append(_turn(say, match, seat, now))
        if seat.user_id and not seat.moves:
            tail.append(f"-# {say(f'tip-{match.game}')}")
    else:
        tail += _result(say, match, labels(say, match.game, names))
    unmentioned = [s for s in pinged if not any(f"<@{s.user_id}>" in line for line in head + tail)]
    if unmentioned:
        tail.append(" ".join(wording.mention(say, seat) for seat in unmentioned))
    text = fitted(head, told, tail)
    return text, recap if match.on_turn else text


def _turn(say: Words, match: Match, seat: Seat, now: float) -> str:
    player, side = wording.mention(say, seat), wording.side(say, match.game, seat.number)
    if seat.computer:
        return say("turn-computer", player=player)
    sentences = [say("turn", player=player, side=side)]
    if match.running_since and match.running_since > now:
        sentences.append(say("turn-away", until=wording.timestamp(match.running_since, "f")))
    if match.deadline:
        sentences.append(say("turn-deadline", deadline=wording.timestamp(match.deadline)))
    return " ".join(sentences)


def _result(say: Words, match: Match, players: Sequence[str]) -> list[str]:
    reason = say(f"reason-{match.reason}")
    if match.status == "aborted":
        return [say("result-aborted", reason=reason)]
    winners = [
        wording.mention(say, seat) if seat.user_id else players[seat.number]
        for seat in match.seats
        if seat.rank == 1
    ]
    key = "result-draw" if len(winners) == len(match.seats) else "result-win"
    lines = [say(key, players=wording.listed(say, winners), count=len(winners), reason=reason)]
    if len(match.seats) > 2 or any(seat.rating_after for seat in match.seats):
        for seat in sorted(match.seats, key=lambda seat: seat.rank or 0):
            name = players[seat.number]
            lines.append(say("result-place", place=seat.rank, player=name) + rating_change(seat))
    return lines


def rating_change(seat: Seat) -> str:
    if seat.rating_before is None or seat.rating_after is None:
        return ""
    after, before = round(seat.rating_after), round(seat.rating_before)
    return f" · {after} ({after - before:+})"
