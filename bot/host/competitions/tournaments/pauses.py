"""Stopping a whole event, and carrying on with its times as they stood."""

from collections.abc import Sequence
from typing import Any

from bot.host import notices
from bot.host.competitions.tournaments import bulletin, entries, results
from bot.host.core import Change, Host, Refusal
from bot.host.matches import progress
from bot.host.notices import Update
from bot.host.timing import clocks
from bot.host.timing.durations import MINUTE
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Member
from bot.store.rows.tournaments import Tournament

NOTICE = 2 * MINUTE


async def pause(host: Host, tournament_id: int, organiser: Member) -> None:
    """During the notice of a resumption, this calls that off."""
    async with host.change() as change:
        tournament = await entries.managed(change, tournament_id, organiser)
        if tournament.status != "running":
            raise Refusal("pause-before-start")
        if tournament.paused_at and not tournament.resumes_at:
            raise Refusal("already-paused")
        stopped_at = host.outages.fair_time(tournament.guild_id, 0, change.now)
        tournament.paused_at, tournament.resumes_at = tournament.paused_at or stopped_at, None
        await change.tournaments.save(tournament)
        for match in await _games(change, tournament):
            _hold(change, match)
            tell_table(change, match, "paused")
        await bulletin.log_action(change, tournament, organiser.user_id, "pause")
        bulletin.refresh_post(change, tournament)


async def resume(host: Host, tournament_id: int, organiser: Member, notice: float = NOTICE) -> None:
    """End a pause once the notice has run. With no pause, begin the round that is waiting."""
    async with host.change() as change:
        tournament = await entries.managed(change, tournament_id, organiser)
        if tournament.paused_at:
            at = tournament.due_at = tournament.resumes_at = change.now + notice
            await change.tournaments.save(tournament)
            for match in await _games(change, tournament) if notice else ():
                tell_table(change, match, "resuming", at=at)
            await bulletin.log_action(change, tournament, organiser.user_id, "unpause", at=at)
        else:
            await give_word(change, tournament, organiser)
        bulletin.refresh_post(change, tournament)


async def give_word(change: Change, tournament: Tournament, organiser: Member) -> None:
    if tournament.waits not in ("break", "word"):
        raise Refusal("nothing-to-resume")
    tournament.waits, tournament.waits_until, tournament.due_at = "go", None, 0
    await change.tournaments.save(tournament)
    following = tournament.round + 1
    await bulletin.log_action(change, tournament, organiser.user_id, "go", round=following)


async def carry_on(change: Change, tournament: Tournament) -> None:
    """The notice has run. As ever, each clock starts when its new board is on show."""
    stopped_at = tournament.paused_at or change.now
    tournament.paused_at = tournament.resumes_at = None
    if tournament.waits_until:
        tournament.waits_until += change.now - stopped_at
    await change.tournaments.save(tournament)
    for match in await _games(change, tournament):
        if match.paused == "event":
            await open_board(change, match, None, "resume")
    for table in await change.tournaments.pairings(tournament.id):
        if table.claim_by:
            await results.resume_claim(change, table, stopped_at)
    bulletin.refresh_post(change, tournament)


async def open_board(change: Change, match: Match, actor: Seat | None, why: str) -> Update:
    """Begin a game or go on with it, but keep its clock stopped if its event is paused."""
    draft = match.draft
    update = await progress.open_board(change, match, actor, why)
    if draft:  # with no time on it, so it is shown again before it is played
        match.draft = draft
        change.matches.save(match)
    if match.tournament_id and (await change.tournaments.get(match.tournament_id)).paused_at:
        _hold(change, match)
    return update


def _hold(change: Change, match: Match) -> None:
    """A game that is stopped for another reason is held when that ends. A fallen flag stands."""
    if match.status == "live" and not match.paused and not clocks.has_run_out(change, match):
        clocks.stop(match, change.clock_time(match))
        match.paused = "event"
        change.matches.save(match)
        change.views.correct_at(match.id, change.now)


def tell_table(
    change: Change, match: Match, topic: str, seats: Sequence[Seat] = (), **facts: Any
) -> None:
    """One line in a game's thread, to these seats or to all who are playing."""
    if told := seats or [seat for seat in match.people if seat.active]:
        notices.in_channel(change, match, told[0], topic, seats=[s.number for s in told], **facts)


async def _games(change: Change, tournament: Tournament) -> list[Match]:
    return [m for m in await change.matches.in_tournament(tournament.id) if m.status == "live"]
