"""Stopping a whole event, and carrying on with its times as they stood."""

from collections.abc import Sequence

from bot.host.actor import Actor
from bot.host.competitions.tournaments import bulletin, entries, results
from bot.host.core import Change, Host
from bot.host.matches import notices, progress
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import MINUTE
from bot.store.rows.matches import Match, Seat
from bot.store.rows.tournaments import TOURNAMENT, Tournament

NOTICE = 2 * MINUTE


@operation
async def pause(host: Host, actor: Actor, tournament_id: int) -> None:
    """During the notice of a resumption, this calls that off."""
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        if tournament.status != "running":
            raise Refusal("pause-before-start")
        if tournament.paused_at and not tournament.resumes_at:
            raise Refusal("already-paused")
        stopped_at = host.outages.fair_time(tournament.guild_id, 0, change.now)
        tournament.paused_at, tournament.resumes_at = tournament.paused_at or stopped_at, None
        await change.tournaments.save(tournament)
        for match in await _games(change, tournament):
            progress.hold(change, match)
            tell_table(change, match, "paused")
        await bulletin.log_action(change, tournament, actor.user_id, "pause")
        bulletin.refresh_post(change, tournament)


@operation
async def resume(host: Host, actor: Actor, tournament_id: int, notice: float = NOTICE) -> None:
    """End a pause once the notice has run. With no pause, begin the round that is waiting."""
    async with host.change(actor) as change:
        tournament = await entries.managed(change, actor, tournament_id)
        if tournament.paused_at:
            at = tournament.due_at = tournament.resumes_at = change.now + notice
            await change.tournaments.save(tournament)
            for match in await _games(change, tournament) if notice else ():
                tell_table(change, match, "resuming", at=at)
            await bulletin.log_action(change, tournament, actor.user_id, "unpause", at=at)
        else:
            await give_word(change, tournament, actor)
        bulletin.refresh_post(change, tournament)


async def give_word(change: Change, tournament: Tournament, actor: Actor) -> None:
    if tournament.waits not in ("break", "word"):
        raise Refusal("nothing-to-resume")
    tournament.waits, tournament.waits_until, tournament.due_at = "go", None, 0
    await change.tournaments.save(tournament)
    following = tournament.round + 1
    await bulletin.log_action(change, tournament, actor.user_id, "go", round=following)


async def carry_on(change: Change, tournament: Tournament) -> None:
    """The notice has run. As ever, each clock starts when its new board is on show."""
    stopped_at = tournament.paused_at or change.now
    tournament.paused_at = tournament.resumes_at = None
    if tournament.waits_until:
        tournament.waits_until += change.now - stopped_at
    await change.tournaments.save(tournament)
    await change.load_positions(games := await _games(change, tournament))
    for match in games:
        if match.paused == "event":
            await progress.open_board(change, match, None, "resume")
    for table in await change.tournaments.pairings(tournament.id):
        if table.claim_by:
            await results.resume_claim(change, table, stopped_at)
    bulletin.refresh_post(change, tournament)


def tell_table(
    change: Change,
    match: Match,
    topic: notices.Topic,
    seats: Sequence[Seat] = (),
    at: float = 0,
    seconds: int = 0,
) -> None:
    """One sentence in a game's thread, to these seats or to all who are playing."""
    if told := [seat.number for seat in seats or match.people if seats or seat.active]:
        nudge = notices.Nudge(
            topic=topic, seat=told[0], seats=told, version=match.version, at=at, seconds=seconds
        )
        notices.tell_table(change, match, nudge)


async def _games(change: Change, tournament: Tournament) -> list[Match]:
    return [
        m
        for m in await change.matches.in_competition(TOURNAMENT, tournament.id)
        if m.status == "live"
    ]
