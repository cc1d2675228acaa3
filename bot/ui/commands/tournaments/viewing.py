"""What anyone may look at."""

from discord.app_commands import Range

from bot.host.competitions.tournaments import lookup, sheet
from bot.host.refusal import Refusal
from bot.runtime.rate_limits import HEAVY, TAPS
from bot.ui.commands.tournaments.shared import TOURNAMENT, WHICH, find
from bot.ui.framework.post import Post, pager
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages.tournaments import pages, signups

LIST_PAGE = 10


async def _begun(request: Request, typed: str | int | None) -> sheet.Sheet:
    event = await sheet.load(request.host, request.actor, (await find(request, typed)).id)
    if not event.tables:
        raise Refusal("not-begun")
    return event


@command("standings", parent=TOURNAMENT, complete=WHICH)
async def standings(request: Request, tournament: str | None = None) -> None:
    await standings_page(request, (await find(request, tournament, begun=True)).id, 0)


@action("standings", TAPS)
async def standings_page(request: Request, tournament_id: int, page: int) -> None:
    event = await _begun(request, tournament_id)
    await request.show(await pages.standings(request.say, request.server.theme, event, page))


@command("pairings", parent=TOURNAMENT, complete=WHICH)
async def pairings(
    request: Request, round: Range[int, 1, 99] | None = None, tournament: str | None = None
) -> None:
    chosen = await find(request, tournament, begun=True)
    await pairings_page(request, chosen.id, round or (1 if chosen.at_once else chosen.round), 0)


@action("pairings", TAPS)
async def pairings_page(request: Request, tournament_id: int, round_: int, page: int) -> None:
    event = await _begun(request, tournament_id)
    if not event.round(round_):
        raise Refusal("no-such-round", last=event.tournament.round)
    games = await sheet.games(request.host, request.actor, tournament_id, event.round(round_))
    threads = {number: match.channel_id for number, match in games.items() if match.channel_id}
    say, theme = request.say, request.server.theme
    await request.show(await pages.pairings(say, theme, event, round_, page, threads))


@command("list", parent=TOURNAMENT)
async def list_(request: Request) -> None:
    await list_page(request, 0)


@action("tournaments", TAPS)
async def list_page(request: Request, page: int) -> None:
    say, found = request.say, await lookup.in_server(request.host, request.actor)
    lines = [signups.summary(say, each) for each in found[page * LIST_PAGE :][:LIST_PAGE]]
    rows = [pager(say, "tournaments", page, len(found) > (page + 1) * LIST_PAGE)]
    await request.show(Post(listing="\n".join(lines) or say("tournaments-none"), rows=rows))


@command("export", parent=TOURNAMENT, complete=WHICH, allowance=HEAVY)
async def export(request: Request, tournament: str | None = None) -> None:
    chosen = await find(request, tournament, begun=True)
    files = await sheet.export(request.host, request.actor, chosen.id, request.say.language)
    caption = request.say("tournament-export", name=signups.name(chosen))
    await request.tell(Post(caption, files=files))
