"""A ladder's standings, as text and a picture, with the ways to act on them."""

from functools import partial

import render
from bot.host.competitions.ladders.standings import Standing, Standings
from bot.locales import Words
from bot.store.rows.ladders import Ladder
from bot.text import ladders, phrases
from bot.ui.framework import markup
from bot.ui.framework.app import App
from bot.ui.framework.post import MENU_LENGTH, Button, Menu, Option, Post, Row, Style, action_id
from bot.ui.messages import buttons
from render import LadderRow, Look

PAGE = 12


def name(ladder: Ladder) -> str:
    return markup.DISCORD.name(ladder.name)


def join_button(say: Words, ladder: Ladder) -> Button:
    return Button(say("button-join"), action_id("ladder-join", ladder.id), Style.success)


def standings_button(say: Words, ladder: Ladder, season: int = 0) -> Button:
    return Button(say("button-standings"), action_id("ladder", ladder.id, season, 0))


def season_end(say: Words, ladder: Ladder) -> list[str]:
    if not ladder.season_ends_at:
        return []
    when = markup.timestamp(ladder.season_ends_at)
    return [say("ladder-season-ends", season=str(ladder.season), when=when)]


async def standings(app: App, look: Look, say: Words, shown: Standings) -> Post:
    ladder, summary = shown.ladder, ladders.summary(say, shown)
    lines = [f"### 🪜 {markup.inert(ladder.name)}", f"-# {ladders.terms(say, ladder)} · {summary}"]
    lines += [] if shown.final else season_end(say, ladder)
    lines += ladders.advice(say, shown, markup.DISCORD)
    pictures = {}
    if shown.rows:
        drawn = [_drawn(say, row) for row in shown.rows]
        job = partial(render.ladder, ladder.name, summary, drawn, look)
        pictures["ladder"] = await app.renderer.draw(job)
    return Post(
        "\n".join(lines),
        "\n".join(_line(say, row) for row in shown.rows),
        pictures=pictures,
        rows=[*_challenges(say, shown), _buttons(say, shown), *_seasons(say, shown)],
    )


def _drawn(say: Words, row: Standing) -> LadderRow:
    player, record = phrases.member_name(say, row.member), f"{row.won} / {row.played}"
    return LadderRow(row.place, player, record, ladders.note(say, row), row.mark, row.medal)


def _line(say: Words, row: Standing) -> str:
    player = markup.inert(phrases.member_name(say, row.member).display)
    player = f"**{player}**" if row.mark == "me" else player
    sign = ladders.MEDALS[row.medal] if row.medal else "⚔️" if row.mark == "target" else ""
    parts = [player, ladders.record(say, row) if row.played else "", ladders.note(say, row)]
    parts.append(say("ladder-note-idle") if row.mark == "target" and row.state else "")
    return " ".join(filter(None, [f"`{row.place:>3}`", sign, " · ".join(filter(None, parts))]))


def _challenges(say: Words, shown: Standings) -> list[Row]:
    options = [
        Option(
            f"{rung.place}. {phrases.member_name(say, rung.member).display}",
            action_id("ladder-challenge", shown.ladder.id, rung.user_id),
            say("ladder-starts-at-once"),
        )
        for rung in (shown.reach.targets if shown.reach else ())
    ]
    return [Menu(say("menu-ladder-challenge"), options)] if options else []


def _buttons(say: Words, shown: Standings) -> list[Button]:
    # Season 0 is whichever is on when the button is pressed.
    target = action_id("ladder", shown.ladder.id, shown.season if shown.final else 0)
    steps = {
        "button-ladder-top": 1 if shown.first - PAGE > 1 else None,
        "button-previous": max(1, shown.first - PAGE) if shown.first > 1 else None,
        "button-next": shown.first + PAGE if shown.first + PAGE <= shown.size else None,
    }
    paging = [Button(say(key), action_id(target, first)) for key, first in steps.items() if first]
    joining = [] if shown.final or shown.reach else [join_button(say, shown.ladder)]
    return [*joining, *paging, buttons.more(say, shown.ladder)]


def _seasons(say: Words, shown: Standings) -> list[Row]:
    ladder = shown.ladder
    options = [
        Option(say("ladder-season", season=str(n)), action_id("ladder", ladder.id, n, 0))
        for n in range(ladder.season, 0, -1)[:MENU_LENGTH]
    ]
    return [Menu(say("menu-ladder-seasons"), options)] if ladder.season > 1 else []
