"""Buttons that the posts of several kinds of competition share."""

from bot.locales import Words
from bot.store.rows.showcases import Contest, kind_of
from bot.ui.framework.post import Button, action_id


def more(say: Words, contest: Contest, label: str | None = None) -> Button:
    return Button(label or say("button-panel"), action_id("more", kind_of(contest), contest.id))


def rules(say: Words, game: str) -> Button:
    return Button(say("button-rules"), action_id("rules", game))
