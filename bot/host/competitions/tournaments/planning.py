"""A tournament's terms: checking them, and changing them after it has been announced."""

from dataclasses import replace
from typing import Any

from bot.host.actor import Actor
from bot.host.competitions.series import templates
from bot.host.competitions.showcase import sharing
from bot.host.competitions.tournaments import bulletin, entries, formats, rounds
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.people.away import AWAY_DAYS
from bot.host.refusal import Refusal
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.host.timing.rhythms import Rhythm
from bot.store.rows.tournaments import Entrant, Tournament
from games.catalog import rules_of

MOST_ROUNDS, NAME_LENGTH, LONGEST_BREAK = 20, 60, 30 * DAY

_IN_PLAY = ("name", "capacity", "clock", "rounds", "breaks", "manual", "away_days")
_BEFORE = (
    *_IN_PLAY,
    "game",
    "options",
    "format",
    "rated",
    "at_once",
    "starts_at",
    "check_in",
    "listed",
)


def check(plan: Tournament, edition: int | None = None) -> None:
    """Also puts the name, clock and options in their stored form.

    The number of an `edition` does not count towards the length of its name.
    """
    system, clock = formats.of(plan), Clock.parse(plan.clock)
    plan.clock = str(clock)
    plan.name = " ".join(plan.name.split())
    plan.options = plan.rules.complete(plan.options)
    if not 0 < len(templates.unnumbered(plan.name, edition)) <= NAME_LENGTH:
        raise Refusal("bad-name", limit=NAME_LENGTH)
    if clock.base is None:
        raise Refusal("tournament-needs-clock")
    if not plan.rules.seats <= plan.capacity <= system.most_entrants:
        raise Refusal("bad-capacity", least=plan.rules.seats, most=system.most_entrants)
    if plan.rounds and not system.rounds_by_choice and plan.status == "signup":
        raise Refusal("rounds-only-swiss")
    if plan.at_once and not system.planned_whole:
        raise Refusal("at-once-only-round-robin")
    if not 0 <= plan.breaks <= LONGEST_BREAK:
        raise Refusal("bad-break")
    if not 0 <= (plan.away_days or 0) <= AWAY_DAYS:
        raise Refusal("out-of-range", option="away_days", least=0, most=AWAY_DAYS)
    if plan.at_once and (plan.breaks or plan.manual):
        raise Refusal("at-once-no-breaks")


def schedule(plan: Tournament, now: float) -> None:
    """Set the next appointment: the check-in or the reminder, and otherwise the start."""
    opens_at = (plan.starts_at or 0) - rounds.CHECK_IN_WINDOW
    plan.due_at = opens_at if opens_at > now else plan.starts_at
    if plan.check_in != "none":
        plan.check_in = "later" if opens_at > now else "open"


@operation
async def edit(
    host: Host, actor: Actor, /, tournament_id: int, rhythm: Rhythm | None = None, **asked: Any
) -> Tournament:
    """`asked` has fields of a Tournament. Its `check_in` is "open" for any check-in.

    A change to an edition that has not started holds for the later ones too. A new start moves only
    this one, unless it comes with a `rhythm`.
    """
    async with host.change(actor) as change:
        old = await entries.managed(change, actor, tournament_id)
        allowed = (*_BEFORE, "repeat") if old.status == "signup" else _IN_PLAY
        if fixed := [key for key in (*asked, *["repeat"] * bool(rhythm)) if key not in allowed]:
            raise Refusal("fixed-at-start", option=_option(fixed[0]))
        new, entrants = _edited(old, asked), await change.tournaments.entrants(old)
        check(new, old.edition if "name" not in asked else None)
        if asked.get("listed") and not new.starts_at:
            raise Refusal("listing-needs-start")
        if asked.get("listed") and not await sharing.is_public(host, new):
            raise Refusal("competition-private")
        if old.status == "running":
            _check_in_play(old, new, asked, entrants)
        repeats = await templates.follow_edit(change, old, new, rhythm)
        terms = ((key, _term(old, key), _term(new, key)) for key in _BEFORE)
        changes = [term for term in terms if term[1] != term[2]] + repeats
        if not changes:
            raise Refusal("nothing-edited")
        told = [each for each in entrants if each.status in ("in", "waiting")]
        pinged = [] if asked.keys() == {"listed"} else told
        await bulletin.log_action(
            change, new, actor.user_id, "edit", telling=pinged, changes=changes
        )
        if old.status == "signup":
            await _rearrange(change, old, new, told)
        elif new.waits in ("break", "word") and _waits_differently(old, new):
            new.waits, new.waits_until, new.due_at = None, None, 0  # it is decided again
        await change.tournaments.save(new)
        bulletin.refresh_post(change, new)
        return new


def _waits_differently(old: Tournament, new: Tournament) -> bool:
    return (old.breaks, old.manual) != (new.breaks, new.manual) or new.rounds == new.round


def _option(field: str) -> str:
    return {"starts_at": "start", "options": "game"}.get(field, field)


def _term(tournament: Tournament, key: str) -> Any:
    return tournament.check_in != "none" if key == "check_in" else getattr(tournament, key)


def _edited(old: Tournament, asked: dict[str, Any]) -> Tournament:
    """What belonged to the old game or format, and was not asked for again, goes with it."""
    implied: dict[str, Any] = {}
    if asked.get("game", old.game) != old.game:
        implied |= {"rules_version": 0}
        asked = {**asked, "options": rules_of(asked["game"]).hosted(asked.get("options", {}))}
    elif "options" in asked:
        asked = {**asked, "options": {**old.options, **asked["options"]}}
    if asked.get("format", old.format) != old.format:
        before, system = formats.of(old), formats.named(asked["format"])
        unlimited = old.capacity >= min(before.most_entrants, system.most_entrants)
        implied |= {
            "rounds": None,
            "at_once": old.at_once and system.planned_whole,
            "capacity": system.most_entrants if unlimited else old.capacity,
        }
    return replace(old, **implied | asked)


def _check_in_play(
    old: Tournament, new: Tournament, asked: dict[str, Any], entrants: list[Entrant]
) -> None:
    if "rounds" in asked and not formats.of(old).rounds_by_choice:
        raise Refusal("rounds-only-swiss")
    if "rounds" in asked and not max(1, old.round) <= (new.rounds or 0) <= MOST_ROUNDS:
        raise Refusal("bad-rounds", least=max(1, old.round), most=MOST_ROUNDS)
    if new.capacity < (seeded := sum(entrant.seed is not None for entrant in entrants)):
        raise Refusal("bad-capacity", least=seeded, most=formats.of(old).most_entrants)


async def _rearrange(
    change: Change, old: Tournament, new: Tournament, entrants: list[Entrant]
) -> None:
    """Bring the check-in and the waiting list into line with new terms."""
    if _term(old, "check_in") != _term(new, "check_in") or old.starts_at != new.starts_at:
        schedule(new, change.now)
    else:
        new.check_in = old.check_in
    if new.check_in == "open" != old.check_in:
        bulletin.announce(change, new, Bulletin(topic="check-in"), entrants)
    moved: dict[str, list[Entrant]] = {"in": [], "waiting": []}
    for place, entrant in enumerate(sorted(entrants, key=lambda each: each.status != "in")):
        was, entrant.status = entrant.status, "in" if place < new.capacity else "waiting"
        entrant.checked_in &= new.check_in == "open"
        await change.tournaments.save(entrant)
        moved[entrant.status] += [entrant] * (was != entrant.status)
    topics: dict[bulletin.Topic, str] = {"promoted": "in", "demoted": "waiting"}
    for topic, status in topics.items():
        if moved[status]:
            bulletin.announce(change, new, Bulletin(topic=topic), moved[status])
