"""/server, for a server's managers: by its options, or with none by a panel of menus."""

from dataclasses import replace
from typing import Any

import discord

from bot.host import guards
from bot.host.competitions import venues
from bot.host.competitions.ladders import organising as ladders
from bot.host.competitions.leagues import organising as leagues
from bot.host.competitions.tournaments import formats
from bot.host.competitions.tournaments import organising as tournaments
from bot.host.directory import Place
from bot.host.matches import play
from bot.host.people.settings import set_server
from bot.host.refusal import Refusal
from bot.host.timing import zones
from bot.locales import LANGUAGES, Words
from bot.store.rows.people import Server
from bot.store.rows.series import Series
from bot.store.rows.showcases import Contest, kind_of
from bot.store.rows.tournaments import Tournament
from bot.text import phrases
from bot.ui import directory
from bot.ui.commands.ladders import new_ladder
from bot.ui.commands.leagues import new_league
from bot.ui.commands.settings import changes_from, suggest_zones
from bot.ui.commands.starting import read_clock, suggest_clocks
from bot.ui.commands.tournaments.shared import read_start
from bot.ui.delivery import sending
from bot.ui.framework import markup, venue
from bot.ui.framework.post import Post, action_id
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import settings as messages
from bot.ui.messages.settings import AUTOMATIC
from games.catalog import GAMES
from render import THEMES

FIRST_GAME = next(iter(GAMES))
WEEKLY_START, WEEKLY_CLOCK, LADDER_SEASON = "every Friday 20:00", "10m+5s", 90
_RESETS: dict[str | None, dict[str, Any]] = {
    "channels": {"channels": []},
    "organiser": {"organiser_role": None},
    "puzzle": {"puzzle_channel": None},
}


@command(
    "server",
    choices={
        "language": (AUTOMATIC, *LANGUAGES),
        "theme": list(THEMES),
        "reset": ("channels", "organiser", "puzzle"),
    },
    complete={"clock": suggest_clocks, "timezone": suggest_zones},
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
    changes = changes_from(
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
    if not (changes or allow_channel or disallow_channel or reset or abort is not None):
        await _show_panel(request, FIRST_GAME)
        return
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
    await request.tell("\n".join([*lines, messages.summary(request.say, request.server)]))


def _daily_puzzle(say: Words, server: Server) -> str:
    if server.puzzle_at is None:
        return say("server-puzzle-off")
    when = markup.timestamp(server.puzzle_at)
    return say("server-puzzle-on", channel=f"<#{server.puzzle_channel}>", when=when)


@action("set-up")
async def set_up(request: Request) -> None:
    await request.tell(await _panel(request, FIRST_GAME))


@action("set-game")
async def _show_panel(request: Request, game: str) -> None:
    await request.show(await _panel(request, game))


async def _running(request: Request, game: str) -> dict[str, Contest]:
    """The ladder, the series and the league that there are for a game, by kind."""
    guards.require_manager(request.actor)
    if game not in GAMES:
        raise Refusal("stale")
    return {
        kind_of(each): each
        for each in await venues.whats_on(request.host, request.actor)
        if (each.terms["game"] if isinstance(each, Series) else each.game) == game
        if not (isinstance(each, Series) and each.stopped)
    }


async def _panel(request: Request, game: str) -> Post:
    running, server = await _running(request, game), request.server
    channels = [each for each in server.channels if request.app.client.get_channel(each)]
    return messages.panel(request.say, server, channels, game, running, request.host.now())


async def _change(request: Request, game: str, **changes: Any) -> None:
    request.server = await set_server(request.host, request.actor, **changes)
    await _show_panel(request, game)


@action("set-channels")
async def set_channels(request: Request, game: str, chosen: str) -> None:
    await _change(request, game, channels=[int(each) for each in chosen.split()])


@action("set-language")
async def set_language(request: Request, game: str, language: str) -> None:
    await _change(request, game, **changes_from(language))


@action("set-zone")
async def set_zone(request: Request, game: str, zone: str) -> None:
    if zone != messages.OTHER_ZONE:
        await _change(request, game, timezone=zone)
        return
    guards.require_manager(request.actor)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="zone", placeholder="Europe/Lisbon", max_length=zones.MAX_LENGTH
    )
    form = discord.ui.Modal(title=request.say("box-zone"), custom_id=action_id("typed-zone", game))
    label = discord.ui.Label(text=request.say("box-zone-label"), component=box)
    await request.ask(form.add_item(label))


@action("typed-zone")
async def typed_zone(request: Request, game: str) -> None:
    await _change(request, game, timezone=request.typed)


def _home(request: Request) -> Place:
    """This channel if games may start in it, and otherwise the first in which they may."""
    here, allowed, guild = venue.place(request), request.server.channels, request.interaction.guild
    others = guild.text_channels if guild and allowed else []
    places = [here, *(directory.place_of(c, c.permissions_for(c.guild.me)) for c in others)]
    fit = (p for p in places if p.parent_id == p.channel_id and guards.is_among(p, allowed))
    home = min(fit, key=lambda place: bool(place.lacks_for_events), default=None)
    if home is None or not (allowed or home.audience.is_everyone):  # perhaps the staff's own
        raise Refusal("set-up-where", private=int(home is not None))
    return home


@action("set-puzzle")
async def set_puzzle(request: Request, game: str, wanted: int) -> None:
    guards.require_manager(request.actor)
    place = _home(request) if wanted else None
    if place and place.lacks_to_post:
        raise Refusal("puzzle-channel", channel=place.channel_id, permissions=place.lacks_to_post)
    await _change(request, game, puzzle_channel=place.channel_id if place else None)


@action("set-going")
async def set_going(request: Request, game: str, kind: str) -> None:
    """One press opens a ladder, a weekly event or a league, on terms that suit most servers."""
    guards.require_manager(request.actor)
    host, actor, place = request.host, request.actor, _home(request)
    if kind not in ("ladder", "series", "league"):
        raise Refusal("stale")
    async with request.app.lane(f"set-up:{request.guild_id}"):  # two presses open one
        if kind not in await _running(request, game):
            name = request.aloud(f"usual-{kind}-name", game=request.aloud(f"game-{game}"))
            if place.lacks_for_events and place.channel_id != request.channel_id:
                raise Refusal(
                    "set-up-channel", channel=place.channel_id, permissions=place.lacks_for_events
                )
            if kind == "ladder":
                ladder = replace(new_ladder(request, name, game), season_days=LADDER_SEASON)
                await ladders.create(host, actor, replace(ladder, rated=True), place)
            elif kind == "league":
                league = replace(new_league(request, name, game), rated=True)
                await leagues.create(host, actor, league, place)
            else:
                await _open_weekly(request, name, game, place)
    done = request.say("set-going", kind=kind, channel=f"<#{place.channel_id}>")
    await request.show(replace(await _panel(request, game), content=done))


async def _open_weekly(request: Request, name: str, game: str, place: Place) -> None:
    starts_at, rhythm = read_start(request, WEEKLY_START, None)
    plan = Tournament(
        guild_id=request.guild_id,
        channel_id=place.channel_id,
        organiser_id=request.user_id,
        name=name,
        game=game,
        options={},
        format="swiss",
        clock=WEEKLY_CLOCK,
        capacity=formats.MOST_ENTRANTS,
        rated=True,
        language=request.aloud.language,
        starts_at=starts_at,
    )
    await tournaments.create(request.host, request.actor, plan, place, rhythm)
