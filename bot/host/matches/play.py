"""What players do in a game: take a turn, with its draft and its confirmation, or resign."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from bot.host import guards
from bot.host.actor import Actor, Player, System
from bot.host.core import Host
from bot.host.matches import actions, deadlines, progress, seating, visibility
from bot.host.matches.actions import Action
from bot.host.matches.notices import Update
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.timing.durations import MINUTE
from bot.store.rows.matches import DIRECT, Match, Seat
from games import referee
from games.protocol import PASS, RulesError, State

DRAFT_IN_MIND = 5 * MINUTE  # after which a first play is shown again before anything joins it

# How a move was entered. Only typed text joins a draft: the others had the whole turn on show.
Entry = Literal["typed", "edited", "picked", "confirmed"]


@dataclass(frozen=True)
class Played(Update):
    dropped: str | None  # a draft that the move left out


@dataclass(frozen=True)
class Draft:
    """A first play that is kept, and not made yet, because the turn could go on."""

    move: str
    dropped: str | None


@dataclass(frozen=True)
class Unconfirmed(Draft):
    """A whole turn that has not been made yet, because its player should see it first."""


async def acting_seat(host: Host, actor: Actor, match: Match, action: Action) -> Seat:
    """The guard for whatever a player does in their game."""
    await visibility.require(host, actor, match)
    seat = actions.seat_for(match, actor.user_id, action)
    await guards.require_still_member(host, actor, seat.guild_id)
    return seat


@operation
async def move(
    host: Host,
    actor: Player,
    seen: Match,
    text: str,
    entry: Entry = "typed",
    *,
    replying: bool = False,
    at: float | None = None,
) -> Played | Draft:
    """Play a move in the match as it was seen. Of two sent at once, the second finds it stale.

    With `replying`, here as in every operation, the caller undertakes to show the result itself.
    `at` is when the move reached the bot, which is when its clock stops.
    """
    at = host.now() if at is None else at
    seat = await acting_seat(host, actor, seen, "move")
    state = (await host.position(seen)).state
    line, after, joined = _read(state, text, seen.draft if entry == "typed" else None)
    dropped = dropped_by(seen, line)
    if state.follow_ups(line):
        await _keep_draft(host, actor, seen, line)
        return Draft(line, dropped)
    unseen_draft = joined and at - (seen.draft_at or 0) > DRAFT_IN_MIND
    # Ending the turn after a draft plays just what is on show.
    previews = line == PASS or (seat.person.confirm and line != f"{seen.draft},{PASS}")
    if entry != "confirmed" and (
        unseen_draft or (entry == "picked" and previews) or referee.ended_by_pass(state, line)
    ):
        if dropped:  # its player is about to be told so
            await _keep_draft(host, actor, seen, None)
        return Unconfirmed(line, dropped)
    async with deadlines.in_time(host, actor, seen, replying, at) as (change, match):
        actions.require(match, actor.user_id, "move")  # a pause leaves the version as it was
        update = await progress.move(change, match, line, after)
    return Played(update.match, update.position, update.notice, dropped)


def notation_of(state: State, match: Match, text: str) -> str:
    """What `move` would make of some typed text."""
    return _read(state, text, match.draft)[0]


def _read(state: State, text: str, draft: str | None) -> tuple[str, State, bool]:
    """With a first play waiting, text joins it as the second if it can, and is else a new turn."""
    if draft is None:
        return *state.apply(text), False
    try:
        return *state.apply(f"{draft},{text}"), True
    except RulesError:
        with suppress(RulesError):
            return *state.apply(text), False
        raise


def dropped_by(match: Match, move: str | None) -> str | None:
    """The draft, if a move leaves it out."""
    return match.draft if move and not f"{move},".startswith(f"{match.draft},") else None


@operation
async def set_draft(host: Host, actor: Player, seen: Match, draft: str | None) -> None:
    """Its player has this first play before them, or none."""
    await acting_seat(host, actor, seen, "move")
    await _keep_draft(host, actor, seen, draft)


async def _keep_draft(host: Host, actor: Actor, seen: Match, draft: str | None) -> None:
    if draft != seen.draft or (draft and host.now() - (seen.draft_at or 0) > MINUTE):
        async with host.change(actor) as change:
            match = await change.current(seen)
            match.draft, match.draft_at = draft, change.now if draft else None
            change.matches.save(match)


@operation
async def resign(host: Host, actor: Player, seen: Match, *, replying: bool = False) -> Update:
    """Whatever has been played since it was seen."""
    await acting_seat(host, actor, seen, "resign")
    async with deadlines.in_time(host, actor, seen.id, replying) as (change, match):
        seat = actions.seat_for(match, actor.user_id, "resign")
        return await progress.resign(change, match, seat, actor=seat)


@operation
async def abort(host: Host, actor: Actor | System, number: int) -> Match:
    """End a stuck game or a challenge. A manager may, even where they cannot see it.

    They cannot end it for another server's players.
    """
    async with host.change(actor) as change:
        match = await change.matches.find(number)
        guild_id = match.guild_id if match else DIRECT
        if isinstance(actor, Actor):
            guards.require_manager(actor)
            guild_id = actor.guild_id
        if match is None or match.in_server(guild_id).guild_id != guild_id:
            raise Refusal("no-such-game", number=str(number))
        if match.status == "open":
            for seat in (each for each in match.people_in(guild_id) if each.standing):
                change.standing_seeks.remove(seat.user_id, guild_id, match.game)
            await seating.withdraw_server(change, match, guild_id, "by-manager")
            return match
        if match.status != "live":
            raise Refusal("abort-finished", number=str(number))
        if match.pooled:
            raise Refusal("abort-across-servers", number=str(number))
        return (await progress.abort(change, match, "by-manager")).match
