"""What one person is shown away from a game's channel: its board, and the daily digest."""

from collections.abc import Sequence
from dataclasses import replace

from bot.host.matches import agenda
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.text import narration, phrases
from bot.ui.framework import markup
from bot.ui.framework.app import App
from bot.ui.framework.post import Button, Post, Style, action_id, fitted
from bot.ui.framework.request import Request
from bot.ui.messages import board as board_message

MOST_LISTED = 12  # in each part of a digest
_LISTING = 3900  # characters, of which some count double


def _title(app: App, say: Words, match: Match, user_id: int) -> str:
    title, link = phrases.title(say, match), markup.match_link(match)
    guild = app.client.get_guild(match.guild_id)
    others = markup.inert(phrases.opponents(say, match, user_id))
    where = [markup.inert(guild.name[:30])] if guild else []
    return " · ".join([f"[{title}]({link})" if link else title, others, *where])


def _due(match: Match) -> str:
    return f" · ⏳ {markup.timestamp(match.deadline)}" if match.deadline else ""


def heading(request: Request, match: Match) -> str:
    return _title(request.app, request.say, match, request.user_id) + _due(match)


async def board(app: App, say: Words, match: Match, above: str = "") -> Post:
    server = await app.host.server(match.guild_id)
    post = await board_message.post(app, match, await app.host.position(match), server, say, ())
    above, link = above or f"**{phrases.title(say, match)}**", markup.match_link(match)
    rows = [
        board_message.buttons(app, say, match, at_home=False),
        [Button(say("button-open"), link)] if link else [],
    ]
    return replace(post, content=fitted([above], post.content.split("\n"), []), rows=rows)


def digest(
    app: App, say: Words, user_id: int, live: Sequence[Match], ended: Sequence[Match]
) -> Post | None:
    """None on a day with nothing to tell."""

    def line(match: Match, state: str) -> str:
        return f"- {_title(app, say, match, user_id)}{state}"

    parts = {
        "yours": [line(m, _due(m)) for m in live if agenda.waits_for(m, user_id)],
        "asked": [line(m, "") for m in live if agenda.asks(m, user_id)],
        "ended": [line(m, f" · {narration.own_result(say, m, user_id)}") for m in ended],
    }
    lines = []
    for part, listed in parts.items():
        lines += [f"**{say(f'games-{part}')}**", *listed[:MOST_LISTED]] if listed else []
        if rest := listed[MOST_LISTED:]:
            lines.append(say("more-unlisted", count=len(rest)))
    while len("\n".join(lines)) > _LISTING:
        lines.pop()
    play = Button(say("button-play-next"), action_id("next", 0), Style.primary)
    listing = Button(say("button-my-games"), action_id("games", 0))
    rows = [[play] * bool(parts["yours"]) + [listing] * bool(parts["asked"])]
    return Post(say("digest"), "\n".join(lines), rows=rows) if lines else None
