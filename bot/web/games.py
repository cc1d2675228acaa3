"""A game as the page gets it: what anyone may see, and what only its player may."""

from contextlib import suppress

from bot.host.core import Host, Refusal
from bot.host.matches import agenda, offers, plans
from bot.host.people import sign_ins
from bot.host.timing import clocks
from bot.locales import Words
from bot.store.rows.matches import LogEntry, Match
from bot.text import effects, narration, phrases
from bot.text.markup import PLAIN
from bot.web.boards import Json
from bot.web.visits import Visit
from games import referee

_DECLARATIONS = (referee.RESIGN, referee.TIMEOUT, referee.DRAW)


async def public(host: Host, match: Match, say: Words) -> Json:
    clock = clocks.face(match, host.now(), host.outages)
    notes = [say("clock-paused", why=clock.paused)] if clock.paused else []
    if match.offer:
        asker = phrases.seat_name(say, match.seats[match.offered_by or 0]).display
        turns = narration.undone(say, match, await offers.at_stake(host.read, match), PLAIN)
        notes.append(" ".join([say(f"offer-{match.offer}", player=asker), " · ".join(turns)]))
    if match.on_turn:
        state, names = (await host.position(match)).state, phrases.seat_names(say, match)
        notes += effects.cautions(say, match.game, state, names, PLAIN)
    return {
        "version": match.version,
        "live": match.status == "live",
        "turn": match.turn,
        "seats": [
            {
                "name": phrases.seat_name(say, seat).display,
                "side": phrases.side(say, match.game, seat.number),
                "bank": seat.bank and round(seat.bank, 1),
                "computer": bool(seat.computer),
            }
            for seat in match.seats
        ],
        "deadline": None if clock.paused else match.deadline,
        "awayUntil": clock.away_until and match.running_since,
        "status": _status(say, match),
        "notes": notes,
        "log": [_logged(say, line) for line in await host.read.matches.entries(match)],
    }


def _status(say: Words, match: Match) -> list[str]:
    if match.status == "live" and match.on_turn is None:  # nobody is, before the first board
        return [say("clock-paused", why=match.paused)]
    if (seat := match.on_turn) is None:
        return narration.result(say, match, PLAIN)
    player = phrases.seat_name(say, seat).display
    return [say("turn-computer" if seat.computer else "web-waiting-for", player=player)]


def _logged(say: Words, line: LogEntry) -> tuple[str, int | None]:
    word = line.text.removeprefix("! ").partition(" ")[0]
    if line.text.startswith("!"):
        return say("web-log-chance"), None
    if word in _DECLARATIONS:
        return say("web-log-declared", kind=word), None
    return phrases.move(say, line.text), line.seat


def about(match: Match, say: Words, theme: str) -> Json:
    """What never changes."""
    note = f"explore-note-{match.game}"
    return {
        "game": match.game,
        "title": phrases.title(say, match),
        "terms": phrases.terms(say, match.options, match.clock, match.rated),
        "theme": theme,
        "exploreNote": say(note) if note in say else None,
    }


async def private(visit: Visit, match: Match) -> Json:
    host, say, user_id = visit.host, visit.say, visit.player(match)
    seat = match.seat_of(user_id)
    assert seat is not None and visit.person is not None
    computers = any(other.computer and other.active for other in match.seats)
    waiting = [m.id for m in await agenda.waiting(host, user_id)]
    watch = None
    with suppress(Refusal):
        watch = f"{visit.site.url}/{await sign_ins.watch_path(host, match)}"
    return {
        "seat": seat.number,
        "playing": seat.active,
        "unmoved": seat.active and not seat.moves,
        "confirm": visit.person.confirm,
        "offer": match.offer and [match.offer, match.offered_by],
        "mustAnswer": agenda.asks(match, user_id),
        "mayDraw": match.rules.draws and not computers,
        "mayUndo": not match.rated and seat.moves > 0,
        "mayPlan": seat.active and plans.allowed(match),
        "plans": [
            {"id": plan.id, "moves": plan.moves, "text": phrases.variation(say, plan.moves)}
            for plan in await plans.of(host, match, user_id)
        ],
        "rematch": await _rematch(host, match, user_id),
        "next": next((number for number in waiting if number != match.id), None),
        "watch": watch,
    }


async def _rematch(host: Host, match: Match, user_id: int) -> Json | None:
    if match.status == "live" or match.in_competition:
        return None
    if (asked := await host.read.matches.rematch_of(match.id)) is None:
        return {"state": "possible"}
    if asked.status != "open":
        return {"state": "started", "id": asked.id}
    seat = asked.seat_of(user_id)
    return {"state": "asked" if seat and seat.accepted else "offered"}


def listed(say: Words, match: Match, user_id: int) -> Json:
    others = [phrases.seat_name(say, s).display for s in match.seats if s.user_id != user_id]
    return {
        "id": match.id,
        "game": match.game,
        "title": phrases.title(say, match),
        "against": say("web-against", players=phrases.listed(say, others)),
        "mine": agenda.waits_for(match, user_id),
        "deadline": match.deadline,
    }
