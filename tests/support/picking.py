"""Making a given move by the picker alone, as someone who knows what they want."""

from games.notation import steps


def _progress(target, wanted):
    """How many of a move's steps an action has made, or None if it leads elsewhere."""
    action, *arguments = target.split(":")
    if action == "confirm":
        return len(wanted) + 1 if wanted in (made := steps(arguments[2]), (*made, "pass")) else None
    path = tuple(filter(None, arguments[2].split("."))) if action == "pick" else None
    return len(path) + bool(arguments[3]) / 2 if path == wanted[: len(path or ())] else None


def _onward(picker, move):
    targets = {b["label"]: b["custom_id"] for b in picker.buttons if "custom_id" in b}
    targets |= {label: option["value"] for label, option in picker.options.items()}
    reached = {label: _progress(target, steps(move)) for label, target in targets.items()}
    return max((label for label in reached if reached[label] is not None), key=reached.get)


async def pick_out(club, player, picker, move):
    """From an open picker to the last answer. Returns that, and the presses that it took."""
    presses = 0
    while picker.private and picker.pictures:
        picker, presses = await club.click(player, picker, _onward(picker, move)), presses + 1
        assert presses < 10
    return picker, presses


async def tap_out(club, player, board, move):
    """The same, from the board's first button."""
    picker = await club.click(player, board, board.labels[0])
    answer, presses = await pick_out(club, player, picker, move)
    return answer, presses + 1


def random_turn(state, random):
    """Each play is drawn evenly from the legal ones."""
    move = random.choice(state.legal_moves())
    return random.choice(state.follow_ups(move) or [move])
