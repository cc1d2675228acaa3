"""One's ladders on the home page, and challenging from a ladder's page."""

from bot.host.competitions.ladders import lookup, players
from bot.web import messages, visits
from bot.web.visits import Visit


async def listed(visit: Visit) -> list[messages.Entry]:
    say = visit.say
    return [
        {
            "title": ladder.name,
            "details": [say("ladder-place-of", place=str(place), size=size)],
            "picture": f"static/{ladder.game}.png",
            "page": f"ladder/{ladder.id}",
        }
        for ladder, place, size in await lookup.own_places(visit.host, visit.actor)
    ]


async def challenge(visit: Visit) -> messages.GoTo:
    actor, target_id = visit.actor, visits.number(await visit.field("player", str), "player")
    match = await players.challenge(
        visit.host, actor, int(visit.request.match_info["id"]), target_id
    )
    return {"page": f"game/{match.id}"}
