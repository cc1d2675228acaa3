"""/rules and /help."""

from functools import partial

import render
from bot.host.matches import lookup
from bot.host.refusal import Refusal
from bot.text import privacy
from bot.ui.delivery.owner import owner_of
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from games.catalog import GAMES
from games.lessons import LESSONS


def _rules_buttons(request: Request) -> list[Button]:
    return [Button(request.say(f"game-{name}"), action_id("rules", name)) for name in GAMES]


@command("rules", choices={"game": list(GAMES)}, in_dms=True)
async def rules(request: Request, game: str | None = None) -> None:
    if game is None and (match := await lookup.live_here(request.host, request.actor)):
        game = match.game
    if game:
        await show_rules(request, game)
    else:
        pitches = [f"**{request.say(f'game-{g}')}** · {request.say(f'pitch-{g}')}" for g in GAMES]
        await request.tell(Post("\n".join(pitches), rows=[_rules_buttons(request)]))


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
    say = request.say
    text = f"{say('help')}\n{say('help-contact', contact=_contact(request))}"
    about = Button(say("page-privacy"), action_id("privacy"))
    await request.tell(Post(text, rows=[_rules_buttons(request), [about]]))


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
