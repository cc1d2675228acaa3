"""A league's standings, as text and a picture, and its announcements."""

from dataclasses import replace
from itertools import groupby

from bot.host.competitions.leagues.news import LeagueNews, Subjects
from bot.host.competitions.leagues.rules import FEWEST
from bot.host.competitions.leagues.standings import Division
from bot.locales import Words
from bot.store.rows.leagues import Entry, League
from bot.text import phrases
from bot.text import standings as wording
from bot.text.ladders import MEDALS, terms
from bot.ui.framework import markup
from bot.ui.framework.app import App
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import MENU_LENGTH, Button, Menu, Option, Post, Row, Style, action_id
from bot.ui.messages import buttons
from bot.ui.messages.tournaments import actions, pages, pictures

MOST_ABSENTEES, MOST_OWN_GAMES = 30, 12  # that one message names


def name(league: League) -> str:
    return DISCORD.name(league.name)


def join_button(say: Words, league: League) -> Button:
    return Button(say("button-join"), action_id("league-join", league.id), Style.success)


def standings_button(say: Words, league: League, season: int = 0) -> Button:
    return Button(say("button-standings"), action_id("league", league.id, season, 0))


async def standings(app: App, say: Words, theme: str, shown: Division) -> Post:
    league, sheet, title = shown.league, shown.sheet, wording.division_title(say, shown)
    lines = [f"### 🏟️ {markup.inert(league.name)}", f"-# {terms(say, league)}", f"**{title}**"]
    if shown.season == league.season:
        lines += [wording.whats_next(say, league, DISCORD), *wording.own_part(say, shown)]
    if not shown.season:
        names = [markup.inert(phrases.member_name(say, each).display) for each in shown.waiting]
        listing = ", ".join(names) + ", …" * (shown.players > len(names))
        return Post("\n".join(lines), listing, rows=_rows(say, shown))
    table = [
        " · ".join(
            [
                f"`{row.place:>2}` {pages.player(say, sheet, row.seed)}",
                f"**{phrases.halves(row.points)}**",
                *wording.notes(say, shown, row.seed),
            ]
        )
        for row in sheet.standings
    ]
    footnotes = [say("league-arrows", final=int(shown.final))] * bool(shown.steps)
    if count := sum(each.overridden and any(each.ranks or ()) for each in sheet.tables):
        footnotes.append(say("league-adjudicated", count=count))
    titled = replace(sheet, tournament=replace(sheet.tournament, name=f"{league.name} · {title}"))
    picture = await app.renderer.draw(pictures.crosstable(say, theme, titled, sheet.standings))
    return Post(
        "\n".join(lines),
        "\n".join([*table, *(f"-# {note}" for note in footnotes), *_own_games(say, shown)]),
        pictures={"standings": picture},
        rows=_rows(say, shown),
    )


def _own_games(say: Words, shown: Division) -> list[str]:
    user_id = (shown.own and shown.own.user_id) or 0
    own = [match for match in shown.games.values() if match.seat_of(user_id)][:MOST_OWN_GAMES]
    threads = " ".join(f"<#{match.channel_id}>" for match in own if match.channel_id)
    return [say("league-your-games", threads=threads)] if threads else []


def _rows(say: Words, shown: Division) -> list[Row]:
    league, target = shown.league, action_id("league", shown.league.id)
    near = dict.fromkeys(n for n in (1, shown.number - 1, shown.number + 1) if n != shown.number)
    others = [
        Button(say("league-division", number=number), action_id(target, shown.season, number))
        for number in near
        if 0 < number <= shown.count
    ]
    seasons = [
        Option(say("ladder-season", season=str(season)), action_id(target, season, 0))
        for season in range(league.season, 0, -1)[:MENU_LENGTH]
    ]
    joining = [join_button(say, league)] * (not shown.joined and not league.closed)
    rows: list[Row] = [[*joining, *others, buttons.more(say, league)]]
    return [*rows, Menu(say("menu-ladder-seasons"), seasons)] if seasons[1:] else rows


def news(say: Words, told: LeagueNews, about: Subjects) -> Post | None:
    """None if the announcement no longer holds."""
    league, topic = about.league, told.topic
    joining = [join_button(say, league)] * (not league.closed)
    row = [*joining, standings_button(say, league, told.season * (topic == "over"))]
    whats_next = wording.whats_next(say, league, DISCORD)
    match topic:
        case "over":
            return replace(_season_over(say, told.season, about, whats_next), rows=[row])
        case "closed":
            return Post(say("ladder-closed", name=name(league)))
        case _ if league.closed:
            return None
        case "open":
            lines = [f"## 🏟️ {markup.inert(league.name)}", terms(say, league)]
            lines += [wording.how_it_works(say, league), say("league-starts-itself", fewest=FEWEST)]
            row.append(buttons.rules(say, league.game))
        case "begun" if told.season == league.season:
            facts = {"players": sum(about.sizes), "divisions": len(about.sizes)}
            lines = [
                say("league-begun", name=name(league), season=told.season, **facts),
                whats_next,
            ]
            lines += [f"-# {say('league-unfinished')} {say('away-limit', days=league.away_days)}"]
        case "ending" if league.ends_at:
            lines = [f"🏟️ {name(league)} · {whats_next} {say('league-unfinished')}"]
        case "coming" | "too-few" if (topic == "coming") == bool(league.starts_at):
            lines = [f"🏟️ {name(league)} · {whats_next}"]
        case "blocked" if league.blocked_at:
            return blocked(say, league, told.missing)
        case _:
            return None
    return Post("\n".join(lines), rows=[[*row, buttons.more(say, league)]])


def blocked(say: Words, league: League, missing: str) -> Post:
    text = say(
        "league-blocked",
        organiser=f"<@{league.organiser_id}>" if league.organiser_id else say("the-managers"),
        name=name(league),
        channel=f"<#{league.channel_id}>",
        permissions=phrases.permissions(say, missing),
        count=len(missing.split()),
    )
    return Post(text, pings=[league.organiser_id] if league.organiser_id else [])


def _season_over(say: Words, season: int, about: Subjects, whats_next: str) -> Post:
    podium = [entry for entry in about.outcomes if entry.medal and entry.division == 1]
    lines = [say("ladder-podium", name=name(about.league), season=str(season), last=0)]
    lines += [f"{MEDALS[each.medal or 1]} {actions.mention(say, each.user_id)}" for each in podium]
    moved = [e for e in about.outcomes if e.status != "no-show" and (e.step or e.medal)]
    listing = [
        f"**{say('league-division', number=number)}** · {marks}"
        for number, entries in groupby(moved, key=lambda entry: entry.division)
        if (marks := ", ".join(_marked(say, each) for each in entries if each not in podium))
    ]
    if absent := [entry for entry in about.outcomes if entry.status == "no-show"]:
        names = " ".join(actions.mention(say, each.user_id) for each in absent[:MOST_ABSENTEES])
        lines.append(say("league-absentees", players=names + " …" * bool(absent[MOST_ABSENTEES:])))
    listing += [f"-# {say('league-evened')}"] * bool(listing)
    pings = [each.user_id for each in podium if each.user_id]
    return Post("\n".join([*lines, whats_next]), "\n".join(listing), pings=pings)


def _marked(say: Words, entry: Entry) -> str:
    signs = MEDALS.get(entry.medal or 0, "") + wording.ARROWS.get(entry.step, "")
    return f"{signs} {markup.inert(phrases.member_name(say, entry.member).display)}"
