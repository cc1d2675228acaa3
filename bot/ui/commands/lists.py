"""/games, /history, /leaderboard and /profile."""

from functools import partial

import discord

import render
from bot.host.competitions import profiles, ratings
from bot.host.core import Host
from bot.host.matches import agenda, lookup
from bot.host.people import away
from bot.host.timing import clocks
from bot.locales import Words
from bot.runtime.rate_limits import TAPS
from bot.store.rows.matches import Match
from bot.store.rows.ratings import Rating
from bot.text import narration, phrases
from bot.ui.framework import lookups, markup, nicknames
from bot.ui.framework.post import Button, Post, Style, action_id, pager, rows_of
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import honours
from games.catalog import GAMES

PAGE = 10


def _heading(say: Words, match: Match) -> str:
    title, link = phrases.title(say, match), markup.match_link(match)
    return f"[{title}]({link})" if link else title


def _opponents(say: Words, match: Match, user_id: int) -> str:
    names = markup.inert(phrases.opponents(say, match, user_id))
    return f" · {names}" if names else ""


def _group(match: Match, user_id: int) -> str:
    seat = match.seat_of(user_id)
    if seat is None:
        return "open"
    if match.stranded:
        return "stranded"
    return "yours" if seat is match.on_turn or not seat.accepted else "theirs"


_GROUPS = ("yours", "stranded", "theirs", "open")


@command("games", in_dms=True)
async def games(request: Request) -> None:
    await games_page(request, 0)


@action("games", TAPS)
async def games_page(request: Request, page: int) -> None:
    say, me = request.say, request.user_id
    found = await lookup.own_and_open(request.host, request.actor)
    found.sort(key=lambda m: (_GROUPS.index(_group(m, me)), m.deadline or float("inf"), m.id))
    shown, lines, group = found[page * PAGE : (page + 1) * PAGE], [], None
    for match in shown:
        if group != (group := _group(match, me)):
            lines.append(f"**{say(f'games-{group}')}**")
        line = f"{_heading(say, match)}{_opponents(say, match, me)}"
        server = markup.inert(lookups.server_name(request, match)[:30])
        lines.append(" · ".join(filter(None, [line, server, *_state(say, match, request.host)])))
    resumes = [
        Button(say("button-resume", number=str(m.id)), action_id("resume", m.id), Style.primary)
        for m in shown
        if m.stranded and m.guild_id == request.guild_id
    ]
    if any(agenda.waits_for(match, me) for match in found):
        resumes.insert(0, Button(say("button-play-next"), action_id("next", 0), Style.primary))
    rows = [*rows_of(resumes), pager(say, "games", page, len(found) > (page + 1) * PAGE)]
    await request.show(Post(listing="\n".join(lines) or say("games-none"), rows=rows))


def _state(say: Words, match: Match, host: Host) -> list[str]:
    clock = clocks.face(match, host.now(), host.outages)
    if match.status == "open":
        return [say("games-challenge"), f"⏳ {markup.timestamp(match.deadline or 0)}"]
    if clock.away_until:
        return [say("games-away", until=markup.timestamp(clock.away_until, "d"))]
    if clock.paused:
        return ["⏸️"]
    return [f"⏳ {markup.timestamp(match.deadline)}"] if match.deadline else []


@command("history", choices={"game": list(GAMES)})
async def history(
    request: Request, player: discord.User | None = None, game: str | None = None
) -> None:
    await history_page(request, player.id if player else request.user_id, game or "", 0)


@action("history", TAPS)
async def history_page(request: Request, user_id: int, game: str, page: int) -> None:
    say, host = request.say, request.host
    found = await lookup.history(host, request.actor, user_id, game or None, page * PAGE, PAGE + 1)
    await nicknames.refresh(request, [seat.member for match in found for seat in match.seats])
    lines = [say("history-heading", player=f"<@{user_id}>")]
    for match in found[:PAGE]:
        result = narration.own_result(say, match, user_id)
        when = markup.timestamp(match.ended_at or match.created_at, "d")
        players = _opponents(say, match, user_id)
        lines.append(f"{_heading(say, match)}{players} · {result} · {when}")
    lines.append(say("history-footer" if found else "history-none"))
    rows = [pager(say, action_id("history", user_id, game), page, len(found) > PAGE)]
    await request.show(Post(listing="\n".join(lines), rows=rows))


def _rating(rating: Rating) -> str:
    return f"{ratings.shown(rating.mu):.0f}{'?' if rating.provisional else ''}"


@command("leaderboard", choices={"game": list(GAMES)})
async def leaderboard(request: Request, game: str | None = None) -> None:
    await request.publish(await _leaders(request, request.aloud, game or "", 0))


@action("leaders", TAPS)
async def leaders_page(request: Request, game: str, page: int) -> None:
    await request.show(await _leaders(request, request.say, game, page))


async def _leaders(request: Request, say: Words, game: str, page: int) -> Post:
    """One game's board, paged; or the top of each."""
    size, lines, buttons = 2 * PAGE if game else PAGE, [], []
    boards = {
        name: await profiles.leaders(request.host, request.actor, name, page * size, size + 1)
        for name in ([game] if game else GAMES)
    }
    await nicknames.refresh(
        request, [rating.member for found in boards.values() for rating in found]
    )
    for name, found in boards.items():
        lines.append(f"**{say(f'game-{name}')}**")
        for place, rating in enumerate(found[:size], page * size + 1):
            player = markup.inert(phrases.member_name(say, rating.member).display)
            facts = {"player": player, "rating": _rating(rating), "games": rating.games}
            lines.append(say("leader", place=str(place), **facts))
        if not found:
            lines.append(say("leaders-none"))
        if game:
            buttons = pager(say, action_id("leaders", game), page, len(found) > size)
        elif len(found) > size:
            buttons.append(Button(say(f"game-{name}"), action_id("leaders", name, 0)))
    return Post(listing="\n".join([*lines, f"-# {say('leaders-footer')}"]), rows=[buttons])


@command("profile")
async def profile(request: Request, player: discord.User | None = None) -> None:
    say, now = request.aloud, request.host.now()
    member = request.member_for(player or request.interaction.user)
    name = phrases.member_name(say, member)
    found = await profiles.of(request.host, request.actor, member.user_id)
    rated, person = found.ratings, found.person
    lines = [f"### {markup.inert(name.display)}"]
    for game, wins, draws, losses in found.results:
        record = say(
            "profile-record", game=say(f"game-{game}"), wins=wins, draws=draws, losses=losses
        )
        lines.append(f"{record} · {_rating(rated[game])}" if game in rated else record)
    if len(lines) == 1:
        lines.append(say("profile-none"))
    if any(rating.provisional for rating in rated.values()):
        lines.append(f"-# {say('leaders-footer')}")
    if person.away_until > now:
        lines.append(say("profile-away", until=markup.timestamp(person.away_until, "f")))
    lines.append(f"-# {say('away-left', days=away.away_days_left(person, now))}")
    pictures = {}
    if found.course:
        look = render.Look(say, request.server.theme)
        pictures["rating"] = await request.app.renderer.draw(
            partial(render.rating_chart, name, found.course, look)
        )
    listing = honours.listing(say, found.places, found.medals)
    await request.publish(Post("\n".join(lines), listing, pictures=pictures))
