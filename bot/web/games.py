"""A game as the page gets it: what anyone may see, and what only its player may."""

from bot.host.actor import Actor
from bot.host.core import Host
from bot.host.matches import actions, agenda, lookup, plans
from bot.host.matches.lookup import Snapshot
from bot.host.timing import clocks
from bot.locales import Words
from bot.store.rows.matches import GUEST, LogEntry, Match, Seat
from bot.text import effects, narration, phrases
from bot.text.markup import PLAIN
from bot.web import messages
from bot.web.pictures import icons
from bot.web.visits import Visit
from games import referee

_DECLARATIONS = (referee.RESIGN, referee.TIMEOUT, referee.DRAW)


async def public(host: Host, snapshot: Snapshot, say: Words) -> messages.Game:
    match = snapshot.match
    clock = clocks.face(match, host.now(), host.outages)
    notes = [say("clock-paused", why=clock.paused)] if clock.paused else []
    if match.on_turn:
        state, names = (await host.position(match)).state, phrases.seat_names(say, match)
        notes += effects.cautions(say, match.game, state, names, PLAIN)
    return {
        "version": match.version,
        "live": match.status == "live",
        "reviewable": actions.open_to_anyone(match, "review"),
        "turn": match.turn,
        "seats": [
            {
                "name": phrases.seat_name(say, seat).display,
                "side": phrases.side(say, match.game, seat.number),
                "bank": seat.bank and round(seat.bank, 1),
                "computer": bool(seat.computer),
                "awayUntil": _away_until(host, match, seat),
            }
            for seat in match.seats
        ],
        "deadline": None if clock.paused else match.deadline,
        "awayUntil": clock.away_until and match.running_since,
        "status": _status(say, match),
        "notes": notes,
        "offer": _offer(say, snapshot),
        "log": [_logged(say, entry) for entry in snapshot.log],
    }


def _away_until(host: Host, match: Match, seat: Seat) -> float | None:
    pauses = seat.active and clocks.Clock.stored(match.clock).slow
    return seat.person.away_until if pauses and seat.person.away_until > host.now() else None


def _offer(say: Words, snapshot: Snapshot) -> str | None:
    match = snapshot.match
    if match.offer is None:
        refused = match.refused_offer
        return narration.offer_closed(say, match, PLAIN, *refused) if refused else None
    asker = PLAIN.name(phrases.seat_name(say, match.seats[match.offered_by or 0]).display)
    turns = narration.undone(say, match, snapshot.at_stake, PLAIN)
    return f"{say(f'offer-{match.offer}', player=asker)} {' · '.join(turns)}".strip()


def _status(say: Words, match: Match) -> list[str]:
    if match.status == "live" and match.on_turn is None:  # nobody is, before the first board
        return [say("clock-paused", why=match.paused)]
    if (seat := match.on_turn) is None:
        return narration.result(say, match, PLAIN)
    player = phrases.seat_name(say, seat).display
    return [say("turn-computer" if seat.computer else "web-waiting-for", player=player)]


def _logged(say: Words, entry: LogEntry) -> tuple[str, int | None]:
    word = entry.text.removeprefix("! ").partition(" ")[0]
    if entry.text.startswith("!"):
        return say("web-log-chance"), None
    if word in _DECLARATIONS:
        return say("web-log-declared", kind=word), None
    return phrases.move(say, entry.text), entry.seat


def about(match: Match, say: Words, theme: str) -> messages.About:
    """What no move changes."""
    note = f"explore-note-{match.game}"
    return {
        **icons(match.rules.key),
        "game": match.game,
        "title": phrases.title(say, match),
        "terms": phrases.terms_of(say, match),
        "theme": theme,
        "exploreNote": say(note) if note in say else None,
    }


async def private(visit: Visit, snapshot: Snapshot) -> messages.Own:
    host, say, match = visit.host, visit.say, snapshot.match
    actor = visit.player(match)
    seat, may = match.seat_of(actor.user_id), actions.allowed(match, actor.user_id)
    assert seat is not None and visit.person is not None
    return {
        "seat": seat.number,
        "may": may,
        "unmoved": seat.active and not seat.moves,
        "confirm": visit.person.confirm,
        "offer": (match.offer, match.offered_by) if match.offer else None,
        "mustAnswer": agenda.asks(match, actor.user_id),
        "plans": [
            {"id": plan.id, "moves": plan.moves, "text": phrases.variation(say, plan.moves)}
            for plan in await plans.of(host, actor, match)
        ],
        "rematch": await _rematch(host, actor, match, say) if "rematch" in may else None,
        "next": await agenda.next_after(host, actor, match),
        "shareable": snapshot.watching and seat.guild_id != GUEST,
    }


async def _rematch(host: Host, actor: Actor, match: Match, say: Words) -> messages.Rematch:
    if (asked := await lookup.rematch_of(host, actor, match)) is None:
        return {"state": "possible"}
    if asked.status not in ("open", "dropped"):
        return {"state": "started", "id": asked.id}
    by = asked.ended_by if asked.reason == "declined" else asked.challenger
    player = PLAIN.name(phrases.seat_name(say, asked.seats[by or 0]).display)
    mine = asked.seats[by or 0].user_id == actor.user_id
    said = say("web-rematch", why=asked.reason or ("mine" if mine else "asked"), player=player)
    if asked.status == "dropped":
        return {"state": "possible", "said": said}
    seat = asked.seat_of(actor.user_id)
    return {"state": "asked" if seat and seat.accepted else "offered", "said": said}
