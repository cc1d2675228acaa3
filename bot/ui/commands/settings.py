"""/settings, /away and /forget for a person; /server for a server's managers."""

from typing import Any, get_args

import discord
from discord.app_commands import Range

from bot.host import guards
from bot.host.matches import play
from bot.host.people import away, forgetting
from bot.host.people.settings import set_personal, set_server
from bot.host.refusal import Refusal
from bot.host.timing import zones
from bot.locales import LANGUAGES, Words
from bot.store.rows.people import Pings, Server
from bot.text import phrases
from bot.ui.commands.starting import given, read_clock, suggest_clocks
from bot.ui.delivery import sending
from bot.ui.framework import markup, venue
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import Suggestions, action, command
from bot.ui.framework.request import Request
from games.protocol import Value
from render import THEMES

AUTOMATIC = "auto"
_RESETS: dict[str | None, dict[str, Any]] = {
    "channels": {"channels": []},
    "organiser": {"organiser_role": None},
    "puzzle": {"puzzle_channel": None},
}


def _changes(language: str | None, **options: Value | None) -> dict[str, Any]:
    changes = given(**options)
    return changes | ({"language": None if language == AUTOMATIC else language} if language else {})


def _language(say: Words, language: str | None) -> str:
    return say(f"choice-language-{language or AUTOMATIC}")


def _switch(say: Words, on: bool) -> str:
    return say("switch-on" if on else "switch-off")


async def _suggest_zones(request: Request, typed: str) -> Suggestions:
    # Each label is its value, since Discord sends the label if the command is edited.
    names = zones.suggested(typed)
    if not typed.strip():
        names.insert(0, request.server.timezone)
    return [(name, name) for name in dict.fromkeys(names)]


@command(
    "settings",
    choices={"pings": get_args(Pings), "language": (AUTOMATIC, *LANGUAGES)},
    complete={"timezone": _suggest_zones},
    in_dms=True,
)
async def settings(
    request: Request,
    pings: str | None = None,
    reminders: bool | None = None,
    language: str | None = None,
    confirm: bool | None = None,
    timezone: str | None = None,
) -> None:
    chosen = {"pings": pings, "reminders": reminders, "confirm": confirm, "timezone": timezone}
    if changes := _changes(language, **chosen):
        changes["locale"] = request.locale
        request.person = await set_personal(request.host, request.actor, **changes)
    say, person = request.say, request.person
    hour = f" ({markup.timestamp(person.digest_at, 't')})" if person.digest_at else ""
    text = say(
        "settings",
        pings=say(f"choice-pings-{person.pings}") + hour,
        reminders=_switch(say, person.reminders),
        language=_language(say, person.language),
        confirm=_switch(say, person.confirm),
        timezone=f"`{person.timezone}`" if person.timezone else say("settings-server-zone"),
    )
    await request.tell(text)


@command("away", in_dms=True)
async def go_away(request: Request, days: Range[int, 0, away.AWAY_DAYS] | None = None) -> None:
    if days is not None:
        await away.go_away(request.host, request.actor, days)
    say, now = request.say, request.host.now()
    person = await away.status(request.host, request.actor)
    until = markup.timestamp(person.away_until, "f")
    state = say("away-until", until=until) if person.away_until > now else say("away-not")
    await request.tell(f"{state}\n{say('away-left', days=away.away_days_left(person, now))}")


@command("forget", in_dms=True)
async def forget(request: Request) -> None:
    say = request.say
    buttons = [
        Button(say("button-forget"), action_id("forget"), Style.danger),
        Button(say("button-cancel"), action_id("dismiss")),
    ]
    await request.tell(Post(say("forget-sure"), rows=[buttons]))


@action("forget")
async def confirm_forget(request: Request) -> None:
    await forgetting.forget(request.host, request.actor)
    await request.replace(request.say("forgotten"))


@command(
    "server",
    choices={
        "language": (AUTOMATIC, *LANGUAGES),
        "theme": list(THEMES),
        "reset": ("channels", "organiser", "puzzle"),
    },
    complete={"clock": suggest_clocks, "timezone": _suggest_zones},
    managers_only=True,
)
async def server(
    request: Request,
    allow_channel: discord.abc.GuildChannel | None = None,
    disallow_channel: discord.abc.GuildChannel | None = None,
    threads: bool | None = None,
    clock: str | None = None,
    language: str | None = None,
    theme: str | None = None,
    keep_pictures: bool | None = None,
    organiser_role: discord.Role | None = None,
    reset: str | None = None,
    abort: int | None = None,
    watching: bool | None = None,
    timezone: str | None = None,
    puzzle_channel: discord.TextChannel | None = None,
    pool: bool | None = None,
    guests: bool | None = None,
) -> None:
    # A server can open a command to anyone, so Discord's check is not enough.
    guards.require_manager(request.actor)
    if threads and (names := venue.place(request).lacks_for_threads):
        raise Refusal("missing-permission", permissions=names)
    if puzzle_channel and (names := sending.lacking(request.app, puzzle_channel.id)):
        raise Refusal("puzzle-channel", channel=puzzle_channel.id, permissions=names)
    changes = _changes(
        language,
        threads=threads,
        clock=clock and read_clock(request, clock),
        theme=theme,
        keep_pictures=keep_pictures,
        watching=watching,
        pool=pool,
        guests=guests,
        timezone=timezone and zones.named(timezone),  # refused before any game is aborted
        organiser_role=organiser_role.id if organiser_role else None,
        puzzle_channel=puzzle_channel.id if puzzle_channel else None,
    )
    lines = []
    if abort is not None:
        stuck = await play.abort(request.host, request.actor, abort)
        key = {"aborted": "server-aborted", "open": "server-withdrawn"}.get(
            stuck.status, "server-cancelled"
        )
        lines.append(request.say(key, title=phrases.title(request.say, stuck)))
    request.server = await set_server(
        request.host,
        request.actor,
        allow=allow_channel.id if allow_channel else None,
        disallow=disallow_channel.id if disallow_channel else None,
        **_RESETS.get(reset, {}) | changes,
    )
    if pool:
        lines.append(request.say("server-pool-on"))
    if puzzle_channel or reset == "puzzle":
        lines.append(_daily_puzzle(request.say, request.server))
    await request.tell("\n".join([*lines, _summary(request.say, request.server)]))


def _daily_puzzle(say: Words, server: Server) -> str:
    if server.puzzle_at is None:
        return say("server-puzzle-off")
    when = markup.timestamp(server.puzzle_at)
    return say("server-puzzle-on", channel=f"<#{server.puzzle_channel}>", when=when)


def _summary(say: Words, server: Server) -> str:
    return say(
        "server",
        channels=" ".join(f"<#{channel}>" for channel in server.channels) or say("server-anywhere"),
        threads=_switch(say, server.threads),
        clock=phrases.clock(say, server.clock),
        language=_language(say, server.language),
        theme=say(f"choice-theme-{server.theme}"),
        pictures=_switch(say, server.keep_pictures),
        watching=_switch(say, server.watching),
        pool=_switch(say, server.pool),
        guests=say("server-guests-unwatched")
        if server.guests > server.watching
        else _switch(say, server.guests),
        timezone=f"`{server.timezone}`",  # a name's underscores are not markup
        puzzle=f"<#{server.puzzle_channel}>" if server.puzzle_channel else _switch(say, False),
        role=f"<@&{server.organiser_role}>" if server.organiser_role else say("server-no-role"),
    )
