"""The public board: its words, its picture and its buttons."""

from collections.abc import Sequence

from bot.host.matches import actions, notices
from bot.host.positions import Position
from bot.host.timing import clocks
from bot.locales import Words
from bot.store.rows.matches import Match, Seat
from bot.store.rows.people import Server
from bot.store.rows.views import View
from bot.text import effects, narration, phrases
from bot.ui.framework import markup
from bot.ui.framework.app import App
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, Style, action_id, fitted
from render import Look


def file_name(match: Match) -> str:
    """It also tells whether a channel has been shown this board already."""
    return f"{match.game}-{match.id}-{match.version}"


async def post(
    app: App, match: Match, position: Position, server: Server, say: Words, pings: Sequence[int]
) -> Post:
    pinged = [seat for seat in match.people if seat.number in pings]
    names, look = phrases.seat_names(say, match), Look(say, server.theme)
    aborted = match.status == "aborted"
    picture = await app.renderer.board(match.rules, position, names, look, aborted=aborted)
    clock = clocks.face(match, app.host.now(), app.host.outages)
    content, recap = text(say, match, position, app.host.now(), pinged, clock)
    view = View(match_id=match.id, address=match.channel_id or 0, version=match.version)
    view.events, view.deadline = notices.packed(position.events), clock.deadline
    view.paused = clock.paused
    return Post(
        content,
        recap=recap,
        pictures={file_name(match): picture},
        rows=[buttons(app, say, match)],
        pings=[seat.user_id for seat in pinged if seat.user_id],
        view=view,
    )


def text(
    say: Words,
    match: Match,
    position: Position,
    now: float,
    pinged: Sequence[Seat],
    clock: clocks.Face | None = None,
) -> tuple[str, str]:
    """The whole text, and the part of it that will still be true after the next move."""
    names = phrases.seat_names(say, match)
    head, tail = [], [narration.score(say, match.game, position.state, names, DISCORD)]
    if any(event.kind == "start" for event in position.events):
        players = phrases.listed(say, [markup.mention(say, match, seat) for seat in match.seats])
        head.append(say("start", title=phrases.title(say, match), players=players))
        head.append(phrases.terms_of(say, match))
        if (stake := f"{match.competition}-stake") in say:
            challenger = markup.bold(names[match.challenger or 0])
            head.append(say(stake, challenger=challenger, seats=len(match.seats)))
    told = narration.events(say, match.game, narration.news(position), names, DISCORD)
    recap = fitted(head, told, tail)
    if seat := match.on_turn:
        tail += effects.cautions(say, match.game, position.state, names, DISCORD)
        tail.append(narration.turn(say, match, seat, clock or clocks.face(match, now), DISCORD))
        if seat.user_id and not seat.moves and seat.guild_id == match.guild_id:
            tail.append(f"-# {say(f'tip-{match.game}')}")
    else:
        tail += narration.result(say, match, DISCORD)
    unmentioned = [s for s in pinged if not any(f"<@{s.user_id}>" in line for line in head + tail)]
    if unmentioned:  # a ping needs a mention, and the score has a place for everyone
        tail[0] = narration.score(say, match.game, position.state, names, DISCORD, unmentioned)
    whole = fitted(head, told, tail)
    return whole, recap if match.on_turn else whole


def buttons(app: App, say: Words, match: Match, at_home: bool = True) -> list[Button]:
    page = [Button(say("button-open-board"), action_id("open", match.id))] if app.site else []
    if match.status == "live":
        return [
            Button(say("button-move"), action_id("move", match.id, match.version), Style.primary),
            Button(say("button-type"), action_id("type", match.id, match.version, "")),
            Button(say("button-explore"), action_id("explore", match.id)),
            Button(say("button-rules"), action_id("rules", match.game)),
            *page,
        ]
    rematch = Button(say("button-rematch"), action_id("rematch", match.id), Style.primary)
    review = Button(say("button-review"), action_id("review", match.id))
    harder = []
    if at_home and actions.open_to_anyone(match, "next-level"):
        label = say("button-next-level", bot=say("computer-name", level=actions.next_level(match)))
        harder = [Button(label, action_id("next-level", match.id), Style.success)]
    return [
        *harder,
        *([rematch] if at_home and actions.open_to_anyone(match, "rematch") else []),
        Button(say("button-replay"), action_id("replay", f"m{match.id}", 0, "open")),
        *([review] if actions.open_to_anyone(match, "review") else []),
        *page,
    ]
