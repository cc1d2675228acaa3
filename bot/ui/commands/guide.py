"""/help, which is the front door, and /rules."""

from collections.abc import Sequence
from functools import partial

import render
from bot.host.competitions import venues
from bot.host.matches import lookup
from bot.host.refusal import Refusal
from bot.host.study.lessons import FIRST_OPPONENT
from bot.locales import Words
from bot.store.rows.series import Series
from bot.store.rows.showcases import Contest, kind_of
from bot.store.rows.tournaments import Tournament
from bot.text import privacy
from bot.ui.commands.starting import start_game
from bot.ui.delivery.owner import owner_of
from bot.ui.framework.post import (
    MENU_LENGTH,
    ROW_LENGTH,
    Button,
    Menu,
    Option,
    Post,
    Row,
    Style,
    action_id,
)
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import buttons
from games.catalog import GAMES
from games.lessons import LESSONS

_SIGNS = {"tournament": "🏆", "series": "🔁", "league": "🏟️", "ladder": "🪜"}


@command("rules", choices={"game": list(GAMES)}, in_dms=True)
async def rules(request: Request, game: str | None = None) -> None:
    if game is None and (match := await lookup.live_here(request.host, request.actor)):
        game = match.game
    if game:
        await show_rules(request, game)
    else:
        await choose_game(request, "rules")


@action("rules")
async def show_rules(request: Request, game: str) -> None:
    if game not in GAMES:
        raise Refusal("stale")
    picture = await request.app.renderer.draw(partial(render.rules, GAMES[game], request.look))
    lesson = Button(request.say("button-learn"), action_id("learn", game), Style.primary)
    rows = [[lesson]] if game in LESSONS else []
    listing = request.say(f"rules-{game}")
    await request.tell(Post(listing=listing, pictures={"rules": picture}, rows=rows))


@command("help", in_dms=True)
async def help_(request: Request) -> None:
    say, actor = request.say, request.actor
    found = [] if request.in_dm else await venues.whats_on(request.host, actor)
    on_now: list[Contest] = [each for each in found if not isinstance(each, Series)]
    between = {each.series_id for each in on_now if isinstance(each, Tournament)}
    on_now += [each for each in found if isinstance(each, Series) and each.id not in between]
    starting = [
        Button(say("button-play"), action_id("choose-game", "play"), Style.primary),
        Button(say("button-lessons"), action_id("choose-game", "learn")),
        Button(say("button-puzzles"), action_id("choose-game", "puzzles")),
        Button(say("button-rules"), action_id("choose-game", "rules")),
    ]
    about = [
        Button(say("button-all-commands"), action_id("commands")),
        Button(say("page-privacy"), action_id("privacy")),
    ]
    if actor.membership and actor.membership.rights.manager:
        about.append(Button(say("button-set-up"), action_id("set-up")))
    lines = [say("help"), say("help-contact", contact=_contact(request))]
    lines[1:1] = [say("help-on-now")] * bool(on_now)
    await request.tell(Post("\n".join(lines), rows=[starting, *_doors(say, on_now), about]))


def _doors(say: Words, on_now: Sequence[Contest]) -> list[Row]:
    doors = [buttons.more(say, each, f"{_SIGNS[kind_of(each)]} {each.name}") for each in on_now]
    rows: list[Row] = [doors[:ROW_LENGTH]]
    if rest := [Option(each.label, each.target) for each in doors[ROW_LENGTH:][:MENU_LENGTH]]:
        rows.append(Menu(say("menu-on-now"), rest))
    return rows


@action("commands")
async def list_commands(request: Request) -> None:
    await request.tell(Post(listing=request.say("help-commands")))


@action("choose-game")
async def choose_game(request: Request, then: str) -> None:
    say = request.say
    if then not in ("play", "learn", "puzzles", "rules"):
        raise Refusal("stale")
    pitches = [f"**{say(f'game-{name}')}** · {say(f'pitch-{name}')}" for name in GAMES]
    games = {name: say(f"game-{name}") for name in (LESSONS if then == "learn" else GAMES)}
    rows = [[Button(label, action_id(then, name)) for name, label in games.items()]]
    if then == "play":
        rows = [
            [
                Button(say(f"button-against-{whom}", game=label), action_id("play", name, whom))
                for whom in ("computer", "anyone")[: 2 - request.in_dm]
            ]
            for name, label in games.items()
        ]
    await request.tell(Post("\n".join(pitches), rows=rows))


@action("play")
async def play(request: Request, game: str, whom: str) -> None:
    await start_game(request, game, computer=FIRST_OPPONENT if whom == "computer" else None)


@action("privacy")
async def show_privacy(request: Request) -> None:
    text = privacy.notice(request.say, request.host.policy, _contact(request))
    await request.tell(Post(listing=text))


def _contact(request: Request) -> str:
    """The host wrote it, so a link in it stays a link."""
    if contact := request.host.policy.contact:
        return contact
    owner = owner_of(request.app.client)
    # Outside their servers, the mention shows no name.
    return f"<@{owner.id}> (`{owner.name}`)" if owner else ""
