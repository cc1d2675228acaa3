"""Who is not there. A few no-shows are withdrawn. Most of a round are seldom to blame."""

from dataclasses import replace

from bot.host.actor import Actor
from bot.host.competitions.tournaments import bulletin, entries, results, tables
from bot.host.competitions.tournaments.bulletin import Bulletin
from bot.host.core import Change, Host
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing import clocks
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import DAY
from bot.store.rows.matches import Match, Seat
from bot.store.rows.tournaments import Entrant, Pairing, Tournament

FEWEST_TO_HOLD = 3  # one empty table says nothing about the event
HOLD_FAST, HOLD_SLOW = DAY, 7 * DAY  # after which it goes on, so that no event hangs for ever


async def review(change: Change, tournament: Tournament) -> None:
    """Hold the event, or withdraw its no-shows once it is clear that there will be no hold."""
    if tournament.waits == "absent":
        if (tournament.waits_until or 0) <= change.now:
            await _go_on(change, tournament)
        return
    if not await _missing(change, tournament):
        return
    current = await _current(change, tournament)
    came = await _came(change, current)
    absent = await _missing(change, tournament, but=came)
    seated = {seed for table in current for seed in table.players}
    awaited = {seed for table in current if table.ranks is None for seed in table.players} - came
    enough = max(FEWEST_TO_HOLD, len(seated) // 2 + 1)
    if len(absent) >= enough:
        wait = HOLD_SLOW if Clock.stored(tournament.clock).slow else HOLD_FAST
        tournament.waits, tournament.waits_until = "absent", change.now + wait
        news = Bulletin(
            topic="absent", round=tournament.round, absent=len(absent), seated=len(seated)
        )
        bulletin.announce(change, tournament, news)
        bulletin.refresh_post(change, tournament)
    elif len(awaited | {entrant.seed for entrant in absent}) < enough:
        await _withdraw(change, tournament, absent)


@operation
async def decide(host: Host, actor: Actor, tournament_id: int, round_: int, again: bool) -> None:
    """End a hold. Played `again`, a round keeps the tables at which two people did play."""
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        if not tournament.asks("absent", round_):
            raise Refusal("not-held")
        kind = "again" if again else "go-on"
        await bulletin.log_action(change, tournament, actor.user_id, kind, round=round_)
        await (_play_again if again else _go_on)(change, tournament)
        await change.tournaments.save(tournament)
        change.tournaments.wake(tournament.id)


async def tell_if_away(change: Change, match: Match, seat: Seat) -> None:
    """The channel hears that a round may wait for someone: once, unless their break grows."""
    until = clocks.cuts_break_short(match, seat, change.now)
    until = until or clocks.runs_from(match, seat, change.now)
    if until <= change.now:
        return
    tournament = await change.tournaments.get(match.competition_id or 0)
    for entrant in await change.tournaments.entrants(tournament):
        told = entrant.awaited_until or 0
        if entrant.user_id == seat.user_id and (told <= change.now or until >= told + DAY):
            entrant.awaited_until = until
            await change.tournaments.save(entrant)
            news = Bulletin(topic="away", round=tournament.round, at=until)
            bulletin.announce(change, tournament, news, [entrant])


async def _play_again(change: Change, tournament: Tournament) -> None:
    for entrant in await _missing(change, tournament):
        await change.tournaments.save(replace(entrant, missed=False))
    for table in await _current(change, tournament):
        if not table.overridden and len(await _came(change, [table])) < 2:
            await tables.clear(change, table)
    await results.excuse(
        change,
        tournament.id,
        [e.seed for e in await change.tournaments.entrants(tournament) if e.status == "in"],
    )
    _end_hold(change, tournament)


async def _go_on(change: Change, tournament: Tournament) -> None:
    came = await _came(change, await _current(change, tournament))
    await _withdraw(change, tournament, await _missing(change, tournament, but=came))
    _end_hold(change, tournament)


def _end_hold(change: Change, tournament: Tournament) -> None:
    tournament.waits = tournament.waits_until = None
    bulletin.refresh_post(change, tournament)


async def _withdraw(change: Change, tournament: Tournament, absent: list[Entrant]) -> None:
    for entrant in absent:
        await entries.withdraw_user(change, tournament, entrant.user_id or 0, "no-show")


async def _missing(
    change: Change, tournament: Tournament, but: set[int] | None = None
) -> list[Entrant]:
    """Those marked absent. Anyone who came to another of their games loses only the one."""
    marked = [each for each in await change.tournaments.entrants(tournament) if each.missed]
    for entrant in marked:
        if entrant.seed in (but or ()):
            entrant.missed = False
            await change.tournaments.save(entrant)
    return [entrant for entrant in marked if entrant.missed]


async def _current(change: Change, tournament: Tournament) -> list[Pairing]:
    """The round's tables that have a game, with any earlier one that has been reopened."""
    return [
        table
        for table in await change.tournaments.pairings(tournament.id)
        if table.match_id and table.round <= tournament.round
        if tournament.at_once or table.round == tournament.round or table.ranks is None
    ]


async def _came(change: Change, current: list[Pairing]) -> set[int]:
    """Those who have moved, or have a result."""
    matches = await change.matches.several([table.match_id or 0 for table in current])
    return {seed for table in current for seed, rank in table.placings if rank} | {
        seed
        for table in current
        for seed, seat in zip(table.players, matches[table.match_id or 0].seats, strict=False)
        if seat.moves
    }
