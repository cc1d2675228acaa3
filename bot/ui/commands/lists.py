"""/history, /leaderboard and /profile."""

from functools import partial

import discord

import render
from bot.host.competitions import profiles, ratings
from bot.host.matches import lookup
from bot.host.people import away
from bot.locales import Words
from bot.runtime.rate_limits import TAPS
from bot.store.rows.matches import Match
from bot.store.rows.ratings import Rating
from bot.text import narration, phrases
from bot.ui.framework import markup, nicknames
from bot.ui.framework.post import Button, Post, action_id, pager
from bot.ui.framework.registry import action, command
from bot.ui.framework.request import Request
from bot.ui.messages import honours
from games.catalog import GAMES

PAGE = 10


def heading(say: Words, match: Match) -> str:
    title, link = phrases.title(say, match), markup.match_link(match)
    return f"[{title}]({link})" if link else title


def opponents(say: Words, match: Match, user_id: int) -> str:
    names = markup.inert(phrases.opponents(say, match, user_id))
    return f" · {names}" if names else ""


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
        result = say("voided") if match.voided else narration.own_result(say, match, user_id)
        when = markup.timestamp(match.ended_at or match.created_at, "d")
        players = opponents(say, match, user_id)
        lines.append(f"{heading(say, match)}{players} · {result} · {when}")
    lines.append(say("history-footer" if found else "history-none"))
    rows = [pager(say, action_id("history", user_id, game), page, len(found) > PAGE)]
    await request.show(Post(listing="\n".join(lines), rows=rows))


def _rating(rating: Rating) -> str:
    return f"{ratings.shown(rating.mu):.0f}{'?' if rating.provisional else ''}"


@command("leaderboard", choices={"game": list(GAMES)})
async def leaderboard(request: Request, game: str | None = None, pool: bool = False) -> None:
    await request.publish(await _leaders(request, request.aloud, game or "", 0, pool))


@action("leaders", TAPS)
@action("pool-leaders", TAPS)
async def leaders_page(request: Request, game: str, page: int) -> None:
    pool = request.action == "pool-leaders"
    await request.show(await _leaders(request, request.say, game, page, pool))


async def _leaders(request: Request, say: Words, game: str, page: int, pool: bool) -> Post:
    """One game's board, paged; or the top of each."""
    size, buttons, paging = 2 * PAGE if game else PAGE, [], "pool-leaders" if pool else "leaders"
    lines = [say("leaders-pool")] * pool
    boards = {
        name: await profiles.leaders(request.host, request.actor, name, page * size, size + 1, pool)
        for name in ([game] if game else GAMES)
    }
    await nicknames.refresh(request, [each.member for found in boards.values() for each in found])
    for name, found in boards.items():
        lines.append(f"**{say(f'game-{name}')}**")
        for place, rating in enumerate(found[:size], page * size + 1):
            player = markup.inert(phrases.member_name(say, rating.member).display)
            facts = {"player": player, "rating": _rating(rating), "games": rating.games}
            lines.append(say("leader", place=str(place), **facts))
        if not found:
            lines.append(say("leaders-pool-none" if pool else "leaders-none"))
        if game:
            buttons = pager(say, action_id(paging, game), page, len(found) > size)
        elif len(found) > size:
            buttons.append(Button(say(f"game-{name}"), action_id(paging, name, 0)))
    if request.server.pool and not pool:
        buttons.append(Button(say("button-pool-leaders"), action_id("pool-leaders", game, 0)))
    return Post(listing="\n".join([*lines, f"-# {say('leaders-footer')}"]), rows=[buttons])


@command("profile")
async def profile(
    request: Request, player: discord.User | None = None, against: discord.User | None = None
) -> None:
    say, now = request.aloud, request.host.now()
    member = request.member_for(player or request.interaction.user)
    name = phrases.member_name(say, member)
    found = await profiles.of(request.host, request.actor, member.user_id)
    rated, person = found.ratings, found.person
    lines = [f"### {markup.inert(name.display)}"]
    for game, computer, wins, draws, losses in found.results:
        record = _record(say, game, wins, draws, losses)
        if computer:
            lines.append(f"{record} · {say('profile-computer')}")
            continue
        parts = [record, _rating(rated[game])] if game in rated else [record]
        if in_pool := found.pool_ratings.get(game):
            parts.append(say("profile-pool", rating=_rating(in_pool)))
        lines.append(" · ".join(parts))
    if len(lines) == 1:
        lines.append(say("profile-none"))
    if (rival := request.member_for(against or request.interaction.user)).user_id != member.user_id:
        met = await profiles.head_to_head(
            request.host, request.actor, member.user_id, rival.user_id
        )
        if met or against:
            player_name = markup.inert(phrases.member_name(say, rival).display)
            lines.append(say("profile-against", player=player_name, games=len(met)))
            lines += [f"- {_record(say, *each)}" for each in met]
    if any(rating.provisional for rating in (*rated.values(), *found.pool_ratings.values())):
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
    listing = honours.listing(say, found)
    await request.publish(Post("\n".join(lines), listing, pictures=pictures))


def _record(say: Words, game: str, wins: int, draws: int, losses: int) -> str:
    return say("profile-record", game=say(f"game-{game}"), wins=wins, draws=draws, losses=losses)
