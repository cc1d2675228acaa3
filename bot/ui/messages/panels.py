"""The private panel behind More…: a competition's other buttons, and its organisers' controls."""

from bot.host.competitions.series.standings import Table
from bot.host.competitions.showcase.sharing import Shown
from bot.locales import Words
from bot.store.rows.ladders import Ladder
from bot.store.rows.leagues import League
from bot.store.rows.showcases import Showcase, kind_of
from bot.store.rows.tournaments import Tournament
from bot.text import standings as wording
from bot.text.ladders import terms
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Chooser, Post, Row, Style, action_id
from bot.ui.messages import ladders, leagues
from bot.ui.messages.tournaments import signups

Event = Tournament | League | Ladder  # a series is shown by its latest edition


def post(say: Words, shown: Shown, event: Event, table: Table | None, site: str | None) -> Post:
    lines = [f"### {markup.inert(event.name)}", f"-# {terms(say, event)}"]
    match event:
        case Tournament():
            state, own, controls = _tournament(say, event, table)
        case League():
            state, own, controls = _league(say, event)
        case Ladder():
            joining = [ladders.join_button(say, event)] * (not event.closed)
            state, own, controls = [], [*joining, ladders.standings_button(say, event)], []
    where = kind_of(event), event.id
    own += [Button(say("button-live-page"), action_id("live-page", *where))] * bool(site)
    rows: list[Row] = [own]
    if showcase := shown.showcase:
        state += _settings(say, showcase, event, site if shown.public else None)
        rows += [_switches(say, shown, event, table, site), controls]
        if table or (event.ongoing if isinstance(event, Tournament) else not event.closed):
            chosen = [showcase.role] if showcase.role else []
            rows.append(Chooser(say("menu-role"), action_id("champion", *where), "role", chosen))
        if not (isinstance(event, Tournament) or event.closed):
            rows.append(Chooser(say("menu-remove"), action_id("ask-remove", *where), "person"))
    return Post("\n".join([*lines, *state]), rows=rows)


def _settings(say: Words, showcase: Showcase, event: Event, site: str | None) -> list[str]:
    endless = isinstance(event, Ladder) and not event.season_days
    lines = [say("panel-role", role=f"<@&{showcase.role}>", endless=int(endless))] * bool(
        showcase.role
    )
    if site and showcase.share_key:
        lines.append(say("panel-shared", url=f"<{site}/shared/{showcase.share_key}>"))
    return lines


def _switches(
    say: Words, shown: Shown, event: Event, table: Table | None, site: str | None
) -> list[Button]:
    assert shown.showcase is not None
    where, shared, found = (kind_of(event), event.id), bool(shown.showcase.share_key), []
    if site:
        label = say("button-stop-sharing" if shared else "button-share")
        found.append(Button(label, action_id("share-standings", *where, int(not shared))))
    coming = table.editions[0] if table else event
    if isinstance(coming, Tournament) and coming.status == "signup":
        label = say("button-unlist" if coming.listed else "button-list")
        found.append(Button(label, action_id("list-event", coming.id, int(not coming.listed))))
    if shown.showcase.role:
        found.append(Button(say("button-no-role"), action_id("champion", *where, 0)))
    return found


def _tournament(
    say: Words, event: Tournament, table: Table | None
) -> tuple[list[str], list[Button], list[Button]]:
    """Its state in words, everyone's buttons, and an organiser's."""
    state, own, controls = (
        [f"{say(f'choice-format-{event.format}')} · {signups.state(say, event)}"],
        [],
        [],
    )
    if event.status == "signup":
        own.append(Button(say("button-join"), action_id("join", event.id), Style.success))
        if event.starts_at:
            when, soon = (markup.timestamp(event.starts_at, style) for style in "FR")
            state.append(say("signup-starts", when=when, soon=soon))
    elif event.round:
        own.append(Button(say("button-standings"), action_id("standings", event.id, 0)))
    if table:
        series, latest = table.series, table.editions[0]
        state.append(f"🔁 {wording.repeats(say, series)}")
        label = say("button-unfollow" if table.following else "button-follow")
        own.append(Button(say("button-series"), action_id("series", series.id, 0)))
        own.append(Button(label, action_id("follow", series.id, int(not table.following))))
        if latest.status == "signup":
            label = say("button-skip-edition", edition=latest.edition)
            controls.append(Button(label, action_id("skip-edition", latest.id)))
        if series.stopped:
            controls.append(Button(say("button-restart"), action_id("restart-series", series.id)))
        else:
            target = action_id("ask-stop-series", series.id)
            controls.append(Button(say("button-stop-series"), target, Style.danger))
    return state, own, controls


def _league(say: Words, league: League) -> tuple[list[str], list[Button], list[Button]]:
    state = [wording.how_it_works(say, league), wording.whats_next(say, league, markup.DISCORD)]
    if league.closed:
        return state, [leagues.standings_button(say, league)], []
    leave = Button(say("button-leave"), action_id("league-ask-leave", league.id))
    own = [leagues.join_button(say, league), leave, leagues.standings_button(say, league)]
    step, season = ("end", league.season) if league.ends_at else ("start", league.season + 1)
    ask = action_id("league-ask", league.id)
    controls = [
        Button(say(f"button-{step}-season"), action_id(ask, step, season)),
        Button(say("button-move-here"), action_id("league-move", league.id)),
        Button(say("button-close-league"), action_id(ask, "close", season), Style.danger),
    ]
    return state, own, controls
