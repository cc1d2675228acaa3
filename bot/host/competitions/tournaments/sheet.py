"""A tournament read whole, for showing and for export."""

import asyncio
import csv
import io
import zipfile
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from bot.host.actor import Actor, System
from bot.host.competitions.tournaments import formats, lookup
from bot.host.competitions.tournaments.standings import Standing, points
from bot.host.core import Host
from bot.host.matches import visibility
from bot.host.operations import operation
from bot.host.study import records
from bot.locales import words
from bot.store.database import Store
from bot.store.rows.matches import Match
from bot.store.rows.people import Member
from bot.store.rows.tournaments import TOURNAMENT, Action, Entrant, Pairing, Tournament
from games.record import Record


@dataclass(frozen=True)
class Sheet:
    tournament: Tournament
    entrants: list[Entrant]
    tables: list[Pairing]  # those of the rounds that have begun

    @property
    def format(self) -> formats.Format:
        return formats.of(self.tournament)

    @cached_property
    def by_seed(self) -> dict[int, Entrant]:
        return {entrant.seed: entrant for entrant in self.entrants if entrant.seed}

    @cached_property
    def standings(self) -> list[Standing]:
        seats, seeds = self.tournament.rules.seats, list(self.by_seed)
        return self.format.rank(seats, seeds, self.tables, self.withdrawn, self.unplaced)

    @cached_property
    def withdrawn(self) -> set[int]:
        return {seed for seed, entrant in self.by_seed.items() if entrant.status != "in"}

    @cached_property
    def unplaced(self) -> set[int]:
        """Those who can win no medal: they were removed, or were absent and never played."""
        came = {
            seed
            for table in self.tables
            for seed, rank in table.placings
            if rank and not table.is_bye
        }
        absent = {seed for table in self.tables for seed, rank in table.placings if rank is None}
        removed = {seed for seed in self.withdrawn if self.by_seed[seed].status == "removed"}
        return (self.withdrawn | absent) - came | removed

    @cached_property
    def medals(self) -> dict[int, int]:
        """The place of each seed who has a medal, or would if it ended now. The best come first."""
        placed = (row for row in self.standings if row.seed not in self.unplaced)
        return {row.seed: row.place for row in placed if row.place <= 3}

    def resting(self, round_: int) -> list[int]:
        """Those with a bye, or whom a round robin gives no table."""
        tables = self.round(round_)
        seated = {seed for table in tables for seed in table.players}
        idle = sorted(self.by_seed.keys() - seated) if self.format.planned_whole else []
        byes = [table.players[0] for table in tables if table.is_bye]
        return [seed for seed in (*byes, *idle) if seed not in self.withdrawn]

    def told_in(self, language: str) -> "Sheet":
        return replace(self, tournament=replace(self.tournament, language=language))

    def name(self, member: Member | None) -> str:
        return member.name if member else words(self.tournament.language)("former-player")

    def after(self, round_: int) -> "Sheet":
        """As it stood before later rounds were paired."""
        tournament = replace(self.tournament, round=min(round_, self.tournament.round))
        return Sheet(tournament, self.entrants, [t for t in self.tables if t.round <= round_])

    def round(self, number: int) -> list[Pairing]:
        return [table for table in self.tables if table.round == number]


@operation
async def load(host: Host, actor: Actor | System, tournament_id: int) -> Sheet:
    if isinstance(actor, Actor):
        await lookup.numbered(host, actor, tournament_id)
    return await read(host.read, tournament_id)


@operation
async def games(
    host: Host, actor: Actor, tournament_id: int, tables: list[Pairing]
) -> dict[int, Match]:
    """The games of some tables, by their numbers."""
    await lookup.numbered(host, actor, tournament_id)
    found = await host.read.matches.several([table.match_id for table in tables if table.match_id])
    own = TOURNAMENT, tournament_id
    return {
        n: match for n, match in found.items() if (match.competition, match.competition_id) == own
    }


async def read(source: Store, tournament_id: int) -> Sheet:
    store = source.tournaments
    tournament = await store.get(tournament_id)
    tables = [
        table for table in await store.pairings(tournament_id) if table.round <= tournament.round
    ]
    # Read last, so that it has everyone whom the tables name.
    return Sheet(tournament, await store.entrants(tournament), tables)


@operation
async def export(host: Host, actor: Actor, tournament_id: int, language: str) -> dict[str, bytes]:
    """Standings, results and the organisers' log as CSV, and every game's record in a zip."""
    sheet = (await load(host, actor, tournament_id)).told_in(language)
    tournament, files = sheet.tournament, {}
    for match in await host.read.matches.in_competition(TOURNAMENT, tournament.id):
        if await visibility.may_see(host, actor, match):
            record = await records.of_match(host.read, match)
            headers = {"tournament": tournament.name, **record.headers}
            files[f"{match.game}-{match.id}.txt"] = replace(record, headers=headers)
    log = [
        await _logged(host, sheet, a) for a in await host.read.tournaments.actions(tournament.id)
    ]
    return await asyncio.to_thread(_files, sheet, log, files)


def _files(sheet: Sheet, log: list[list[object]], games: dict[str, Record]) -> dict[str, bytes]:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, record in games.items():
            zipped.writestr(name, record.text())
    return {
        "standings.csv": _csv(_STANDINGS_HEAD, [_standing(sheet, s) for s in sheet.standings]),
        "results.csv": _csv(_RESULTS_HEAD, [r for t in sheet.tables for r in _results(sheet, t)]),
        "log.csv": _csv("time,organiser,action,player,details", log),
        "games.zip": archive.getvalue(),
    }


_STANDINGS_HEAD = (
    "tournament,place,seed,name,username,status,points,buchholz,sonneborn_berger,head_to_head"
)
_RESULTS_HEAD = "round,table,game,seat,seed,name,rank,points,overridden"


def _standing(sheet: Sheet, row: Standing) -> list[object]:
    entrant = sheet.by_seed[row.seed]
    names = sheet.name(entrant.member), entrant.member.username if entrant.member else ""
    scores = row.points, row.buchholz, row.sonneborn_berger, row.head_to_head
    return [sheet.tournament.name, row.place, row.seed, *names, entrant.status, *scores]


def _results(sheet: Sheet, table: Pairing) -> list[list[object]]:
    rows: list[list[object]] = []
    for seat, seed in enumerate(table.players):
        member = sheet.by_seed[seed].member
        result = (table.ranks[seat] or "absent", points([table])[seed]) if table.ranks else ("", "")
        where = table.round, table.number, "bye" if table.is_bye else table.match_id, seat + 1
        rows.append([*where, seed, sheet.name(member), *result, int(table.overridden)])
    return rows


async def _logged(host: Host, sheet: Sheet, action: Action) -> list[object]:
    guild_id = sheet.tournament.guild_id
    who, whom = [
        await host.read.people.member(guild_id, u) for u in (action.user_id, action.target_id)
    ]
    target = sheet.name(whom) if whom or action.kind in ("remove", "add", "seed") else ""
    return [_utc(action.at), sheet.name(who), action.kind, target, _details(sheet, action)]


def _utc(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="seconds")


def _details(sheet: Sheet, action: Action) -> str:
    def plain(key: str, value: Any) -> object:
        if isinstance(value, dict):
            return " ".join(f"{name} {each}" for name, each in value.items())
        return "none" if value is None else _utc(value) if key in ("at", "starts_at") else value

    facts = dict(action.details)
    seeds, ranks, changes = (facts.pop(key, None) or [] for key in ("players", "ranks", "changes"))
    names = [sheet.name(sheet.by_seed[seed].member) for seed in seeds]
    for seat, rank in enumerate(ranks):
        names[seat] += f" (place {rank})" if rank else " (absent)"
    parts = [f"{key} {plain(key, value)}" for key, value in facts.items()]
    parts += [f"{key} {plain(key, old)} → {plain(key, new)}" for key, old, new in changes]
    return ", ".join(parts + names)


def _csv(head: str, rows: list[list[object]]) -> bytes:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons cannot find a formula inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([head.split(","), *([_inert(cell) for cell in row] for row in rows)])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read UTF-8


def _inert(cell: object) -> object:
    """Text that a spreadsheet would run as a formula, made plain text."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if is_formula else cell
