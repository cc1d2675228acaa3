"""One table's game: giving it more time, stopping it, and taking it up again."""

from bot.host.actor import Actor
from bot.host.competitions.tournaments import bulletin, entries, lookup, pauses, results
from bot.host.core import Change, Host
from bot.host.matches import notices, posts, progress, views
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing import clocks
from bot.store.database import Store
from bot.store.rows.matches import Match
from bot.store.rows.tournaments import Pairing, Tournament


async def table_of(store: Store, tournament: Tournament, round_: int, number: int) -> Pairing:
    if tournament.status != "cancelled" and round_ <= tournament.round:
        for table in await store.tournaments.pairings(tournament.id):
            if (table.round, table.number) == (round_, number):
                return table
    raise Refusal("no-such-table", round=round_, table=number)


@operation
async def numbered(
    host: Host, actor: Actor, tournament_id: int, round_: int, number: int
) -> Pairing:
    tournament = await lookup.managed(host, actor, tournament_id)
    return await table_of(host.read, tournament, round_, number)


@operation
async def of_match(host: Host, actor: Actor, tournament_id: int, match_id: int) -> Pairing | None:
    await lookup.managed(host, actor, tournament_id)
    table = await host.read.tournaments.pairing_of(match_id)
    return table if table and table.tournament_id == tournament_id else None


async def stop_game(
    change: Change, match_id: int | None, reason: str, may_go_on: bool = False
) -> None:
    """Unrated. Its table must be saved first, so that the ending decides nothing.

    One that a ruling stops `may_go_on` after a revert, until it is stopped again for good.
    """
    match = await change.matches.find(match_id or 0)
    if match and (match.status == "live" or match.suspended):
        match.suspended = may_go_on
        if match.status == "live":
            await progress.abort(change, match, reason)
        else:
            change.matches.save(match)


async def clear(change: Change, table: Pairing, reason: str = "reopened") -> None:
    """Put a table back as it was when paired, so that it is given a new game."""
    match_id = table.match_id
    table.ranks = table.match_id = table.claim_by = None
    table.forget_ruling()
    await results.save(change, table)
    if match_id:
        await posts.retire(change, match_id, "claim", posts.Edit(why="reopened"))
        await stop_game(change, match_id, reason)


async def take_up(change: Change, match: Match) -> None:
    """Go on with a game that a ruling stopped, with its clocks as they stood."""
    state = (await change.position(match)).state
    if match.channel_id and await change.matches.live_in(match.channel_id):
        views.leave_channel(change, match, match.guild_id)
    match.status, match.ended_at, match.reason = "live", None, None
    for seat in match.seats:
        seat.active = seat.number in state.playing
    if match.channel_id:
        await progress.open_board(change, match, None, "resume")
    else:
        match.paused = "thread"
        change.matches.save(match)
        notices.thread(change, match)


@operation
async def give_time(
    host: Host,
    actor: Actor,
    tournament_id: int,
    seen: Pairing,
    seconds: int,
    user_id: int | None = None,
) -> None:
    """To one player, to everyone still playing, or to a claim."""
    if not 0 < seconds <= clocks.LONGEST:
        raise Refusal("bad-extra-time")
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        table = await table_of(change, tournament, seen.round, seen.number)
        if table.ranks is not None or table.match_id is None:
            raise Refusal("table-decided", round=table.round, table=table.number)
        match = await change.matches.get(table.match_id)
        waiting = [s for s in match.people if (s.rank == 1 if table.claim_by else s.active)]
        seats = [seat for seat in waiting if user_id in (None, seat.user_id)]
        if not seats:
            raise Refusal("not-at-table", round=table.round, table=table.number)
        if table.claim_by:
            await results.resume_claim(change, table, tournament.paused_at or change.now, seconds)
        else:
            clocks.stop(match, change.clock_time(match))
            for seat in seats:
                seat.bank = (seat.bank or 0) + seconds
            clocks.start(match, change.now)
            change.matches.save(match)
            change.views.correct_at(match.id, change.now)
            pauses.tell_table(change, match, "extended", seats, seconds=seconds)
        facts = {**bulletin.table_facts(table), "seconds": seconds}
        await bulletin.log_action(change, tournament, actor.user_id, "extend", user_id, **facts)
