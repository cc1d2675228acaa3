"""What the page needs before it shows anything: its words, and the visitor's lists."""

import re

from bot.host.matches import agenda
from bot.host.people import sign_ins
from bot.locales import LANGUAGES
from bot.text.privacy import notice
from bot.web import games, ladders, lessons, messages
from bot.web.visits import Visit
from games.catalog import GAMES
from render import THEMES

_WORDS = re.compile(r"(page|word|game|pitch|choice-theme)-")


async def start(visit: Visit) -> messages.Start:
    say, person, demo = visit.say, visit.person, visit.site.demo
    found = await agenda.games(visit.host, visit.actor) if person else []
    member = await sign_ins.at_home(visit.host, visit.actor) if person else None
    name = member.name if member else ""
    return {
        "theme": await visit.theme(),
        "now": visit.host.now(),
        "language": say.language,
        "languages": {language: say(f"choice-language-{language}") for language in LANGUAGES},
        "themes": list(THEMES),
        "words": {key: say(key) for key in say.keys if _WORDS.match(key)},
        "me": {"confirm": person.confirm, "name": name} if person else None,
        "games": [games.listed(say, match, visit.actor.user_id) for match in found],
        "ladders": await ladders.listed(visit) if person else [],
        "learning": await lessons.listed(visit) if person else [],
        "demo": {"games": list(GAMES), "discord": demo.discord_url} if demo else None,
    }


async def privacy(visit: Visit) -> messages.Said:
    """The owner's Discord account is named only in Discord."""
    policy, say = visit.host.policy, visit.say
    return {"said": notice(say, policy, policy.contact or say("privacy-contact-in-discord"))}
