"""A game in sentences: what happened, the score, and whose turn it is or who won."""

from collections.abc import Sequence

from bot.host.competitions import ratings
from bot.host.positions import Position
from bot.host.timing.clocks import Face
from bot.locales import Words
from bot.store.rows.matches import LogEntry, Match, Seat
from bot.text import phrases
from bot.text.markup import Markup
from games.ai.review import TurningPoint
from games.protocol import Event, State
from render import Name


def labels(say: Words, game: str, names: Sequence[Name], markup: Markup) -> list[str]:
    """What to call each seat. Players with one name, such as two computers, get their side too."""
    shown = [markup.name(name.display) for name in names]
    return [
        f"{label} ({phrases.side(say, game, seat)})" if shown.count(label) > 1 else label
        for seat, label in enumerate(shown)
    ]


def events(
    say: Words, game: str, happened: Sequence[Event], names: Sequence[Name], markup: Markup
) -> list[str]:
    """One sentence for each event, in order."""
    sentences, players = [], labels(say, game, names, markup)
    for event in happened:
        cells = [markup.code(cell) for cell in event.cells] or [""]
        sentence = say(
            f"event-{event.kind}",
            player="" if event.seat is None else players[event.seat],
            source=cells[0],
            cell=cells[-1],
            cells=phrases.listed(say, cells),
            path=" → ".join(cells),
            count=len(event.cells),
            strong=markup.strong[0],
            end=markup.strong[1],
            **event.facts,
        )
        sentences.append(sentence)
    return sentences


def news(position: Position) -> list[Event]:
    """What a board has to tell. An agreed draw is left to the result, which says it."""
    return [event for event in position.events if event.kind not in ("start", "draw")]


def score(
    say: Words,
    game: str,
    state: State,
    names: Sequence[Name],
    markup: Markup,
    addressing: Sequence[Seat] = (),
) -> str:
    players = [markup.name(name.display) for name in names]
    for seat in addressing:
        players[seat.number] = markup.address(seat.user_id or 0, names[seat.number].display)
    scores = " · ".join(
        say("score", player=player, side=phrases.side(say, game, n), score=own)
        for n, (player, own) in enumerate(zip(players, state.scores, strict=True))
    )
    key = f"scores-{game}-{state.counting}".rstrip("-")
    return say(key, scores=scores) if key in say else scores


def undone(say: Words, match: Match, entries: Sequence[LogEntry], markup: Markup) -> list[str]:
    """Each turn that an undo would erase, with whatever followed by itself."""
    players = labels(say, match.game, phrases.seat_names(say, match), markup)
    return [
        say(
            "undone-turn",
            player=players[entry.seat],
            move=markup.code(phrases.move(say, entry.text)),
        )
        if entry.seat is not None
        else say("undone-chance" if entry.text.startswith("!") else "undone-pass")
        for entry in entries
    ]


def offer_closed(
    say: Words, match: Match, markup: Markup, kind: str, asker: int, why: str, by: int | None
) -> str:
    """An agreement is not told here, since the board that follows tells it."""
    player, other = (
        markup.name(phrases.seat_name(say, match.seats[n]).display) for n in (asker, by or 0)
    )
    made = say("offer-was", kind=kind, player=player)
    fate = "" if why == "agreed" else say("offer-closed", why=why, player=other)
    return f"{made} {fate}".strip()


def turn(say: Words, match: Match, seat: Seat, clock: Face, markup: Markup) -> str:
    player, side = (
        phrases.addressed(say, match, seat, markup),
        phrases.side(say, match.game, seat.number),
    )
    if seat.computer:
        return say("turn-computer", player=player)
    key = "turn" if seat.guild_id == match.guild_id else "turn-elsewhere"
    sentences = [say(key, player=player, side=side)]
    if clock.paused:
        sentences.append(say("clock-paused", why=clock.paused))
    if clock.away_until:
        sentences.append(say("turn-away", until=markup.moment(clock.away_until, False)))
    if clock.deadline:
        sentences.append(say("turn-deadline", deadline=markup.moment(clock.deadline, True)))
    return " ".join(sentences)


def result(say: Words, match: Match, markup: Markup) -> list[str]:
    reason = say(f"reason-{match.reason}")
    players = labels(say, match.game, phrases.seat_names(say, match), markup)
    if match.status == "aborted":
        if match.ended_by is not None:
            reason = say("reason-never-moved-by", player=players[match.ended_by])
        return [say("result-aborted", reason=reason)]
    winners = [
        phrases.addressed(say, match, seat, markup) if seat.user_id else players[seat.number]
        for seat in match.seats
        if seat.rank == 1
    ]
    key = "result-draw" if len(winners) == len(match.seats) else "result-win"
    lines = [say(key, players=phrases.listed(say, winners), count=len(winners), reason=reason)]
    if len(match.seats) > 2 or any(seat.rating_after for seat in match.seats):
        for seat in sorted(match.seats, key=lambda seat: seat.rank or 0):
            place, name = markup.code(str(seat.rank)), players[seat.number]
            lines.append(say("result-place", place=place, player=name) + rating_change(seat))
    if match.rated and match.ended_by is not None:
        lines.append(_discounted(say, match, players[match.ended_by]))
    return lines


def _discounted(say: Words, match: Match, player: str) -> str:
    """Why a rated game that was barely played counted for less, or for nothing."""
    if not any(seat.rating_after for seat in match.seats):
        return say("rating-not-counted", moves=ratings.REAL_MOVES)
    if len(match.seats) == 2:
        return say("rating-loss-only", moves=ratings.REAL_MOVES)
    return say("rating-partly-counted", player=player, moves=ratings.REAL_MOVES)


def own_result(say: Words, match: Match, user_id: int) -> str:
    seat = match.seat_of(user_id)
    assert seat is not None
    if seat.rank and len(match.seats) > 2:
        return say("history-place", place=seat.rank) + rating_change(seat)
    shared = sum(other.rank == 1 for other in match.seats) > 1
    told = say("history-result", rank=seat.rank or match.status, shared=int(shared))
    return told + rating_change(seat)


def rating_change(seat: Seat) -> str:
    if seat.rating_before is None or seat.rating_after is None:
        return ""
    after, before = round(seat.rating_after), round(seat.rating_before)
    return f" · {after} ({after - before:+})"


def turning_point(
    say: Words, match: Match, number: int, point: TurningPoint, markup: Markup
) -> str:
    return review_point(say, match.game, phrases.seat_names(say, match), number, point, markup)


def review_point(
    say: Words, game: str, names: Sequence[Name], number: int, point: TurningPoint, markup: Markup
) -> str:
    return say(
        "review-point-proved" if point.proved else "review-point",
        number=number,
        step=point.index + 1,
        player=labels(say, game, names, markup)[point.seat],
        played=markup.code(phrases.move(say, point.played)),
        better=markup.code(phrases.move(say, point.better)),
        before=round(100 * point.before),
        after=round(100 * point.after),
        strong=markup.strong[0],
        end=markup.strong[1],
    )
