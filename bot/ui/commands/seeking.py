"""Finding an opponent: near matches, the pool, standing seeks, and links for guests."""

from bot.host.matches import challenges, notices, seeks
from bot.host.matches.terms import Terms
from bot.host.people import guests
from bot.host.refusal import Refusal
from bot.host.standing_seeks import choosing
from bot.store.rows.matches import First, Match
from bot.text import phrases
from bot.text import seeks as wording
from bot.ui.framework import apologies, lookups, markup, venue
from bot.ui.framework.post import Button, Post, Style, action_id
from bot.ui.framework.registry import action
from bot.ui.framework.request import Request


async def offer_near(request: Request, own: Match) -> None:
    say, lines, buttons = request.say, [], []
    for number, other in enumerate(await seeks.near(request.host, request.actor, own), 1):
        names = phrases.opponents(say, other, request.user_id)
        how = wording.compared(say, own, other)
        lines.append(say("near-match", number=number, players=markup.inert(names), terms=how))
        label = say("button-take-seek", number=number, players=names)
        buttons.append(Button(label, action_id("take", other.id, own.id), Style.success))
    if lines:
        await request.tell(Post("\n".join([say("near-matches"), *lines]), rows=[buttons]))


@action("take")
async def take(request: Request, match_id: int, instead_of: int) -> None:
    place = await venue.enter(request)
    result = await seeks.take(
        request.host, request.actor, match_id, request.guild_id, place, instead_of
    )
    await request.show(apologies.pointer(request, notices.match_of(result), "seat-is-yours"))


@action("pool")
async def open_to_pool(request: Request, match_id: int) -> None:
    own = await lookups.numbered(request, match_id)
    match = notices.match_of(await challenges.open_to_pool(request.host, request.actor, own))
    if match.id == own.id:
        await request.tell(request.say("in-the-pool"))
        await offer_near(request, match)
    else:
        await request.tell(apologies.pointer(request, match, "challenge-met"))


async def keep(request: Request, terms: Terms, games: int, first: First, anywhere: bool) -> None:
    host, actor, say = request.host, request.actor, request.say
    if not games:
        own = [seek for seek in await choosing.of(host, actor) if seek.game == terms.game]
        for seek in own:
            await choosing.switch(host, actor, seek.id, on=False)
        await request.tell(say("standing-stopped" if own else "standing-none"))
        return
    place = await venue.enter(request)
    seek = await choosing.keep(host, actor, place, terms, games, first=first, anywhere=anywhere)
    stop = Button(say("button-stop-seeking"), action_id("standing", seek.id, 0))
    lines = [wording.standing(say, seek, request.person, host.now()), say("standing-how")]
    await request.tell(Post("\n".join(lines), rows=[[stop]]))


@action("standing")
async def switch(request: Request, number: int, on: int) -> None:
    await choosing.switch(request.host, request.actor, number, bool(on))
    await request.show(Post(request.say("standing-resumed" if on else "standing-stopped")))


@action("guest-links")
async def give_links(request: Request, match_id: int) -> None:
    """As text, which can be copied on a phone."""
    match, say = await lookups.numbered(request, match_id), request.say
    if request.app.site is None:
        raise Refusal("guests-need-page")
    links = await guests.links(request.host, request.actor, request.app.site, match)
    lines = [
        say("guest-links", count=len(links), title=phrases.title(say, match)),
        *(f"<{link}>" for link in links),
        f"-# {say('guest-links-note', deadline=markup.timestamp(match.deadline or 0))}",
    ]
    cancel = Button(say("button-cancel"), action_id("cancel", match.id))
    await request.tell(Post("\n".join(lines), rows=[[cancel]]))
