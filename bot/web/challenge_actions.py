"""What is done from the home page's lists, about games that have not started."""

from bot.host.directory import Place
from bot.host.matches import agenda, challenges, lookup, notices, places, seeks
from bot.host.matches.notices import Update
from bot.host.people import guests
from bot.host.refusal import Refusal
from bot.host.standing_seeks import choosing
from bot.store.rows.matches import GUEST, Match
from bot.text import phrases
from bot.web import messages
from bot.web.visits import Visit


def outcome(result: Update | Match) -> messages.Outcome:
    match = notices.match_of(result)
    return {"page": f"game/{match.id}"} if match.status == "live" else {}


def _number(visit: Visit) -> int:
    return int(visit.request.match_info["id"])


async def _challenge(visit: Visit) -> Match:
    return await lookup.numbered(visit.host, visit.actor, _number(visit))


async def accept(visit: Visit) -> messages.Outcome:
    return outcome(await challenges.accept(visit.host, visit.actor, await _challenge(visit)))


async def decline(visit: Visit) -> messages.Done:
    """Or withdraw one's own."""
    await challenges.turn_down(visit.host, visit.actor, await _challenge(visit), cancelling=False)
    return {}


async def place_in(visit: Visit, server: str) -> Place | None:
    found = await places.of(visit.host, visit.actor)
    return next((place for place in found if str(place.guild_id) == server), None)


async def take(visit: Visit) -> messages.Outcome:
    server, own = await visit.field("server", str), await visit.field("insteadOf", int)
    if not (server.isascii() and server.isdecimal() and len(server) < 20 and 0 <= own < 1 << 62):
        raise Refusal("seek-gone")
    place = await place_in(visit, server)
    return outcome(
        await seeks.take(visit.host, visit.actor, _number(visit), int(server), place, own)
    )


async def links(visit: Visit) -> messages.Outcome:
    return await links_to(visit, await _challenge(visit))


async def links_to(visit: Visit, match: Match) -> messages.Outcome:
    found, say = await guests.links(visit.host, visit.actor, visit.site.url, match), visit.say
    said = say("guest-links", count=len(found), title=phrases.title(say, match))
    return {"links": found, "said": said, "until": match.deadline or 0}


async def switch_standing(visit: Visit) -> messages.Done:
    on = visit.request.match_info["state"] == "on"
    await choosing.switch(visit.host, visit.actor, _number(visit), on)
    return {}


async def to_guest_game(visit: Visit) -> messages.Outcome:
    """A guest who took the lesson first has a seat that waits for them."""
    own = await lookup.own(visit.host, actor := visit.actor)
    held = [m for m in own if m.guild_id == GUEST and m.status == "open" and not m.rematch_of]
    if held and agenda.asks(held[-1], actor.user_id):
        return {"page": "", **outcome(await challenges.accept(visit.host, actor, held[-1]))}
    return {"page": f"game/{own[0].id}" if len(own) == 1 and own[0].status == "live" else ""}
