"""What a round is waiting for, table by table."""

from collections.abc import Mapping
from math import inf

from bot.host.competitions.tournaments import pauses
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.core import Host
from bot.host.timing import clocks
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.store.rows.tournaments import Pairing, Tournament
from bot.text import phrases
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id, pager
from bot.ui.messages.tournaments import pages, signups

PAGE = 8  # tables, of two lines each


def post(
    host: Host, say: Words, event: Sheet, games: Mapping[int, Match], page: int, organiser: bool
) -> Post:
    """`games` has those of the undecided tables. The most urgent come first."""
    tournament = event.tournament
    waiting = [(t, games.get(t.match_id or 0)) for t in event.tables if t.ranks is None]
    waiting.sort(key=lambda each: each[0].claim_by or (each[1] and each[1].deadline) or inf)
    page = min(page, max(0, len(waiting) - 1) // PAGE)
    lines = [
        f"### {signups.name(tournament)} · {signups.state(say, tournament)}",
        *signups.waiting_for(say, tournament),
    ]
    if tournament.status == "running":
        lines.append(say("overview-tables", count=len(waiting)))
    listing = [_table(host, say, event, *each) for each in waiting[page * PAGE :][:PAGE]]
    target = action_id("overview", tournament.id)
    refresh = Button(say("button-refresh"), action_id(target, f"0{page}"))  # no pager's id
    rows = [
        [*pager(say, target, page, len(waiting) > (page + 1) * PAGE), refresh],
        _controls(say, tournament) if organiser and tournament.status == "running" else [],
    ]
    return Post("\n".join(lines), "\n".join(listing), rows=rows)


def _table(host: Host, say: Words, event: Sheet, table: Pairing, match: Match | None) -> str:
    number = say("table-short", round=table.round, table=table.number)
    where = f" · <#{match.channel_id}>" if match and match.channel_id else ""
    paused = bool(event.tournament.paused_at)
    state = _state(host, say, table, match, paused) if match else say("overview-no-thread")
    return f"`{number}` {pages.seating(say, event, table)}{where}\n-# {state}"


def _state(host: Host, say: Words, table: Pairing, match: Match, paused: bool) -> str:
    seat = next((s for s in match.seats if s.rank == 1), None) if table.claim_by else match.on_turn
    if seat is None:
        return say("overview-no-thread")
    clock, player = clocks.face(match, host.now(), host.outages), phrases.seat_name(say, seat)
    doing = "claim" if table.claim_by else "move" if seat.moves else "first"
    parts = [say("overview-turn", doing=doing, player=markup.inert(player.display))]
    if clock.away_until:
        parts.append(say("games-away", until=markup.timestamp(clock.away_until, "f")))
    if not paused and (deadline := table.claim_by or clock.deadline):
        parts.append(f"⏳ {markup.timestamp(deadline)}")
    elif seat.bank is not None and not table.claim_by:
        parts.append(say("overview-left", time=phrases.length(say, round(seat.bank))))
    return " · ".join(parts)


def _controls(say: Words, tournament: Tournament) -> list[Button]:
    if tournament.paused_at and not tournament.resumes_at:
        target = action_id("unpause", tournament.id, pauses.NOTICE)
        return [Button(say("button-unpause"), target, Style.success)]
    pause = Button(say("button-pause"), action_id("pause", tournament.id))
    return [pause] if tournament.paused_at else [*answers(say, tournament), pause]


def answers(say: Words, tournament: Tournament) -> list[Button]:
    """The buttons that end a wait."""
    where = tournament.id, tournament.round
    if tournament.waits == "absent":
        return [
            Button(say("button-again"), action_id("held", *where, 1), Style.primary),
            Button(say("button-go-on"), action_id("held", *where, 0), Style.danger),
        ]
    label = say("button-next-round", round=tournament.round + 1)
    start = Button(label, action_id("next-round", *where), Style.success)
    return [start] if tournament.waits in ("break", "word") else []
