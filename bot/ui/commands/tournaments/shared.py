"""The command group, and finding the tournament that someone means."""

from bot.host.competitions.series import templates
from bot.host.competitions.tournaments import lookup, sheet, tables
from bot.host.refusal import Refusal
from bot.host.timing import clocks, durations
from bot.host.timing.rhythms import Rhythm
from bot.locales import Words
from bot.store.rows.tournaments import TOURNAMENT as KIND
from bot.store.rows.tournaments import Pairing, Tournament
from bot.text import times, typed_times
from bot.ui.framework import lookups, markup
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import Suggestions, group
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments import pages
from games.notation import plain

TOURNAMENT = group("tournament")


async def _suggest(request: Request, typed: str) -> Suggestions:
    found = await lookup.in_server(request.host, request.actor)
    labels = {each.id: f"#{each.id} {each.name}" for each in found}
    return [(text, f"#{n}") for n, text in labels.items() if typed.casefold() in text.casefold()]


WHICH = {"tournament": _suggest}


def _own_names(tournament: Tournament) -> set[str]:
    number, name = tournament.id, tournament.name.casefold()
    return {name, str(number), f"#{number}", f"#{number} {name}"}


def _names(tournament: Tournament) -> set[str]:
    """An edition also goes by the name of its series."""
    name = tournament.name.casefold()
    return {name, templates.unnumbered(name, tournament.edition)}


async def find(request: Request, typed: str | int | None, begun: bool = False) -> Tournament:
    """By number or name. Left out, it is this game's, or the only one that is on, or the last.

    For what needs a `begun` one, a series' next edition does not hide the one just played.
    """
    found = await lookup.in_server(request.host, request.actor)
    if begun:
        played = {each.series_id for each in found if each.round} - {None}
        asked = str(typed).casefold().strip()
        found = [
            each
            for each in found
            if each.round or each.series_id not in played or asked in _own_names(each)
        ]
    if typed is not None:
        text = " ".join(str(typed).casefold().split())
        by_name = [each for each in found if text in _names(each)]
        by_number = [each for each in found if text.lstrip("#").partition(" ")[0] == str(each.id)]
        found = by_number if isinstance(typed, int) or text[:1] == "#" else by_name or by_number
        if len(ongoing := [f"#{each.id}" for each in found if each.ongoing]) > 1:
            raise Refusal("tournament-namesakes", numbers=", ".join(ongoing[::-1]))
    elif (match := await lookups.of_thread(request)) and match.competition == KIND:
        found = [each for each in found if each.id == match.competition_id]
    elif sum(each.ongoing for each in found) > 1:
        found = [each for each in found if each.ongoing and each.channel_id == request.channel_id]
        if len(found) != 1:
            raise Refusal("which-tournament")
    if not found:
        raise Refusal("no-such-tournament")
    return found[0]


async def managed(request: Request, typed: str | int | None, begun: bool = False) -> Tournament:
    """The host checks again as it acts. This spares a stranger the question before it."""
    return await lookup.managed(request.host, request.actor, (await find(request, typed, begun)).id)


async def find_table(
    request: Request, chosen: Tournament, round_: int | None, number: int | None
) -> Pairing:
    """With no number, it is this thread's."""
    host, actor = request.host, request.actor
    if number is None:
        match = await lookups.of_thread(request)
        table = await tables.of_match(host, actor, chosen.id, match.id) if match else None
        if not table or round_ not in (None, table.round):
            raise Refusal("which-table")
        return table
    if round_ is None and chosen.at_once:
        raise Refusal("which-round")
    return await tables.numbered(host, actor, chosen.id, round_ or chosen.round, number)


async def about_table(request: Request, chosen: Tournament, table: Pairing) -> str:
    event = await sheet.load(request.host, request.actor, chosen.id)
    return pages.table_heading(request.say, event, table)


def warnings(say: Words, consequence: str, table: Pairing, rewinds: bool = False) -> list[str]:
    upsets = [say("result-upsets", consequence=consequence, round=table.round)]
    if rewinds and table.ruled_in:
        upsets = [say("revert-upsets", consequence=consequence)]
    elif consequence == "none":
        upsets = []
    return [*upsets, say("go-ahead")]


def read_start(
    request: Request, typed: str | None, repeat: str | None
) -> tuple[float | None, Rhythm | None]:
    if typed is None or plain(typed).strip() in clocks.NONE:
        if repeat:
            raise Refusal("repeat-needs-start")
        return None, None
    return typed_times.read_repeating(typed, repeat, request.host.now(), request.server.timezone)


def how_read(request: Request, starts_at: float | None, rhythm: Rhythm | None) -> list[str]:
    if not starts_at:
        return []
    own, soon = (markup.timestamp(starts_at, style) for style in "FR")
    spelled = markup.inert(times.spelled(request.say, starts_at, request.server.timezone))
    lines = [request.say("start-read", spelled=spelled, own=own, soon=soon)]
    if rhythm:
        zone = request.server.timezone
        second, third = (markup.timestamp(rhythm.moment(slot, zone), "F") for slot in (1, 2))
        lines.append(request.say("repeat-read", second=second, third=third))
    return lines


def read_length(typed: str) -> int:
    """In seconds, where `none` is no time."""
    seconds = 0 if plain(typed).strip() in clocks.NONE else durations.duration(typed)
    if seconds is None:
        raise Refusal("bad-length")
    return seconds


async def ask_to_confirm(request: Request, question: str, target: str) -> None:
    buttons = [
        Button(request.say("button-confirm"), target, Style.danger),
        Button(request.say("button-back"), action_id("dismiss")),
    ]
    await request.tell(Post(question, rows=[buttons]))
