"""The announcements that a ladder makes."""

from collections.abc import Sequence
from functools import partial

import render
from bot.host.competitions.ladders.news import News, Subjects
from bot.locales import Words
from bot.store.rows.ladders import Ladder, Placing, Rung
from bot.store.rows.matches import Match
from bot.text import ladders, phrases
from bot.ui.framework import markup
from bot.ui.framework.app import App
from bot.ui.framework.post import Post
from bot.ui.messages import buttons
from bot.ui.messages.ladders import join_button, name, season_end, standings_button
from render import Look, Name


async def post(app: App, say: Words, news: News, about: Subjects) -> Post | None:
    """None if the announcement no longer holds."""
    ladder = about.ladder
    match news.topic:
        case "podium":
            return await _podium(app, say, ladder, news.season, about.podium)
        case "result" | "withheld" if about.match:
            return _result(say, ladder, about.match, news, about.gone)
        case "idle":
            return _warning(say, ladder, [rung for rung in about.rungs if rung.idle], news.pings)
        case "sunk":
            return _sunk(say, ladder, about.rungs, news.swaps)
    return None if ladder.closed else _opening(say, ladder)


def _opening(say: Words, ladder: Ladder) -> Post:
    lines = [
        f"## 🪜 {markup.inert(ladder.name)}",
        ladders.terms(say, ladder),
        ladders.how_to_climb(say, ladder),
        *season_end(say, ladder),
    ]
    row = [join_button(say, ladder), standings_button(say, ladder), buttons.rules(say, ladder.game)]
    return Post("\n".join(lines), rows=[[*row, buttons.more(say, ladder)]])


def _result(say: Words, ladder: Ladder, match: Match, news: News, gone: list[int]) -> Post:
    names = [markup.bold(each) for each in phrases.seat_names(say, match)]
    facts = {"name": name(ladder), "title": phrases.title(say, match)}
    if news.topic == "withheld":
        lines = [say("ladder-withheld", player=names[news.seat], **facts)]
    else:
        lines = [say("ladder-result", forfeit=int(news.forfeit), **facts)]
        vacated = [place for seat, _, place in news.moves if seat in gone]
        for seat, old, place in news.moves:
            new = place - sum(above < place for above in vacated)
            way = "gone" if seat in gone else "up" if new < old else "down" if new > old else "same"
            places = {"old": str(old), "new": str(new)}
            lines.append(say("ladder-moved", player=names[seat], way=way, **places))
    return Post("\n".join(lines), rows=[[standings_button(say, ladder)]])


def _warning(say: Words, ladder: Ladder, rungs: list[Rung], pings: Sequence[int]) -> Post | None:
    if not rungs:
        return None
    return Post(
        warning(say, ladder, rungs),
        rows=[[standings_button(say, ladder)]],
        pings=[rung.user_id for rung in rungs if rung.id in pings],
    )


def warning(say: Words, ladder: Ladder, rungs: list[Rung]) -> str:
    return say(
        "ladder-warning",
        players=" ".join(f"<@{rung.user_id}>" for rung in rungs),
        name=name(ladder),
        why=rungs[0].idle,
        when=markup.timestamp(min(rung.idle_at for rung in rungs)),
    )


def _sunk(
    say: Words, ladder: Ladder, rungs: list[Rung], swaps: Sequence[Sequence[int]]
) -> Post | None:
    people = {rung.id: f"<@{rung.user_id}>" for rung in rungs}
    lines = [
        say("ladder-swapped", idle=people[idle], player=people[active], place=str(place))
        for idle, active, place in swaps
        if idle in people and active in people
    ]
    text = "\n".join([say("ladder-sunk", name=name(ladder)), *lines])
    return Post(text, rows=[[standings_button(say, ladder)]]) if lines else None


async def _podium(
    app: App, say: Words, ladder: Ladder, season: int, winners: list[Placing]
) -> Post:
    last = ladder.closed and season == ladder.season
    lines = [say("ladder-podium", name=name(ladder), season=str(season), last=int(last))]
    for each in winners:
        player = f"<@{each.user_id}>" if each.user_id else say("former-player")
        lines.append(f"{ladders.MEDALS[each.medal or 0]} {player}")
    pictures = {}
    if winners:
        title = Name(ladder.name).drawn(say("picture-ladder"))
        title += f" · {say('ladder-season', season=str(season))}" if ladder.season_days else ""
        steps = [
            (each.medal or 0, phrases.member_name(say, each.member), ladders.record(say, each))
            for each in winners
        ]
        look = Look(say, (await app.host.server(ladder.guild_id)).theme)
        pictures["podium"] = await app.renderer.draw(partial(render.podium, title, steps, look))
    else:
        lines.append(
            say("ladder-no-medals", season=str(season), seasons=int(bool(ladder.season_days)))
        )
    if not ladder.closed:
        lines.append(" ".join([say("ladder-next-season"), *season_end(say, ladder)]))
    return Post(
        "\n".join(lines),
        pictures=pictures,
        rows=[[standings_button(say, ladder, season)]],
        pings=[each.user_id for each in winners if each.user_id],
    )
