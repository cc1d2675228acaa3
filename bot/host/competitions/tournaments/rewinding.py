"""What a ruling changes beyond its own table, and putting that back when it is reverted."""

from collections.abc import Collection
from dataclasses import asdict, replace

from bot.host.competitions.tournaments import entries, formats, results, rounds, tables
from bot.host.core import Change
from bot.store.rows.tournaments import Pairing, Tournament


async def note_ruling(change: Change, tournament: Tournament, table: Pairing) -> None:
    entrants = await change.tournaments.entrants(tournament)
    table.earned, table.ruled_in = table.ranks, tournament.round
    table.pending = [entrant.seed for entrant in entrants if entrant.seed and entrant.missed]


async def restore_pending(change: Change, tournament: Tournament, table: Pairing) -> None:
    """A ruling can settle what becomes of the round's absentees. That is open again."""
    if tournament.round == table.ruled_in:
        for entrant in await change.tournaments.entrants(tournament):
            if entrant.seed in table.pending and entrant.status in ("in", "no-show"):
                await change.tournaments.save(replace(entrant, status="in", missed=True))


async def annul_later(change: Change, tournament: Tournament, table: Pairing, keep: bool) -> None:
    """Someone else goes on from this table. To `keep` the bracket lets it be restored."""
    every = await change.tournaments.pairings(tournament.id)
    if keep:
        table.ruled_in = tournament.round
        table.bracket = [asdict(replace(each, bracket=None, claim_by=None)) for each in every]
    tournament.round, tournament.waits, tournament.waits_until = table.round, None, None
    for later in every:
        if later.round > table.round and set(later.players) & set(table.players):
            await rounds.annul(change, later, may_go_on=keep)


async def readmit(
    change: Change, tournament: Tournament, seeds: Collection[int]
) -> list[list[object]]:
    """Excuse these players' absence. Returns the seed and the status of each who needed it."""
    excused: list[list[object]] = []
    for entrant in await change.tournaments.entrants(tournament):
        absent = entrant.status == "no-show" or (entrant.status == "in" and entrant.missed)
        if entrant.seed in seeds and entrant.user_id and absent:
            excused.append([entrant.seed, entrant.status])
            await change.tournaments.save(replace(entrant, status="in", missed=False))
    return excused


async def unexcuse(
    change: Change, tournament: Tournament, table: Pairing, but: Collection[int] = ()
) -> None:
    """Those whom a ruling excused are absent again, unless they have played since."""
    was = {seed: status for seed, status in table.readmitted if seed not in but}
    table.readmitted = [each for each in table.readmitted if each[0] in but]
    since = [
        each
        for each in await change.tournaments.pairings(tournament.id)
        if each.round > (table.ruled_in or 0)
    ]
    came = await _movers(change, since)
    for entrant in await change.tournaments.entrants(tournament):
        if entrant.seed in was and entrant.status == "in" and entrant.seed not in came:
            if was[entrant.seed] == "in":
                await change.tournaments.save(replace(entrant, missed=True))
            else:
                await entries.withdraw_user(change, tournament, entrant.user_id or 0, "no-show")


async def rewind(change: Change, tournament: Tournament, table: Pairing) -> bool:
    """Go back to the tables that there were before this one's ruling. False if it is too late."""
    every = await change.tournaments.pairings(tournament.id)
    if table.bracket:
        restored = await _restore_bracket(change, tournament, table, every)
        for other in () if restored else _overruled(tournament, table, every):
            if other.overridden:  # reverting that one too leads back to this bracket
                other.bracket, other.ruled_in = table.bracket, table.ruled_in
                await change.tournaments.save(other)
        return restored
    upset = formats.of(tournament).upset(tournament.rules.seats, table, table.earned)
    if not table.ruled_in or (upset == "none" and table.earned and not table.readmitted):
        return False
    since = [each for each in every if table.ruled_in < each.round <= tournament.round]
    games = await change.matches.several([each.match_id for each in since if each.match_id])
    played = any(game.status == "over" for game in games.values()) or await _movers(change, since)
    if not since or played or any(each.overridden for each in since):
        return False
    await _unpair(change, tournament, since)
    tournament.round, tournament.waits, tournament.waits_until = table.ruled_in, None, None
    # After an earlier round's ruling, a knockout's round in play may be wrong too.
    return upset != "bracket" or table.round == table.ruled_in


async def _restore_bracket(
    change: Change, tournament: Tournament, table: Pairing, every: list[Pairing]
) -> bool:
    old = {each["id"]: Pairing(**each) for each in table.bracket or ()}
    now = {each.id: each for each in every if each.id != table.id}
    if _differs(tournament, old.pop(table.id), table.earned) or _overruled(
        tournament, table, every
    ):
        return False
    new = [each for each in now.values() if each.id not in old]
    last = max(each.round for each in (table, *old.values()))
    affected = {seed for each in (table, *new) if each.round <= last for seed in each.players}
    affected |= {seed for was in old.values() if was.id not in now for seed in was.players}
    # A game in a round that came later stays, until the pairing shows whether it is still wanted.
    staying = await _movers(change, [each for each in new if affected.isdisjoint(each.players)])
    unwanted = [
        each
        for each in new
        if not affected.isdisjoint(each.players) or staying.isdisjoint(each.players)
    ]
    await _unpair(change, tournament, unwanted)
    tournament.round, tournament.waits, tournament.waits_until = table.ruled_in or 0, None, None
    for was in old.values():
        if was.id not in now:
            await change.tournaments.save(was)
            await resume(change, tournament, was)
    return True


def _differs(tournament: Tournament, was: Pairing, ranks: list[int | None] | None) -> bool:
    return formats.of(tournament).upset(tournament.rules.seats, was, ranks) != "none"


def _overruled(tournament: Tournament, table: Pairing, every: list[Pairing]) -> list[Pairing]:
    """The other tables whose results are no longer those from which this one's bracket followed."""
    old = {each["id"]: Pairing(**each) for each in table.bracket or ()}
    return [
        each
        for each in every
        if each.id != table.id and (was := old.get(each.id)) and was.ranks
        if _differs(tournament, was, each.ranks)
    ]


async def _unpair(change: Change, tournament: Tournament, unwanted: list[Pairing]) -> None:
    """Nobody has missed a game that should never have been."""
    for each in unwanted:
        if match := await change.matches.find(each.match_id or 0):
            seated = zip(each.players, match.seats, strict=False)
            await readmit(change, tournament, [seed for seed, seat in seated if seat.user_id])
        if formats.of(tournament).planned_whole:
            await tables.clear(change, each, "annulled")
        else:
            await rounds.annul(change, each)


async def _movers(change: Change, among: list[Pairing]) -> set[int]:
    played = [each for each in among if each.match_id]
    matches = await change.matches.several([each.match_id or 0 for each in played])
    return {
        seed
        for each in played
        for seed, seat in zip(each.players, matches[each.match_id or 0].seats, strict=False)
        if seat.moves
    }


async def resume(change: Change, tournament: Tournament, table: Pairing) -> None:
    """A table's game counts again. One that was stopped goes on, if its players are still in."""
    match = await change.matches.find(table.match_id or 0)
    if match is None or table.overridden:
        return
    stopped, match.suspended = match.suspended, False
    change.matches.save(match)
    if table.ranks is not None or match.status == "live":
        return
    present = {e.user_id for e in await change.tournaments.entrants(tournament) if e.status == "in"}
    playing = (await change.position(match)).state.playing
    stopped = stopped or match.reason == "ruled"
    if stopped and all(match.seats[n].user_id in present for n in playing):
        await tables.take_up(change, match)
        return
    await results.record(change, match)
    decided = await change.tournaments.pairing_of(match.id)
    if decided and decided.claim_by:
        results.ask_for_claim(change, match)
