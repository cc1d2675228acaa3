"""Phrases that many messages share, and the rule that people's text stays text."""

import re

from bot.host.clocks import Clock
from bot.host.durations import parts
from bot.locales import ENGLISH, Words, language_of, words
from bot.store.matches import Match, Seat
from bot.store.people import Member, Person, Server
from games.protocol import Options
from render import Name

_MARKUP = re.compile(r"[\\*_~|`<>#\[\]()-]")
_WORD = re.compile(r"[a-z]{3,}")
_MENTION_OR_LINK = re.compile(r"@|:(?=/)|\.(?=gg\b)")


def inert(text: str) -> str:
    """Someone's text, such that Discord finds no markup, mention or link in it."""
    return _MENTION_OR_LINK.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def private_words(person: Person, locale: object, server: Server) -> Words:
    return words(person.language or language_of(locale) or server.language or ENGLISH)


def public_words(server: Server, guild_locale: object, addressee: Person) -> Words:
    """The server's language, and failing that, the language of whoever is being addressed.

    Discord reports English for any server that has not chosen, so only another language counts.
    """
    chosen = language_of(guild_locale) if language_of(guild_locale) != ENGLISH else None
    return words(server.language or addressee.language or chosen or addressee.locale or ENGLISH)


def member_name(say: Words, member: Member | None) -> Name:
    return Name(member.name, member.username) if member else Name(say("nobody"))


def seat_name(say: Words, seat: Seat) -> Name:
    if seat.computer:
        return Name(say("computer-name", level=seat.computer))
    return member_name(say, seat.member)


def bold(name: Name) -> str:
    return f"**{inert(name.display)}**"


def mention(say: Words, seat: Seat) -> str:
    return f"<@{seat.user_id}>" if seat.user_id else bold(seat_name(say, seat))


def side(say: Words, game: str, seat: int) -> str:
    return say(f"side-{game}-{seat + 1}")


def move(say: Words, notation: str) -> str:
    """A move with its words in the reader's language, in which it may also be typed."""
    return _WORD.sub(lambda word: say(f"word-{word[0]}").lower(), notation)


def listed(say: Words, items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return say("list-and", rest=", ".join(items[:-1]), last=items[-1])


def timestamp(moment: float, style: str = "R") -> str:
    """Discord shows this in each reader's own language and time zone."""
    return f"<t:{int(moment)}:{style}>"


def link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    ids = filter(None, (guild_id, channel_id, message_id))
    return f"https://discord.com/channels/{'/'.join(map(str, ids))}"


def match_link(match: Match) -> str | None:
    return link(match.guild_id, match.channel_id, match.message_id) if match.channel_id else None


def title(say: Words, match: Match) -> str:
    return say("match-title", game=say(f"game-{match.game}"), number=str(match.id))


def length(say: Words, seconds: int) -> str:
    return " ".join(say(f"length-{unit}", count=count) for count, unit in parts(seconds))


def clock(say: Words, text: str) -> str:
    control = Clock.parse(text)
    if control.base is None:
        return say("clock-none")
    base = length(say, control.base)
    if control.increment is None:
        return say("clock-per-move", base=base)
    return say("clock-bank", base=base, increment=length(say, control.increment))


def terms(say: Words, options: Options, time_control: str, rated: bool) -> str:
    chosen = [say(f"term-{name}", value=value) for name, value in options.items()]
    return " · ".join([*chosen, clock(say, time_control), say("rated" if rated else "unrated")])


def halves(points: float) -> str:
    """Points as players write them: 2½. A tie-break may hold quarters."""
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole if whole or not quarters else ''}{('', '¼', '½', '¾')[quarters]}"
