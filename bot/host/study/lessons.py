"""Taking a lesson: where someone has got to, what becomes of their tries, and their first game."""

from dataclasses import dataclass, replace

from bot.host.actor import Actor, Player
from bot.host.core import Host
from bot.host.matches import challenges
from bot.host.matches.notices import match_of
from bot.host.matches.terms import Terms
from bot.host.operations import operation
from bot.host.refusal import Refusal
from bot.host.study.choices import Choice
from bot.store.rows.learning import Bookmark
from bot.store.rows.matches import DIRECT, Match
from bot.store.rows.people import Server
from games.ai import LEVELS
from games.lessons import LESSONS, Attempt, Lesson, Step

FIRST_OPPONENT = LEVELS[0]


@dataclass(frozen=True)
class Screen:
    """A step as it is asked, a try at it, or the lesson's end."""

    lesson: Lesson
    number: int
    resumed: bool = False
    draft: str | None = None  # a first play, in a turn that could go on
    tried: Attempt | None = None
    shown: bool = False  # the answer was asked for, and not found

    @property
    def finished(self) -> bool:
        return self.number == len(self.lesson.steps)

    @property
    def choices(self) -> list[Choice]:
        game, number = self.lesson.game.name, self.number
        show_me = Choice("show-me", "lesson-answer", (game, number))
        if self.finished:
            return [
                Choice("first-game", "first-game", (game,), primary=True),
                Choice("try-puzzle", "puzzles", (game,)),
                Choice("learn-again", "lesson", (game, 0)),
            ]
        if self.tried is None:
            back = Choice("previous-step", "lesson", (game, number - 1))
            return [show_me, back] if number else [show_me]
        if not self.tried.right:
            return [Choice("try-again", "lesson", (game, number), primary=True), show_me]
        label = "next-step" if self.lesson.steps[number + 1 :] else "finish-lesson"
        onward = Choice(label, "lesson", (game, number + 1), primary=True)
        return [onward, Choice("try-it", "lesson", (game, number))] if self.shown else [onward]


def of(game: str) -> Lesson:
    if game not in LESSONS:
        raise Refusal("no-such-step")
    return LESSONS[game]


def step(game: str, number: int) -> Step:
    """Steps count from 0."""
    if number not in range(len(steps := of(game).steps)):
        raise Refusal("no-such-step")
    return steps[number]


@operation
async def places(host: Host, actor: Player) -> dict[str, Bookmark]:
    """For each game, how far someone has come."""
    kept, found = await host.read.learning.bookmarks(actor.user_id), {}
    for game, lesson in LESSONS.items():
        found[game] = mark = kept.get(game) or Bookmark(user_id=actor.user_id, game=game)
        mark.step = min(mark.step, len(lesson.steps))
        mark.finished |= mark.step == len(lesson.steps)
    return found


@operation
async def resume(host: Host, actor: Player, game: str) -> Screen:
    number = (await places(host, actor))[of(game).game.name].step
    return replace(await go_to(host, actor, game, number), resumed=True)


@operation
async def go_to(host: Host, actor: Player, game: str, number: int) -> Screen:
    if number != len(of(game).steps):
        step(game, number)
    bookmark = replace((await places(host, actor))[game], step=number)
    bookmark.finished |= number == len(of(game).steps)
    if (await host.read.learning.bookmarks(actor.user_id)).get(game) != bookmark:
        async with host.change(actor) as change:
            change.learning.save(bookmark)
    return Screen(of(game), number)


@operation
async def attempt(host: Host, actor: Player, game: str, number: int, text: str | None) -> Screen:
    """With no text, the step's answer is played. Nothing is at stake, so nothing is confirmed."""
    lesson, asked = of(game), step(game, number)
    if text is not None and asked.position.follow_ups(play := asked.position.apply(text)[0]):
        return Screen(lesson, number, draft=play)
    tried = lesson.attempt(asked, asked.answer if text is None else text)
    await go_to(host, actor, game, number + tried.right)
    return Screen(lesson, number, tried=tried, shown=text is None)


@operation
async def offer(host: Host, actor: Player, match: Match) -> bool:
    """True at most once for each game: before the first move that someone ever makes in it."""
    seat = match.seat_of(user_id := actor.user_id)
    if not (seat and seat.active) or seat.moves or match.game not in LESSONS:
        return False
    if not await host.read.learning.is_new_to(user_id, match.game):
        return False
    async with host.change(actor) as change:
        if new := await change.learning.is_new_to(user_id, match.game):
            change.learning.save(Bookmark(user_id=user_id, game=match.game))
        return new


@operation
async def first_game(host: Host, actor: Actor, game: str) -> Match:
    """For someone who is in no channel. The game belongs to no server, as one in a DM does."""
    terms = Terms(game, of(game).first_game, Server(guild_id=DIRECT).clock)
    made = await challenges.challenge(host, actor, None, terms, computer=FIRST_OPPONENT, first="me")
    return match_of(made)
