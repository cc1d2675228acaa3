"""The home page's lists: what waits for the visitor, what they could join, and what has ended."""

from bot.host.actor import Guest
from bot.host.matches import actions, agenda, lookup, seeks
from bot.host.people import guests
from bot.host.standing_seeks import choosing
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.store.rows.seeks import StandingSeek
from bot.text import narration, phrases
from bot.text import seeks as wording
from bot.web import ladders, lessons, messages
from bot.web.visits import Visit

MOST_ENDED = 10


async def lists(visit: Visit) -> messages.Home:
    host, actor, say = visit.host, visit.actor, visit.say
    own, me = await lookup.own(host, actor), actor.user_id
    live, member = await agenda.games(host, actor), not isinstance(actor, Guest)
    challenges = [match for match in own if match.status == "open"]
    groups: dict[str, list[messages.Entry]] = {name: [] for name in ("asked", "yours", "theirs")}
    for match in (*live, *challenges):
        group = (
            "asked" if agenda.asks(match, me) else "yours" if agenda.waits_for(match, me) else ""
        )
        entry = _challenge(say, match, me) if match.status == "open" else _game(say, match, me)
        groups[group or "theirs"].append({**entry, "mine": bool(group)})
    if member:
        groups["open"] = [seek(say, match) for match in await seeks.joinable(host, actor)]
        groups["standing"] = [_standing(visit, each) for each in await choosing.of(host, actor)]
    groups["ended"] = [await _ended(visit, m) for m in await lookup.ended(host, actor, MOST_ENDED)]
    groups["ladders"] = await ladders.listed(visit) if member else []
    return {
        "lists": [(say(f"games-{name}"), entries) for name, entries in groups.items() if entries],
        "learning": await lessons.listed(visit),
        "idle": not own,
        "expecting": any(not agenda.asks(match, me) for match in challenges),
    }


def _against(say: Words, match: Match, user_id: int) -> list[str]:
    names = phrases.opponents(say, match, user_id)
    return [say("web-against", players=names)] if names else []


def _game(say: Words, match: Match, user_id: int) -> messages.Entry:
    details = _against(say, match, user_id)
    if match.offer:
        asker = phrases.seat_name(say, match.seats[match.offered_by or 0]).display
        details.append(say("web-offer", kind=match.offer, player=asker))
    return {
        "title": phrases.title(say, match),
        "details": details,
        "picture": f"api/game/{match.id}/thumbnail?version={match.version}",
        "page": f"game/{match.id}",
        "deadline": match.deadline,
    }


async def _ended(visit: Visit, match: Match) -> messages.Entry:
    say, me = visit.say, visit.actor.user_id
    entry = _game(say, match, me)
    entry["details"].insert(0, narration.own_result(say, match, me))
    asked = await lookup.rematch_of(visit.host, visit.actor, match)
    if "rematch" in actions.allowed(match, me) and (not asked or asked.status == "dropped"):
        entry["buttons"] = [_button(say("page-rematch"), f"game/{match.id}/rematch")]
    return entry


def _waiting(say: Words, match: Match, details: list[str]) -> messages.Entry:
    title, empty = phrases.title(say, match), [seat for seat in match.seats if seat.vacant]
    if count := sum(seat.open for seat in empty) * (len(match.seats) > 2 or not details):
        details.append(say("web-seats-open", count=count))
    if count := sum(not seat.open for seat in empty):
        details.append(say("web-seats-for-guests", count=count))
    return {
        "title": say("web-rematch-title", title=title) if match.rematch_of else title,
        "details": [*details, phrases.terms_of(say, match)],
        "picture": f"static/{match.game}.png",
    }


def _challenge(say: Words, match: Match, user_id: int) -> messages.Entry:
    path, entry = f"challenge/{match.id}", _waiting(say, match, _against(say, match, user_id))
    if agenda.asks(match, user_id):
        entry["buttons"] = [
            _button(say("page-accept"), f"{path}/accept", primary=True),
            _button(say("page-decline"), f"{path}/decline"),
        ]
        return entry
    awaited = [phrases.seat_name(say, s).display for s in match.people if not s.accepted]
    waiting = say("web-not-started", count=len(awaited), players=phrases.listed(say, awaited))
    entry["details"].insert(0, waiting)
    withdraw = _button(say("page-withdraw"), f"{path}/decline")
    entry["buttons"] = [{**withdraw, "asks": say("web-withdraw-sure")}]
    if guests.awaited(match) and match.challenger_seat.user_id == user_id:
        links = _button(say("web-new-link"), f"{path}/links")
        entry["buttons"].insert(0, {**links, "asks": say("web-new-link-sure")})
    return entry


def seek(say: Words, match: Match, own: Match | None = None) -> messages.Entry:
    """Beside one's `own` seek, it says how it differs, and is taken in its place."""
    entry = _waiting(say, match, _against(say, match, 0))
    if own:
        entry["details"][-1] = wording.compared(say, own, match)
    take = _button(say("page-join"), f"challenge/{match.id}/take", primary=True)
    take["body"] = {"server": str(match.guild_id), "insteadOf": own.id if own else 0}
    return {**entry, "buttons": [take]}


def _standing(visit: Visit, seek: StandingSeek) -> messages.Entry:
    say, path = visit.say, f"standing/{seek.id}"
    assert visit.person is not None
    resume = [_button(say("web-resume-seeking"), f"{path}/on", primary=True)] * bool(seek.paused)
    return {
        "title": say(f"game-{seek.game}"),
        "details": [wording.standing(say, seek, visit.person, visit.host.now())],
        "picture": f"static/{seek.game}.png",
        "buttons": [*resume, _button(say("button-stop-seeking"), f"{path}/off")],
    }


def _button(label: str, path: str, primary: bool = False) -> messages.Button:
    return {"label": label, "path": path, "primary": primary}
