"""The sentence for a refusal, the same from either front end."""

from bot.host.refusal import Refusal
from bot.locales import Words, errors
from bot.text import phrases
from bot.text.markup import Markup


def explain(say: Words, refusal: Refusal, markup: Markup, prefix: str = "") -> str:
    """A front end may have sentences of its own for some, under keys with its `prefix`."""
    facts = errors.named(say, refusal.facts)
    if "permissions" in facts:
        facts["permissions"] = phrases.permissions(say, str(facts["permissions"]))
    for name in facts.keys() & {"channel", "channels"}:
        facts[name] = " ".join(map(markup.channel, str(facts[name]).split()))
    key = f"refused-{refusal.code}"
    return say(prefix + key if prefix + key in say else key, **facts)
