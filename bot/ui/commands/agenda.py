"""/games: one's own games and challenges, the seeks that one could join, and standing seeks."""

from bot.host.core import Host
from bot.host.matches import agenda, lookup, seeks
from bot.host.people import guests
from bot.host.standing_seeks import choosing
from bot.host.timing import clocks
from bot.locales import Words
from bot.runtime.rate_limits import TAPS
from bot.store.rows.matches import Match
from bot.store.rows.seeks import StandingSeek
from bot.text import phrases
from bot.text import seeks as wording
from bot.ui.commands.lists import PAGE, heading, opponents
from bot.ui.framework import lookups, markup
from bot.ui.framework.post import (
    MENU_LENGTH,
    Button,
    Menu,
    Option,
    Post,
    Row,
    Style,
    action_id,
    pager,
    rows_of,
)
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request

_GROUPS = ("asked", "yours", "stranded", "theirs", "open")
_MOST_STANDING = 6  # lines. The menu has the rest


def _group(match: Match, user_id: int) -> str:
    seat = match.seat_of(user_id)
    if seat is None:
        return "open"
    if seat.stranded:
        return "stranded"
    if seat is match.on_turn:
        return "yours"
    return "asked" if agenda.asks(match, user_id) else "theirs"


@command("games", in_dms=True)
async def games(request: Request) -> None:
    await games_page(request, 0)


@action("games", TAPS)
async def games_page(request: Request, page: int) -> None:
    host, say, me = request.host, request.say, request.user_id
    found = await lookup.own(host, request.actor)
    found.sort(key=lambda m: (_GROUPS.index(_group(m, me)), m.deadline or float("inf"), m.id))
    found += await seeks.joinable(host, request.actor)
    shown, lines, group = found[page * PAGE : (page + 1) * PAGE], [], None
    for match in shown:
        if group != (group := _group(match, me)):
            lines.append(f"**{say(f'games-{group}')}**")
        line = f"{heading(say, match)}{opponents(say, match, me)}"
        server = markup.inert(lookups.server_name(request, match)[:30])
        state = [phrases.terms_of(say, match)] if group == "open" else _state(say, match, host)
        lines.append(" · ".join(filter(None, [line, server, *state])))
    buttons = list(filter(None, (_button(request, match) for match in shown)))
    if any(agenda.waits_for(match, me) for match in found):
        buttons.insert(0, Button(say("button-play-next"), action_id("next", 0), Style.primary))
    rows: list[Row] = [*rows_of(buttons), pager(say, "games", page, len(found) > (page + 1) * PAGE)]
    if not page and (standing := await choosing.of(host, request.actor)):
        lines.append(f"**{say('games-standing')}**")
        lines += [
            wording.standing(say, s, request.person, host.now()) for s in standing[:_MOST_STANDING]
        ]
        rows.append(_standing_menu(say, standing))
    await request.show(Post(listing="\n".join(lines) or say("games-none"), rows=rows))


def _button(request: Request, match: Match) -> Button | None:
    say, number, group = request.say, str(match.id), _group(match, request.user_id)
    if group == "open":
        return Button(say("button-join-seek", number=number), action_id("take", match.id, 0))
    if group == "stranded" and match.guild_id == request.guild_id:
        target = action_id("resume", match.id)
        return Button(say("button-resume", number=number), target, Style.primary)
    if group == "asked" and match.status == "open":
        target = action_id("invitation", match.id)
        return Button(say("button-answer-number", number=number), target, Style.success)
    if guests.awaited(match) and match.challenger_seat.user_id == request.user_id:
        return Button(say("button-guest-links", number=number), action_id("guest-links", match.id))
    return None


def _standing_menu(say: Words, standing: list[StandingSeek]) -> Menu:
    options = [
        Option(
            say("standing-switch", on=on, game=say(f"game-{seek.game}")),
            action_id("standing", seek.id, on),
            phrases.clock(say, seek.clock),
        )
        for seek in standing
        for on in ((1, 0) if seek.paused else (0,))
    ]
    return Menu(say("games-standing"), options[:MENU_LENGTH])


def _state(say: Words, match: Match, host: Host) -> list[str]:
    clock = clocks.face(match, host.now(), host.outages)
    if match.status == "open":
        return [say("games-challenge"), f"⏳ {markup.timestamp(match.deadline or 0)}"]
    if clock.away_until:
        return [say("games-away", until=markup.timestamp(clock.away_until, "d"))]
    if clock.paused:
        return ["⏸️"]
    return [f"⏳ {markup.timestamp(match.deadline)}"] if match.deadline else []
