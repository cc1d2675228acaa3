"""/settings, /away and /forget."""

from typing import Any, get_args

from discord.app_commands import Range

from bot.host.matches import lookup
from bot.host.people import away, forgetting
from bot.host.people.settings import set_personal
from bot.host.timing import clocks, zones
from bot.locales import LANGUAGES
from bot.store.rows.people import Pings
from bot.ui.commands.starting import given
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import Suggestions, action, command
from bot.ui.framework.request import Request
from bot.ui.messages.settings import AUTOMATIC, language_name, switch
from games.protocol import Value


def changes_from(language: str | None, **options: Value | None) -> dict[str, Any]:
    changes = given(**options)
    return changes | ({"language": None if language == AUTOMATIC else language} if language else {})


async def suggest_zones(request: Request, typed: str) -> Suggestions:
    # Each label is its value, since Discord sends the label if the command is edited.
    names = zones.suggested(typed)
    if not typed.strip():
        names.insert(0, request.server.timezone)
    return [(name, name) for name in dict.fromkeys(names)]


@command(
    "settings",
    choices={"pings": get_args(Pings), "language": (AUTOMATIC, *LANGUAGES)},
    complete={"timezone": suggest_zones},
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
    if changes := changes_from(language, **chosen):
        changes["locale"] = request.locale
        request.person = await set_personal(request.host, request.actor, **changes)
    say, person = request.say, request.person
    hour = f" ({markup.timestamp(person.digest_at, 't')})" if person.digest_at else ""
    text = say(
        "settings",
        pings=say(f"choice-pings-{person.pings}") + hour,
        reminders=switch(say, person.reminders),
        language=language_name(say, person.language),
        confirm=switch(say, person.confirm),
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
    lines = [state, say("away-left", days=away.away_days_left(person, now))]
    limited = [
        soonest
        for match in await lookup.own(request.host, request.actor)
        if (seat := match.seat_of(request.user_id))
        if (soonest := clocks.cuts_break_short(match, seat, now))
    ]
    if limited:
        soonest_of_all = markup.timestamp(min(limited), "f")
        lines.insert(1, say("away-limited", count=len(limited), soonest=soonest_of_all))
    await request.tell("\n".join(lines))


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
