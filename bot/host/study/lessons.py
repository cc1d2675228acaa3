"""Taking a lesson: where someone has got to, what becomes of their tries, and their first game."""

from dataclasses import replace

from bot.host.core import Host, Refusal
from bot.host.matches import challenges
from bot.host.notices import Update
from bot.store.rows.learning import Bookmark
from bot.store.rows.matches import DIRECT, Match
from bot.store.rows.people import Server
from games.ai import LEVELS
from games.lessons import LESSONS, Attempt, Lesson, Step

FIRST_OPPONENT = LEVELS[0]


def of(game: str) -> Lesson:
    if game not in LESSONS:
        raise Refusal("no-such-step")
    return LESSONS[game]


def step(game: str, number: int) -> Step:
    """Steps count from 0."""
    if number not in range(len(steps := of(game).steps)):
        raise Refusal("no-such-step")
    return steps[number]


async def places(host: Host, user_id: int) -> dict[str, int]:
    """For each game, the step that someone is at. One past the last is the lesson's end."""
    kept = await host.read.learning.bookmarks(user_id)
    return {
        game: min(kept[game].step, len(lesson.steps)) if game in kept else 0
        for game, lesson in LESSONS.items()
    }


async def resume(host: Host, user_id: int, game: str) -> int:
    number = (await places(host, user_id))[of(game).game.name]
    await go_to(host, user_id, game, number)
    return number


async def go_to(host: Host, user_id: int, game: str, number: int) -> None:
    if number != len(of(game).steps):
        step(game, number)
    bookmark = Bookmark(user_id=user_id, game=game, step=number)
    if (await host.read.learning.bookmarks(user_id)).get(game) != bookmark:
        async with host.change() as change:
            change.learning.save(bookmark)


async def attempt(host: Host, user_id: int, game: str, number: int, move: str | None) -> Attempt:
    """With no move, the step's own answer is played."""
    asked = step(game, number)
    tried = of(game).attempt(asked, asked.answer if move is None else move)
    await go_to(host, user_id, game, number + tried.right)
    return tried


async def offer(host: Host, match: Match, user_id: int) -> bool:
    """True at most once for each game: before the first move that someone ever makes in it."""
    seat = match.seat_of(user_id)
    if not (seat and seat.active) or seat.moves or match.game not in LESSONS:
        return False
    if not await host.read.learning.is_new_to(user_id, match.game):
        return False
    async with host.change() as change:
        if new := await change.learning.is_new_to(user_id, match.game):
            change.learning.save(Bookmark(user_id=user_id, game=match.game))
        return new


async def first_game(host: Host, user_id: int, game: str) -> Match:
    """For someone who is in no channel. The game belongs to no server, as one in a DM does."""
    terms = challenges.Terms(game, of(game).first_game, Server(guild_id=DIRECT).clock)
    if (member := await host.read.people.known_as(user_id)) is None:
        raise Refusal("signed-out")
    made = await challenges.challenge(
        host, None, replace(member, guild_id=DIRECT), terms, computer=FIRST_OPPONENT, first="me"
    )
    return made.match if isinstance(made, Update) else made
