"""What a signed-in player does in a game. Each is one call on the host."""

from bot.host.actor import Actor
from bot.host.matches import challenges, lookup, offers, plans, play, rematches, sharing
from bot.host.refusal import Refusal
from bot.store.rows.matches import Match
from bot.text import phrases
from bot.web import messages, positions
from bot.web.challenge_actions import outcome
from bot.web.visits import Visit


async def _as_it_is(visit: Visit) -> tuple[Actor, Match]:
    match = await visit.match()
    return visit.player(match), match


async def _as_seen(visit: Visit) -> tuple[Actor, Match]:
    """Provided that the page had the game's newest version."""
    actor, match = await _as_it_is(visit)
    if await visit.field("version", int) != match.version:
        raise Refusal("stale")
    return actor, match


async def pick(visit: Visit) -> messages.Explored | messages.Done:
    return await _move(visit, "picked")


async def confirm(visit: Visit) -> messages.Explored | messages.Done:
    return await _move(visit, "confirmed")


async def _move(visit: Visit, entry: play.Entry) -> messages.Explored | messages.Done:
    """If the move is not made yet, the answer is its preview."""
    user_id, text = visit.actor.user_id, await visit.field("move", str)
    # Timed once it has all come, or a request begun early and finished late would stop a clock.
    with visit.host.hearing(user_id, at := visit.host.now()):
        actor, match = await _as_seen(visit)
        result = await play.move(visit.host, actor, match, text, entry, at=at)
    if isinstance(result, play.Draft):
        return await positions.explored(visit, match, match.seq, [], result.move)
    return messages.Done()


async def start_over(visit: Visit) -> messages.Done:
    await play.set_draft(visit.host, *await _as_seen(visit), None)
    return {}


async def resign(visit: Visit) -> messages.Done:
    await play.resign(visit.host, *await _as_it_is(visit))
    return {}


async def propose(visit: Visit) -> messages.Done:
    kind: offers.Kind = "undo" if visit.request.match_info["kind"] == "undo" else "draw"
    await offers.propose(visit.host, *await _as_seen(visit), kind)
    return {}


async def answer(visit: Visit) -> messages.Done:
    offer = await visit.field("kind", str), await visit.field("asker", int)
    agrees = await visit.field("agrees", bool)
    await offers.answer(visit.host, *await _as_seen(visit), offer, agrees)
    return {}


async def rematch(visit: Visit, accepting: bool = False, harder: bool = False) -> messages.Outcome:
    old = await visit.match()
    everyone = [Actor(seat.user_id or 0) for seat in old.people]
    for actor in everyone if visit.site.demo else [visit.actor]:
        result = await rematches.ask(visit.host, actor, old, accepting=accepting, harder=harder)
    return outcome(result)


async def accept_rematch(visit: Visit) -> messages.Outcome:
    return await rematch(visit, accepting=True)


async def next_level(visit: Visit) -> messages.Outcome:
    return await rematch(visit, harder=True)


async def unrematch(visit: Visit) -> messages.Done:
    """Decline a rematch, or withdraw one's own."""
    actor, old = await _as_it_is(visit)
    if (asked := await lookup.rematch_of(visit.host, actor, old)) is None:
        raise Refusal("nothing-to-decline")
    await challenges.turn_down(visit.host, actor, asked, cancelling=False)
    return {}


async def plan(visit: Visit) -> messages.Said:
    turns = positions.turns_in(await visit.field("line", str))
    actor, match = await _as_seen(visit)
    saved = await plans.save(visit.host, actor, match, turns)
    return {"said": phrases.planned(visit.say, match, saved)}


async def unplan(visit: Visit) -> messages.Done:
    await plans.delete(visit.host, *await _as_it_is(visit), await visit.field("id", int))
    return {}


async def share(visit: Visit) -> messages.Link:
    return {"url": f"{visit.site.url}/{await sharing.share(visit.host, *await _as_it_is(visit))}"}


async def unshare(visit: Visit) -> messages.Done:
    await sharing.withdraw(visit.host, *await _as_it_is(visit))
    return {}
