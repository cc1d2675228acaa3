"""The sign-up post, which shows a tournament's terms, state and entrants."""

from bot.host.competitions.tournaments import entries
from bot.host.competitions.tournaments.sheet import Sheet
from bot.host.timing.clocks import Clock
from bot.locales import Words
from bot.store.rows.series import Series
from bot.store.rows.tournaments import Entrant, Tournament
from bot.text import phrases, standings
from bot.ui.framework import markup
from bot.ui.framework.post import Button, Post, Style, action_id, rows_of
from bot.ui.messages import buttons

ROOM_FOR_NAMES = 1400  # characters, for each of two lists


def name(tournament: Tournament) -> str:
    return f"**{markup.inert(tournament.name)}**"


def kind(say: Words, tournament: Tournament) -> str:
    return f"{say(f'game-{tournament.game}')} · {say(f'choice-format-{tournament.format}')}"


def state(say: Words, tournament: Tournament) -> str:
    return say("tournament-state", status=tournament.status, round=max(1, tournament.round))


def waiting_for(say: Words, tournament: Tournament) -> list[str]:
    """Why a running tournament is not being played just now."""
    if tournament.status == "running" and tournament.paused_at:
        when = markup.timestamp(tournament.resumes_at or 0)
        return [say("waits-resuming", when=when) if tournament.resumes_at else say("waits-paused")]
    if tournament.status == "running" and tournament.waits not in (None, "go"):
        when = markup.timestamp(tournament.waits_until or 0)
        return [say(f"waits-{tournament.waits}", round=tournament.round + 1, when=when)]
    return []


def summary(say: Words, tournament: Tournament) -> str:
    link = markup.link(tournament.guild_id, tournament.channel_id, tournament.message_id)
    heading = f"[#{tournament.id}]({link}) {name(tournament)}"
    return " · ".join([heading, kind(say, tournament), state(say, tournament)])


def names(say: Words, entrants: list[Entrant]) -> str:
    shown: list[str] = []
    for entrant in entrants:
        if len(", ".join(shown)) > ROOM_FOR_NAMES:
            return say("and-more", names=", ".join(shown), count=len(entrants) - len(shown))
        text = markup.inert(phrases.member_name(say, entrant.member).display)
        text += f" ({entrant.given_seed})" if entrant.given_seed and not entrant.seed else ""
        shown.append(f"{text} ✓" if entrant.checked_in and entrant.seed is None else text)
    return ", ".join(shown)


def post(say: Words, event: Sheet, series: Series | None) -> Post:
    tournament = event.tournament
    lines = [
        f"## 🏆 {markup.inert(tournament.name)}",
        f"{kind(say, tournament)} · {state(say, tournament)}",
        phrases.terms(say, tournament.options, tournament.clock, tournament.rated),
    ]
    if tournament.rounds:
        lines.append(say("signup-rounds", count=tournament.rounds, at_once=int(tournament.at_once)))
    if tournament.manual:
        lines.append(say("signup-manual"))
    elif tournament.breaks:
        lines.append(say("signup-breaks", time=phrases.length(say, tournament.breaks)))
    if tournament.away_days is not None and Clock.stored(tournament.clock).slow:
        lines.append(say("away-limit", days=tournament.away_days))
    lines += waiting_for(say, tournament)
    if tournament.status == "signup":
        if tournament.starts_at:
            when, soon = (markup.timestamp(tournament.starts_at, style) for style in "FR")
            lines.append(say("signup-starts", when=when, soon=soon))
        if tournament.check_in != "none":
            lines.append(say("signup-check-in", state=tournament.check_in))
        if series:
            lines.append(f"🔁 {standings.repeats(say, series)}")
    if tournament.organiser_id:
        organiser = f"<@{tournament.organiser_id}>"
        lines.append(f"-# {say('signup-footer', number=str(tournament.id), organiser=organiser)}")
    playing, waiting = ([e for e in event.entrants if e.status == s] for s in ("in", "waiting"))
    lists = [say("signup-entrants", count=len(playing), capacity=tournament.capacity)]
    lists.append(names(say, playing))
    if waiting and tournament.status == "signup":
        lists += [say("signup-waiting", count=len(waiting)), names(say, waiting)]
    return Post("\n".join(lines), "\n".join(lists).strip(), rows=rows_of(_buttons(say, event)))


def _buttons(say: Words, event: Sheet) -> list[Button]:
    tournament, found = event.tournament, []
    if entries.open_to_newcomers(tournament):
        found.append(Button(say("button-join"), action_id("join", tournament.id), Style.success))
    if tournament.ongoing:
        found.append(Button(say("button-leave"), action_id("leave", tournament.id)))
    if tournament.status == "signup" and tournament.check_in != "none":
        target, is_open = action_id("check-in", tournament.id), tournament.check_in == "open"
        found.append(Button(say("button-check-in"), target, Style.primary, enabled=is_open))
    if event.tables:
        found.append(Button(say("button-standings"), action_id("standings", tournament.id, 0)))
    if tournament.series_id and tournament.status == "signup":
        found.append(Button(say("button-follow"), action_id("follow", tournament.series_id, 1)))
    return [*found, buttons.rules(say, tournament.game), buttons.more(say, tournament)]
