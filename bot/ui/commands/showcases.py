"""The More… button of every competition, and what its panel does."""

from dataclasses import replace

from bot.host.competitions import venues
from bot.host.competitions.ladders import organising as ladders
from bot.host.competitions.leagues import organising as leagues
from bot.host.competitions.moderation.bans import REMOVAL_DAYS
from bot.host.competitions.series import standings
from bot.host.competitions.showcase import champions, sharing
from bot.host.competitions.tournaments import planning
from bot.host.refusal import Refusal
from bot.store.rows.ladders import LADDER
from bot.store.rows.leagues import LEAGUE
from bot.store.rows.series import Series
from bot.store.rows.tournaments import TOURNAMENT, Tournament
from bot.text import phrases
from bot.ui.commands import page
from bot.ui.commands.tournaments.shared import ask_to_confirm
from bot.ui.framework import permissions
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, action_id
from bot.ui.framework.registry import action
from bot.ui.framework.request import Request
from bot.ui.messages import panels


@action("more")
async def show_panel(request: Request, kind: str, number: int) -> None:
    host, actor = request.host, request.actor
    shown = await sharing.of(host, actor, kind, number)
    event, table = shown.contest, None
    if isinstance(event, Series):
        latest = (await standings.load(host, actor, event.id, 0, 0)).editions[0]
        await show_panel(request, TOURNAMENT, latest.id)
        return
    if isinstance(event, Tournament) and event.series_id:
        table = await standings.load(host, actor, event.series_id, 0, 0)
    guild, showcase = request.interaction.guild, shown.showcase
    if guild and showcase and not guild.get_role(showcase.role or 0):  # it has been deleted
        shown = replace(shown, showcase=replace(showcase, role=None))
    post = panels.post(request.say, shown, event, table, request.app.site)
    # The list that led here stays, and a change made here redraws the panel.
    await (request.tell if request.action == "more" else request.show)(post)


@action("live-page")
async def open_live_page(request: Request, kind: str, number: int) -> None:
    contest = await venues.numbered(request.host, request.actor, kind, number)
    address = f"{kind}/{number}"
    if isinstance(contest, Tournament) and contest.series_id:
        address = f"series/{contest.series_id}" + f"?edition={number}" * bool(contest.round)
    await page.offer_link(request, None, address)


@action("share-standings")
async def share(request: Request, kind: str, number: int, wanted: int) -> None:
    if request.app.site is None:
        raise Refusal("no-page")
    await sharing.share(request.host, request.actor, kind, number, bool(wanted))
    await show_panel(request, kind, number)


async def _ask_for(request: Request, permission: str) -> None:
    """The invitation did not ask for it, since most servers never need it."""
    say, guild = request.say, request.interaction.guild
    assert guild is not None
    link = permissions.link_to_grant(request.interaction.application_id, guild, permission)
    text = say("needs-permission", permission=phrases.permissions(say, permission))
    await request.tell(Post(text, rows=[[Button(say("button-grant"), link)]]))


@action("champion")
async def choose_role(request: Request, kind: str, number: int, role: int) -> None:
    try:
        await champions.choose(request.host, request.actor, kind, number, role or None)
    except Refusal as refusal:
        if refusal.code != "role-needs-permission":
            raise
        await _ask_for(request, "manage_roles")
    else:
        await show_panel(request, kind, number)


@action("list-event")
async def list_event(request: Request, tournament_id: int, wanted: int) -> None:
    await venues.managed(request.host, request.actor, TOURNAMENT, tournament_id)
    guild = request.interaction.guild
    if wanted and not (guild and permissions.may_list_events(guild)):
        await _ask_for(request, "create_events")
        return
    await planning.edit(request.host, request.actor, tournament_id, listed=bool(wanted))
    await show_panel(request, TOURNAMENT, tournament_id)


@action("ask-remove")
async def ask_to_remove(request: Request, kind: str, number: int, user_id: int) -> None:
    contest = await venues.managed(request.host, request.actor, kind, number)
    question = request.say(
        "remove-sure",
        player=f"<@{user_id}>",
        name=DISCORD.name(contest.name),
        kind=kind,
        days=REMOVAL_DAYS,
    )
    await ask_to_confirm(request, question, action_id("remove-player", kind, number, user_id))


@action("remove-player")
async def remove(request: Request, kind: str, number: int, user_id: int) -> None:
    if kind not in (LADDER, LEAGUE):
        raise Refusal("stale")
    act = ladders.remove if kind == LADDER else leagues.remove
    await act(request.host, request.actor, number, user_id)
    await request.show(Post(request.say("done")))
