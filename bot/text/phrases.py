"""Phrases that many messages share, and the choice of their language."""

import re
from collections.abc import Sequence

from bot.host.matches.plans import Saved
from bot.host.timing.clocks import Clock
from bot.host.timing.durations import parts
from bot.locales import ENGLISH, LANGUAGES, Words, language_of, words
from bot.store.rows.matches import GUEST, Match, Seat
from bot.store.rows.people import Member, Person, Server
from bot.text.markup import Markup
from games.protocol import Options, Value
from render import Name

BAR_LENGTH = 10

_WORD = re.compile(r"[a-z]{3,}")


def private_words(person: Person, locale: object, server: Server) -> Words:
    return words(person.language or language_of(locale) or server.language or ENGLISH)


def public_words(server: Server, guild_locale: object, addressee: Person) -> Words:
    """The server's language, and failing that, the language of whoever is being addressed.

    Discord reports English for any server that has not chosen, so only another language counts.
    """
    chosen = language_of(guild_locale) if language_of(guild_locale) != ENGLISH else None
    return words(server.language or addressee.language or chosen or addressee.locale or ENGLISH)


def match_words(
    match: Match, server: Server, guild_locale: object, addressee: Seat | None = None
) -> Words:
    """The language of a message about a match, which by default addresses whoever is on turn.

    Only those who play from this server have a say in it.
    """
    local, addressee = match.people_in(match.guild_id), addressee or match.on_turn
    seats = [addressee] if addressee and addressee in local else local
    return public_words(server, guild_locale, seats[0].person if seats else Person(user_id=0))


def member_name(say: Words, member: Member | None) -> Name:
    return Name(member.name, member.username) if member else Name(say("former-player"))


def seat_name(say: Words, seat: Seat) -> Name:
    if seat.computer:
        return Name(say("computer-name", level=seat.computer))
    if seat.member and seat.guild_id == GUEST:
        return Name(say("guest-name", name=seat.member.name), say("guest"))
    return Name(say("empty-seat")) if seat.came == "empty" else member_name(say, seat.member)


def seat_names(say: Words, match: Match) -> list[Name]:
    return [seat_name(say, seat) for seat in match.seats]


def opponents(say: Words, match: Match, user_id: int) -> str:
    others = [s for s in match.seats if s.user_id != user_id and (s.user_id or s.accepted)]
    return listed(say, [seat_name(say, seat).display for seat in others])


def addressed(say: Words, match: Match, seat: Seat, markup: Markup) -> str:
    """Someone from another server, or a guest, is only ever a name."""
    name = seat_name(say, seat).display
    here = seat.guild_id == match.guild_id != GUEST
    return markup.address(seat.user_id, name) if seat.user_id and here else markup.name(name)


def side(say: Words, game: str, seat: int) -> str:
    return say(f"side-{game}-{seat + 1}")


def move(say: Words, notation: str) -> str:
    """A move with its words in the reader's language, in which it may also be typed."""
    return _WORD.sub(lambda word: say(f"word-{word[0]}").lower(), notation)


def variation(say: Words, moves: Sequence[str]) -> str:
    """Turns as `/plan` takes them."""
    return "; ".join(move(say, each) for each in moves)


def planned(say: Words, match: Match, saved: Saved) -> str:
    said = [say("plan-saved", replaced=saved.replaced)]
    if match.turn == saved.plan.seat:
        said.append(say("plan-play-first", move=move(say, saved.plan.moves[0])))
    return " ".join(said)


def listed(say: Words, items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return say("list-and", rest=", ".join(items[:-1]), last=items[-1])


def title(say: Words, match: Match) -> str:
    return say("match-title", game=say(f"game-{match.game}"), number=str(match.id))


def length(say: Words, seconds: int) -> str:
    return " ".join(say(f"length-{unit}", count=count) for count, unit in parts(seconds))


def clock(say: Words, text: str) -> str:
    control = Clock.stored(text)
    if control.base is None:
        return say("clock-none")
    base = length(say, control.base)
    if control.increment is None:
        return say("clock-per-move", base=base)
    return say("clock-bank", base=base, increment=length(say, control.increment))


def unlabelled_clock(label: str) -> str:
    """What `clock` has worded, in any language, as it would be typed. Other text is left alone."""
    label = " ".join(label.split())
    for say in map(words, LANGUAGES):
        if label.casefold() == say("clock-none"):
            return "none"
        for key in ("clock-bank", "clock-per-move"):
            pattern = re.escape(say(key, base="LENGTH", increment="LENGTH"))
            if found := re.fullmatch(pattern.replace("LENGTH", "(.{1,40})"), label, re.IGNORECASE):
                return "+".join(found.groups())
    return label


def option(say: Words, name: str, value: Value) -> str:
    """A game option's value, in its own words if it has them, and never in another's."""
    key = next((key for key in (f"term-{name}-{value}", f"term-{name}") if key in say), None)
    return say(key, value=value) if key else f"{name} {value}"


def terms(say: Words, options: Options, time_control: str, rated: bool) -> str:
    chosen = [option(say, name, value) for name, value in options.items()]
    return " · ".join([*chosen, clock(say, time_control), say("rated" if rated else "unrated")])


def terms_of(say: Words, match: Match) -> str:
    own = terms(say, match.options, match.clock, match.rated)
    if match.opening_seq:
        own = f"{own} · {say('term-opening', step=match.opening_seq)}"
        if match.status == "open":
            theirs = side(say, match.game, match.challenger or 0)
            own += f" · {say('term-challenger-side', side=theirs)}"
    return f"{own} · {reach(say, match)}" if match.pooled else own


def reach(say: Words, match: Match) -> str:
    """For a match that is in the pool."""
    across = match.status != "open" or any(s.guild_id != match.guild_id for s in match.people)
    return say("term-pool-across" if across else "term-pool-open")


def progress_bar(share: float) -> str:
    return ("▰" * round(share * BAR_LENGTH)).ljust(BAR_LENGTH, "▱")


def halves(points: float) -> str:
    """Points as players write them: 2½. A tie-break may hold quarters."""
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole if whole or not quarters else ''}{('', '¼', '½', '¾')[quarters]}"


def permissions(say: Words, names: str) -> str:
    """Discord's permissions, given by their names with spaces between."""
    return listed(
        say, [f"**{say('permission-' + name.replace('_', '-'))}**" for name in names.split()]
    )
