"""How a finished game moves its players, from the places that they hold as it ends."""

from itertools import combinations

from bot.host.competitions.ladders import idleness, news
from bot.host.core import Change
from bot.store.rows.ladders import Ladder, Rung
from bot.store.rows.matches import Match, Seat
from games import referee

_Player = tuple[Seat, Rung]


async def record(change: Change, match: Match) -> None:
    """Called as a ladder's game ends. An abort moves nobody, and counts against nobody."""
    ladder = await change.ladders.get(match.competition_id or 0)
    if match.status != "over" or ladder.closed:
        return
    found = [(seat, await change.ladders.rung(ladder, seat.user_id)) for seat in match.people]
    players = sorted(((seat, rung) for seat, rung in found if rung), key=lambda p: p[1].place)
    movers = [seat for seat in match.seats if seat.moves]
    played = len(movers) > 1 and any(seat.rank == 1 for seat in movers)
    forfeit = not played and not await _conceded(change, match, players)
    order, withheld = sorted(players, key=lambda player: player[0].rank or 0), None
    if forfeit:
        order, withheld = _after_forfeit(match, players)
    for seat, rung in players if played else ():
        _count(match, seat, rung)
    absent = [rung for seat, rung in players if _missed(change, match, seat, rung)]
    before = {rung.id: rung.place for _, rung in players}
    await _rearrange(change, ladder, [rung for _, rung in order])
    if withheld:
        news.announce(
            change, ladder, news.News(topic="withheld", match=match.id, seat=withheld.number)
        )
    elif order != players:
        moves = [[seat.number, before[rung.id], rung.place] for seat, rung in order]
        news.announce(
            change,
            ladder,
            news.News(topic="result", match=match.id, moves=moves, forfeit=forfeit),
        )
    news.warn(change, ladder, absent)


async def _conceded(change: Change, match: Match, players: list[_Player]) -> bool:
    """Whether someone resigned to a player below them, which must never keep their place."""
    log, seats = await change.matches.log(match), [seat for seat, _ in players]
    return any(
        referee.departure(referee.RESIGN, seat.number) in log and lower.rank == 1
        for seat, lower in combinations(seats, 2)
    )


def _count(match: Match, seat: Seat, rung: Rung) -> None:
    won = _won_alone(match, seat)
    rung.played += bool(seat.moves)
    rung.won += won
    rung.earned |= won


def _came(match: Match, seat: Seat) -> bool:
    """A challenger whose opponent never moved may have had no turn in which to show it."""
    return bool(seat.moves) or (seat.number == match.challenger and _won_alone(match, seat))


def _won_alone(match: Match, seat: Seat) -> bool:
    return [other.number for other in match.seats if other.rank == 1] == [seat.number]


def _after_forfeit(match: Match, players: list[_Player]) -> tuple[list[_Player], Seat | None]:
    """The new order, and any winner who stays put: each such climb takes a played win first."""
    for player in players[1:]:
        seat, rung = player
        if _won_alone(match, seat) and _came(match, seat):
            if not rung.earned:
                return players, seat
            rung.earned = False
            return [player, *(other for other in players if other is not player)], None
    return players, None


def _missed(change: Change, match: Match, seat: Seat, rung: Rung) -> bool:
    """Note whether someone came. Returns whether they are owed a warning."""
    if _came(match, seat):
        idleness.refresh(rung, change.now)
    elif seat.rank != 1 and rung.idle != "absent":
        idleness.mark_absent(rung, change.now)
        return True
    return False


async def _rearrange(change: Change, ladder: Ladder, order: list[Rung]) -> None:
    """Of two, the winner takes the loser's place and pushes them down. Three share theirs out."""
    places = sorted(rung.place for rung in order)
    if ladder.rules.seats > 2:
        for rung, place in zip(order, places, strict=True):
            rung.place = place
    for rung in order:
        await change.ladders.save(rung)
    if order and order[0].place != places[0]:
        change.ladders.lift(order[0], places[0])
        order[0].place, order[1].place = places[0], places[0] + 1
