"""What organisers do. Each action is logged and announced."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.host import guards, notices, progress
from bot.host.clocks import Clock
from bot.host.core import Change, Host, Place, Refusal
from bot.host.tournaments import bulletin, entries, formats, results, rounds
from bot.host.tournaments.standings import winner
from bot.store.database import Store
from bot.store.people import Member
from bot.store.tournaments import Pairing, Tournament

MOST_ENTRANTS, MOST_IN_ROUND_ROBIN = formats.MOST_ENTRANTS, formats.MOST_IN_ROUND_ROBIN
MOST_ROUNDS, MOST_ONGOING, NAME_LENGTH = 20, 25, 60

Consequence = Literal["none", "standings", "bracket", "podium"]


def most_entrants(system: str) -> int:
    return formats.named(system).most_entrants


async def create(
    host: Host, organiser: Member, plan: Tournament, place: Place | None = None
) -> None:
    """`place` says more of the plan's channel: the category that it is in."""
    await guards.require_organiser(host.read, organiser, plan)
    await guards.require_allowed(host.read, plan.guild_id, place or Place(plan.channel_id, None))
    system, clock = formats.of(plan), Clock.parse(plan.clock)
    plan.clock = str(clock)
    plan.name = " ".join(plan.name.split())
    plan.options = plan.rules.complete(plan.options)
    if not 0 < len(plan.name) <= NAME_LENGTH:
        raise Refusal("bad-name", limit=NAME_LENGTH)
    if clock.base is None:
        raise Refusal("tournament-needs-clock")
    if not plan.rules.seats <= plan.capacity <= system.most_entrants:
        raise Refusal("bad-capacity", least=plan.rules.seats, most=system.most_entrants)
    if plan.rounds and not system.rounds_by_choice:
        raise Refusal("rounds-only-swiss")
    if plan.at_once and not system.planned_whole:
        raise Refusal("at-once-only-round-robin")
    async with host.change() as change:
        others = await change.tournaments.in_guild(plan.guild_id)
        if sum(other.ongoing for other in others) >= MOST_ONGOING:
            raise Refusal("too-many-tournaments", limit=MOST_ONGOING)
        plan.due_at = plan.starts_at
        if plan.check_in != "none":
            opens_at = (plan.starts_at or 0) - rounds.CHECK_IN_WINDOW
            plan.check_in = "later" if opens_at > change.now else "open"
            plan.due_at = opens_at if opens_at > change.now else plan.starts_at
        await change.remember(organiser)
        await change.tournaments.save(plan)
        await bulletin.log_action(change, plan, organiser.user_id, "create")
        bulletin.refresh_post(change, plan)


async def _acting(change: Change, tournament_id: int, organiser: Member) -> Tournament:
    await guards.require_organiser(change, organiser, await change.tournaments.get(tournament_id))
    await change.remember(organiser)
    return await entries.ongoing(change, tournament_id)


async def start(
    host: Host, tournament_id: int, organiser: Member, channel_id: int, place: Place | None = None
) -> None:
    """Start now. A tournament that cannot make threads is instead carried on in this channel."""
    async with host.change() as change:
        tournament = await _acting(change, tournament_id, organiser)
        if tournament.status == "signup":
            await rounds.start(change, tournament)
            await bulletin.log_action(change, tournament, organiser.user_id, "start")
        elif tournament.blocked:
            if tournament.channel_id != channel_id:
                here = place or Place(channel_id, None)
                await guards.require_allowed(change, tournament.guild_id, here)
                tournament.channel_id, tournament.message_id = channel_id, None
            tournament.blocked = False
            await change.tournaments.save(tournament)
            change.outbox.reschedule(notices.thread_lane(tournament.id), change.now)
            await bulletin.log_action(change, tournament, organiser.user_id, "resume")
        else:
            raise Refusal("tournament-started")
        bulletin.refresh_post(change, tournament)


async def remove(host: Host, tournament_id: int, organiser: Member, user_id: int) -> None:
    async with host.change() as change:
        tournament = await _acting(change, tournament_id, organiser)
        await bulletin.log_action(change, tournament, organiser.user_id, "remove", user_id)
        if not await entries.withdraw_user(change, tournament, user_id, "removed"):
            raise Refusal("they-have-not-entered")


async def cancel(host: Host, tournament_id: int, organiser: Member) -> None:
    async with host.change() as change:
        tournament = await _acting(change, tournament_id, organiser)
        tournament.status, tournament.due_at = "cancelled", None
        await change.tournaments.save(tournament)
        for table in await change.tournaments.pairings(tournament.id):
            if table.claim_by:
                await results.save(change, replace(table, claim_by=None))
        for match in await change.matches.in_tournament(tournament.id):
            if match.status == "live":
                await progress.abort(change, match, "cancelled")
        await bulletin.log_action(change, tournament, organiser.user_id, "cancel")
        bulletin.refresh_post(change, tournament)


async def set_blocked(change: Change, tournament_id: int, missing: str | None) -> None:
    """Note whether threads can be made. The organiser hears of each new blockage once."""
    tournament = await change.tournaments.get(tournament_id)
    if tournament.blocked != (missing is not None):
        tournament.blocked = missing is not None
        await change.tournaments.save(tournament)
        if missing is not None:
            bulletin.announce(change, tournament, "blocked", missing=missing)
            if tournament.organiser_id:  # the channel may be the very thing that is missing
                lane = notices.user_lane(tournament.organiser_id)
                notices.owe(change, lane, "blocked", tournament.id, missing=missing)


@dataclass(frozen=True)
class Ruling:
    """A result that an organiser gives one table."""

    table: Pairing
    ranks: list[int | None]

    def consequence(self, tournament: Tournament) -> Consequence:
        """What else changes, which the organiser is told before it does."""
        upset: Consequence = "none"
        if self.table.round < tournament.round:
            upset = formats.of(tournament).upset(tournament.rules.seats, self.table, self.ranks)
        return "podium" if tournament.status == "finished" and upset != "bracket" else upset


async def table_of(store: Store, tournament: Tournament, round_: int, number: int) -> Pairing:
    if tournament.status != "cancelled" and round_ <= tournament.round:
        for table in await store.tournaments.pairings(tournament.id):
            if (table.round, table.number) == (round_, number):
                return table
    raise Refusal("no-such-table", round=round_, table=number)


async def ranks_from(
    store: Store, tournament: Tournament, table: Pairing, order: Sequence[int]
) -> list[int | None]:
    """Ranks with these people first, in order. Anyone else at the table shares the next."""
    seeds = {e.user_id: e.seed for e in await store.tournaments.entrants(tournament)}
    placed = [seeds.get(user_id) for user_id in order]
    if len(set(placed)) < len(placed) or any(seed not in table.players for seed in placed):
        raise Refusal("not-at-table", round=table.round, table=table.number)
    return [placed.index(seed) + 1 if seed in placed else len(placed) + 1 for seed in table.players]


async def override(
    host: Host, tournament_id: int, organiser: Member, ruling: Ruling, accepted: Consequence
) -> None:
    """Set a table's result, leaving its game alone, if all that follows is what was accepted."""
    async with host.change() as change:
        tournament = await change.tournaments.get(tournament_id)
        await guards.require_organiser(change, organiser, tournament)
        table = await table_of(change, tournament, ruling.table.round, ruling.table.number)
        if table != ruling.table or ruling.consequence(tournament) != accepted:
            raise Refusal("stale")
        tournament.status = "running"  # a finished one finishes again, with a new podium
        if accepted == "bracket":
            tournament.round = table.round
            for later in await change.tournaments.pairings(tournament.id):
                if later.round > table.round and set(later.players) & set(table.players):
                    await rounds.annul(change, later)
        await change.tournaments.save(tournament)
        table.ranks, table.overridden, table.claim_by = ruling.ranks, True, None
        await results.save(change, table)
        for entrant in await change.tournaments.entrants(tournament):
            if entrant.status == "no-show" and entrant.seed == winner(table):
                await change.tournaments.save(replace(entrant, status="in"))
        await change.remember(organiser)
        await bulletin.log_action(
            change,
            tournament,
            organiser.user_id,
            "result",
            round=table.round,
            table=table.number,
            players=table.players,
            ranks=table.ranks,
        )
