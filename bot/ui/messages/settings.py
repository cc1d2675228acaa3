"""A server's settings in words, and the panel on which a manager sets it up."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.host.timing import zones
from bot.locales import LANGUAGES, Words
from bot.store.rows.people import Server
from bot.store.rows.showcases import Contest
from bot.text import phrases
from bot.ui.framework.post import (
    MENU_LENGTH,
    Button,
    Chooser,
    Menu,
    Option,
    Post,
    Row,
    Style,
    action_id,
)
from bot.ui.messages import buttons
from games.catalog import GAMES

AUTOMATIC = "auto"
OTHER_ZONE = "other"
# From west to east. With UTC and Other, they fill a menu.
_ZONES = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/Mexico_City"),
    *("America/New_York", "America/Toronto", "America/Sao_Paulo", zones.UTC, "Europe/London"),
    *("Europe/Paris", "Europe/Berlin", "Africa/Lagos", "Europe/Athens", "Africa/Johannesburg"),
    *("Europe/Moscow", "Asia/Dubai", "Asia/Kolkata", "Asia/Jakarta", "Asia/Shanghai"),
    *("Asia/Tokyo", "Australia/Perth", "Australia/Sydney", "Pacific/Auckland"),
)


def language_name(say: Words, language: str | None) -> str:
    return say(f"choice-language-{language or AUTOMATIC}")


def switch(say: Words, on: bool) -> str:
    return say("switch-on" if on else "switch-off")


def summary(say: Words, server: Server) -> str:
    return say(
        "server",
        channels=" ".join(f"<#{channel}>" for channel in server.channels) or say("server-anywhere"),
        threads=switch(say, server.threads),
        clock=phrases.clock(say, server.clock),
        language=language_name(say, server.language),
        theme=say(f"choice-theme-{server.theme}"),
        pictures=switch(say, server.keep_pictures),
        watching=switch(say, server.watching),
        pool=switch(say, server.pool),
        guests=say("server-guests-unwatched")
        if server.guests > server.watching
        else switch(say, server.guests),
        timezone=f"`{server.timezone}`",  # a name's underscores are not markup
        puzzle=f"<#{server.puzzle_channel}>" if server.puzzle_channel else switch(say, False),
        role=f"<@&{server.organiser_role}>" if server.organiser_role else say("server-no-role"),
    )


def panel(
    say: Words,
    server: Server,
    channels: Sequence[int],
    game: str,
    running: Mapping[str, Contest],
    now: float,
) -> Post:
    """`channels` are those of the server's that still exist. The `game` is for what is started."""
    languages = [
        Option(language_name(say, each), action_id("set-language", game, each or AUTOMATIC))
        for each in (None, *LANGUAGES)
    ]
    games = [
        Option(say(f"game-{name}"), action_id("set-game", name), say(f"pitch-{name}"))
        for name in GAMES
    ]
    puzzle = Button(say("button-daily-puzzle"), action_id("set-puzzle", game, 1), Style.primary)
    if server.puzzle_channel:
        puzzle = Button(f"✓ {puzzle.label}", action_id("set-puzzle", game, 0))
    starters = [
        buttons.more(say, running[kind], f"✓ {say(f'button-start-{kind}')}")
        if kind in running
        else Button(say(f"button-start-{kind}"), action_id("set-going", game, kind), Style.primary)
        for kind in ("ladder", "series", "league")
    ]
    rows: list[Row] = [
        Chooser(say("menu-channels"), action_id("set-channels", game), "channels", channels),
        Menu(say("menu-language", language=language_name(say, server.language)), languages),
        Menu(say("menu-zone", zone=server.timezone), _zones(say, game, now)),
        Menu(say("menu-set-up-game", game=say(f"game-{game}")), games),
        [puzzle, *starters],
    ]
    return Post(say("set-up"), summary(say, server), rows=rows[len(channels) > MENU_LENGTH :])


def _zones(say: Words, game: str, now: float) -> list[Option]:
    options = []
    for name in _ZONES:
        local = datetime.fromtimestamp(now, ZoneInfo(name))
        detail = f"{local:%H:%M} · {zones.offset(local)}"
        options.append(Option(name, action_id("set-zone", game, name), detail))
    return [*options, Option(say("zone-other"), action_id("set-zone", game, OTHER_ZONE))]
