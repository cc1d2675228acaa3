"""/calls: being pinged when someone seeks a game."""

from bot.host.matches import calls
from bot.host.timing.durations import HOUR
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from games.catalog import GAMES


@command("calls", choices={"game": list(GAMES)})
async def choose(request: Request, game: str | None = None, on: bool | None = None) -> None:
    """A game alone turns its calls on, and `on` alone goes for every game."""
    for name in [game] if game else [] if on is None else GAMES:
        await calls.choose(request.host, request.actor, name, on is not False)
    await _show(request)


@action("calls")
async def switch(request: Request, game: str, on: int) -> None:
    await calls.choose(request.host, request.actor, game, bool(on))
    await _show(request)


async def _show(request: Request) -> None:
    say = request.say
    chosen = await calls.of(request.host, request.actor)
    buttons = [
        Button(f"🔔 {say(f'game-{game}')}", action_id("calls", game, 0), Style.success)
        if game in chosen
        else Button(f"🔕 {say(f'game-{game}')}", action_id("calls", game, 1))
        for game in GAMES
    ]
    text = say("calls", count=len(chosen), hours=calls.CALL_EVERY // HOUR)
    await request.show(Post(text, rows=[buttons]))
