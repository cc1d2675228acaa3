"""Discord's markup, and the rule that people's text stays text."""

import re

from bot.locales import Words
from bot.store.rows.matches import Match, Seat
from bot.text import phrases
from bot.text.markup import Markup, one_line
from render import Name

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]()-]")
_MENTION_OR_LINK = re.compile(r"@|:(?=/)|\.(?=gg\b)")


def inert(text: str) -> str:
    """Someone's text, such that Discord finds no markup, mention or link in it."""
    return _MENTION_OR_LINK.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", one_line(text)))


def bold(name: Name) -> str:
    return DISCORD.name(name.display)


def mention(say: Words, match: Match, seat: Seat) -> str:
    return phrases.addressed(say, match, seat, DISCORD)


def timestamp(moment: float, style: str = "R") -> str:
    """Discord shows this in each reader's own language and time zone."""
    return f"<t:{int(moment)}:{style}>"


def link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    ids = filter(None, (guild_id or "@me", channel_id, message_id))
    return f"https://discord.com/channels/{'/'.join(map(str, ids))}"


def match_link(match: Match) -> str | None:
    return link(match.guild_id, match.channel_id, match.message_id) if match.channel_id else None


class _Discord(Markup):
    strong = ("**", "**")

    def name(self, text: str) -> str:
        return f"**{inert(text)}**"

    def address(self, user_id: int, name: str) -> str:
        return f"<@{user_id}>"

    def channel(self, channel_id: str) -> str:
        return f"<#{channel_id}>"

    def code(self, text: str) -> str:
        return f"`{text}`"

    def moment(self, when: float, relative: bool) -> str:
        return timestamp(when, "R" if relative else "f")


DISCORD = _Discord()
