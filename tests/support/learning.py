"""Taking lessons and solving puzzles in SimCord, by the picker alone."""

from games import puzzles
from games.notation import steps


def targets(post):
    found = {button["label"]: button["custom_id"] for button in post.buttons}
    return found | {label: option["value"] for label, option in post.options.items()}


def puzzle_in(post):
    ids = (t.split(":")[1] for t in targets(post).values() if t.startswith(("puzzle-", "puzzle:")))
    return puzzles.find(next(ids))


def wrong_move(puzzle):
    state = puzzle.position()
    turns = (turn for move in state.legal_moves() for turn in state.follow_ups(move) or [move])
    return next(turn for turn in turns if turn not in puzzle.answers)


def _progress(target, wanted):
    action, *arguments = target.split(":")
    if action.endswith("-move") and steps(arguments[-1]) == wanted:
        return len(wanted) + 1
    path = tuple(arguments[-2].split(".")) if action.endswith("-pick") else ()
    return len(path) if path == wanted[: len(path)] else 0


async def choose(club, person, post, move):
    """Press whatever leads furthest towards a move, until it has been judged."""
    for _ in range(8):
        if "👉" not in post.text:
            return post
        reached = {label: _progress(to, steps(move)) for label, to in targets(post).items()}
        assert any(reached.values()), (move, post)
        post = await club.click(person, post, max(reached, key=reached.get))
    raise AssertionError(f"{move} was never judged")
