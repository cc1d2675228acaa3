"""/settings, /away and /forget for a person; /server for a server's managers."""

from dataclasses import replace
from typing import Any, get_args

import discord
from discord.app_commands import Range

from bot.host import people, play
from bot.host.core import Refusal
from bot.locales import LANGUAGES, Words
from bot.store.people import Pings, Server
from bot.ui import permissions, wording
from bot.ui.commands.starting import given, read_clock, suggest_clocks
from bot.ui.post import Button, Post, Style, action_id
from bot.ui.registry import action, command
from bot.ui.request import Request
from games.protocol import Value
from render import THEMES

AUTOMATIC = "auto"
MOST_CHANNELS = 50


def _changes(language: str | None, **options: Value | None) -> dict[str, Any]:
    changes = given(**options)
    return changes | ({"language": None if language == AUTOMATIC else language} if language else {})


def _language(say: Words, language: str | None) -> str:
    return say(f"choice-language-{language or AUTOMATIC}")


def _switch(say: Words, on: bool) -> str:
    return say("switch-on" if on else "switch-off")


@command("settings", choices={"pings": get_args(Pings), "language": (AUTOMATIC, *LANGUAGES)})
async def settings(
    request: Request,
    pings: str | None = None,
    reminders: bool | None = None,
    language: str | None = None,
) -> None:
    if changes := _changes(language, pings=pings, reminders=reminders):
        async with request.host.change() as change:
            person = await change.people.get(request.user_id)
            request.person = replace(person, **changes, locale=request.locale)
            change.people.save(request.person)
    say, person = request.say, request.person
    text = say(
        "settings",
        pings=say(f"choice-pings-{person.pings}"),
        reminders=_switch(say, person.reminders),
        language=_language(say, person.language),
    )
    await request.tell(text)


@command("away")
async def away(request: Request, days: Range[int, 0, people.AWAY_DAYS] | None = None) -> None:
    say, person = request.say, request.person
    if days is not None:
        person = await people.go_away(request.host, request.user_id, days)
    now = request.host.now()
    until = wording.timestamp(person.away_until, "f")
    state = say("away-until", until=until) if person.away_until > now else say("away-not")
    await request.tell(f"{state}\n{say('away-left', days=people.away_days_left(person, now))}")


@command("forget")
async def forget(request: Request) -> None:
    say = request.say
    buttons = [
        Button(say("button-forget"), action_id("forget"), Style.danger),
        Button(say("button-cancel"), action_id("dismiss")),
    ]
    await request.tell(Post(say("forget-sure"), rows=[buttons]))


@action("forget")
async def confirm_forget(request: Request) -> None:
    await people.forget(request.host, request.user_id)
    await request.replace(request.say("forgotten"))


def is_manager(request: Request) -> bool:
    return not permissions.missing(request.interaction.permissions, ["manage_guild"])


@command(
    "server",
    choices={
        "language": (AUTOMATIC, *LANGUAGES),
        "theme": list(THEMES),
        "reset": ("channels", "organiser"),
    },
    complete={"clock": suggest_clocks},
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
) -> None:
    # A server can open a command to anyone, so Discord's check is not enough.
    if not is_manager(request):
        raise Refusal("managers-only")
    if threads:
        request.require(permissions.FOR_THREADS)
    stuck = None if abort is None else await request.match(abort)
    changes = _changes(
        language,
        threads=threads,
        clock=clock and read_clock(request, clock),
        theme=theme,
        keep_pictures=keep_pictures,
        organiser_role=organiser_role.id if organiser_role else None,
    )
    lines = []
    if stuck:
        await play.abort(request.host, stuck.id)
        lines.append(request.say("server-aborted", title=wording.title(request.say, stuck)))
    async with request.host.change() as change:
        current = await change.people.server(request.guild_id)
        if reset == "channels":
            current.channels = []
        elif reset == "organiser":
            current.organiser_role = None
        _choose_channels(current, allow_channel, disallow_channel)
        request.server = replace(current, **changes)
        change.people.save(request.server)
    await request.tell("\n".join([*lines, _summary(request.say, request.server)]))


def _choose_channels(
    server: Server,
    allow: discord.abc.GuildChannel | None,
    disallow: discord.abc.GuildChannel | None,
) -> None:
    if allow and allow.id not in server.channels:
        if len(server.channels) >= MOST_CHANNELS:
            raise Refusal("too-many-channels", limit=MOST_CHANNELS)
        server.channels.append(allow.id)
    if disallow:
        # An empty list allows every channel, which is the opposite of what was asked.
        if server.channels in ([], [disallow.id]):
            raise Refusal("last-channel")
        server.channels = [channel for channel in server.channels if channel != disallow.id]


def _summary(say: Words, server: Server) -> str:
    return say(
        "server",
        channels=" ".join(f"<#{channel}>" for channel in server.channels) or say("server-anywhere"),
        threads=_switch(say, server.threads),
        clock=wording.clock(say, server.clock),
        language=_language(say, server.language),
        theme=say(f"choice-theme-{server.theme}"),
        pictures=_switch(say, server.keep_pictures),
        role=f"<@&{server.organiser_role}>" if server.organiser_role else say("server-no-role"),
    )
