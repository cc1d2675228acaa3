"""Seeks in words: how one differs from another, and how a standing seek stands."""

from bot.host.matches.terms import differences
from bot.locales import Words
from bot.store.rows.matches import Match
from bot.store.rows.people import Person
from bot.store.rows.seeks import StandingSeek
from bot.text import phrases


def compared(say: Words, own: Match, other: Match) -> str:
    """Such as "the same, but 2 days a move"."""
    terms = {name: phrases.option(say, name, value) for name, value in other.options.items()}
    terms["clock"] = phrases.clock(say, other.clock)
    terms["rated"] = say("rated" if other.rated else "unrated")
    apart = [terms.get(name) or say("seek-other-rules") for name in differences(own, other)]
    if other.pooled and not own.pooled:
        apart.append(phrases.reach(say, other))
    return say("seek-same-but", terms=phrases.listed(say, apart)) if apart else say("seek-same")


def standing(say: Words, seek: StandingSeek, person: Person, now: float) -> str:
    state = seek.paused or ("away" if person.away_until > now else "on")
    terms = phrases.terms(say, seek.options, seek.clock, seek.rated)
    terms += f" · {say('term-pool-open')}" * seek.anywhere
    return say(
        "standing-seek", game=say(f"game-{seek.game}"), count=seek.games, terms=terms, state=state
    )
