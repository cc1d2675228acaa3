"""/export and /replay."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

import render
from bot.host.matches import agenda, lookup
from bot.host.refusal import Refusal
from bot.host.study import exploring, records
from bot.host.study.records import Upload
from bot.host.workers import note_progress
from bot.locales import Words
from bot.runtime.rate_limits import HEAVY, TAPS
from bot.store.rows.matches import Match
from bot.text import narration, phrases
from bot.ui.framework import lookups
from bot.ui.framework.errors import DISCORD_TROUBLE
from bot.ui.framework.markup import DISCORD
from bot.ui.framework.post import Button, Post, action_id, fitted
from bot.ui.framework.registry import MOST_CHOICES, Suggestions, action, command
from bot.ui.framework.request import Request
from games.protocol import RulesError
from games.record import MAX_BYTES, Record
from render import Name

MOST_FILE_BYTES = 8 << 20  # under the 10 MiB that every server allows
LEAP = 10


async def suggest_games(request: Request, typed: str) -> Suggestions:
    say, host, actor = request.say, request.host, request.actor
    if request.in_dm:
        found = await agenda.games(host, actor)
        found += await lookup.ended(host, actor, MOST_CHOICES)
    else:
        found = await lookup.history(host, actor, request.user_id, None, 0, MOST_CHOICES)
    labels = {
        match.id: " · ".join(
            [phrases.title(say, match), *(phrases.seat_name(say, s).display for s in match.seats)]
        )
        for match in found
    }
    return [(label, number) for number, label in labels.items() if typed.lower() in label.lower()]


async def chosen_match(request: Request, number: int | None) -> Match:
    """A game by its number, or else the channel's."""
    match = await (lookups.latest(request) if number is None else lookups.numbered(request, number))
    if match.status in ("open", "dropped"):
        raise Refusal("no-such-game", number=str(number))
    return match


@command("export", complete={"number": suggest_games}, in_dms=True)
async def export(request: Request, number: int | None = None, all: bool = False) -> None:
    if all:
        await _export_all(request, number)
        return
    match = await chosen_match(request, number)
    text = (await records.read(request.host, request.actor, match)).text()
    caption = request.say("export-caption", title=phrases.title(request.say, match))
    await request.tell(Post(caption, files={f"{match.game}-{match.id}.txt": text.encode()}))


async def _export_all(request: Request, number: int | None) -> None:
    if number is not None:
        raise Refusal("export-one-or-all")
    request.spend(HEAVY)
    data, count, whole = await records.archive(request.host, request.actor, MOST_FILE_BYTES)
    caption = request.say("export-all" if whole else "export-newest", games=count)
    if not request.in_dm:
        caption += f"\n-# {request.say('export-this-server')}"
    await request.tell(Post(caption, files={"games.zip": data} if count else {}))


@command("replay", complete={"number": suggest_games}, in_dms=True)
async def replay(
    request: Request, number: int | None = None, record: discord.Attachment | None = None
) -> None:
    await step(request, await chosen_source(request, number, record), 0, "open")


async def chosen_source(
    request: Request, number: int | None, record: discord.Attachment | None
) -> str:
    """A source is `m` and a match's number, or `u` and an upload's."""
    if record is None:
        return f"m{(await chosen_match(request, number)).id}"
    if record.size > MAX_BYTES:
        raise RulesError("record-too-big")
    request.spend(HEAVY)
    return f"u{await records.keep_upload(request.host, request.actor, await record.read())}"


async def game_at(request: Request, source: str) -> Match | Upload:
    if source[0] == "m":
        return await lookups.numbered(request, int(source[1:]))
    return await records.opened(request.host, request.actor, int(source[1:]))


def names_and_title(say: Words, game: Match | Upload) -> tuple[list[Name], str]:
    if isinstance(game, Match):
        return phrases.seat_names(say, game), phrases.title(say, game)
    seats = [records.seat_named(game.record, number) for number in range(game.rules.seats)]
    names = [
        phrases.seat_name(say, seat) if seat else Name(phrases.side(say, game.rules.name, number))
        for number, seat in enumerate(seats)
    ]
    return names, say(f"game-{game.rules.name}")


def ending(say: Words, game: Match | Upload) -> list[str]:
    """How an upload ended, where its lines do not say."""
    found = game.record.ending if isinstance(game, Upload) else None
    return [say(f"event-{found}")] if found else []


async def _open(request: Request, source: str) -> tuple[Record, list[Name], str]:
    game = await game_at(request, source)
    record = await records.read(request.host, request.actor, game)
    return record, *names_and_title(request.say, game)


@action("replay", TAPS)
async def step(request: Request, source: str, done: int, _button: str) -> None:
    """The last argument only keeps the ids of two buttons that lead to one place apart."""
    say = request.say
    record, names, title = await _open(request, source)
    total = len(record.lines)
    done = min(done, total)
    if done < total:
        game = await game_at(request, source)
        position = await exploring.earlier(request.host, request.actor, game, done)
    else:
        position = await asyncio.to_thread(records.shown_after, record, done)
    targets = {"first": 0, "back": done - 1, "on": done + 1, "last": total}
    leaps = {"leap-back": done - LEAP, "leap-on": done + LEAP}

    def buttons(places: dict[str, int]) -> list[Button]:
        reached = {name: max(0, min(total, place)) for name, place in places.items()}
        return [
            Button(
                say(f"button-{name}-step"),
                action_id("replay", source, to, name),
                enabled=to != done,
            )
            for name, to in reached.items()
        ]

    text = fitted(
        [say("replay-heading", title=title, done=done, total=total)],
        narration.events(say, record.game.name, position.state.events, names, DISCORD),
        [narration.score(say, record.game.name, position.state, names, DISCORD)],
    )
    gif = Button(say("button-gif"), action_id("gif", source))
    explore = Button(say("button-explore"), action_id("explore-from", source, done))
    pictures = {
        "replay": await request.app.renderer.board(record.game, position, names, request.look)
    }
    await request.show(
        Post(text, pictures=pictures, rows=[buttons(targets), [*buttons(leaps), gif, explore]])
    )


@action("gif", HEAVY)
async def gif(request: Request, source: str) -> None:
    async def report(share: float) -> None:
        with suppress(*DISCORD_TROUBLE):
            await request.tell(request.say("gif-working", bar=phrases.progress_bar(share)))

    await report(0)
    record, names, title = await _open(request, source)
    room = min(MOST_FILE_BYTES, request.interaction.filesize_limit)
    job = partial(render.animation, record, request.look, names=names, max_bytes=room)
    animation = await request.host.workers.slow(
        partial(job, on_progress=note_progress), request.user_id, report
    )
    await request.tell(Post(f"**{title}**", pictures={record.game.name: animation}))
