"""What programs and posted buttons rely on. Only ever add to the lists here."""

import inspect
import pkgutil
from importlib import import_module

import pytest

from bot.ui import released
from bot.ui.framework import registry

NAMES = {
    "boards": "file_name language picture post show shown",
    "challenges": "post",
    "chores": "Chores.open Chores.poke Chores.close LANES_AT_ONCE STALLED",
    "client": "ASLEEP TICK SILENCE Hexhost.tick Hexhost.keep_time Hexhost.chores",
    "commands.settings": "MOST_CHANNELS is_manager",
    "commands.starting": "FORMS play",
    "commands.tournaments.managing": "create",
    "delivery.courier": "Courier FIRST_DELAY",
    "permissions": "missing invite_link",
    "picking": "post SEPARATOR",
    "post": "Post Button action_id",
    "registry": "command action route SLASH_COMMANDS",
    "request": "App.studio App.tidier App.throttle Request.live_match Request.place Request.tell",
    "serving": "serve describe CAPACITY",
    "story": "events fitted labels rating_change score tell",
    "studio": "Studio.draw Studio.staffed",
    "survey": "find_lost_channels",
    "throttle": "Throttle Allowance COMMANDS",
    "tidier": "Tidier PACE",
    "tournaments.bulletins": "post",
    "tournaments.pages": "standings",
    "tournaments.pictures": "podium",
    "tournaments.signups": "post",
    "transport": "Gone Barred Later DISCORD_TROUBLE",
    "wording": "inert bold mention timestamp link terms public_words",
}

BUTTONS = """
    accept:match_id  decline:match_id  cancel:match_id  rematch:match_id  resume:match_id
    move:match_id:version  pick:match_id:version:path:row  confirm:match_id:version:move
    type:match_id:version:draft  typed:match_id:version  resign:match_id  dismiss  forget
    answer:match_id:version:kind:asker:agrees  rules:game  review:match_id  gif:source
    replay:source:done:_button  games:page  history:user_id:game:page  leaders:game:page
    join:tournament_id  leave:tournament_id  withdraw:tournament_id  check-in:tournament_id
    claim:match_id  call-off:tournament_id  tournaments:page  standings:tournament_id:page
    pairings:tournament_id:round_:page  open:match_id  explore:match_id  try:line_id:path:row
    tried:line_id:move  rewind:line_id:direction  keep-line:line_id  unplan:match_id:plan_id
    rule:tournament_id:round_:number:pairing_id:replays:ranks:accepted  next:match_id
    board:match_id  give-up:match_id  propose:kind:match_id  hint:match_id  calls:game:on
    pause:tournament_id  unpause:tournament_id:notice  next-round:tournament_id:round_
    held:tournament_id:round_:again  overview:tournament_id:page
    unsettle:kind:tournament_id:round_:number:pairing_id:match_id:accepted
    learn:game  lesson:game:number  lesson-pick:game:number:path:row  lesson-move:game:number:move
    lesson-answer:game:number  first-game:game  puzzles:game  puzzle:puzzle_id
    puzzle-pick:puzzle_id:path:row  puzzle-move:puzzle_id:move  puzzle-answer:puzzle_id
    puzzle-turn:puzzle_id:move:turn
    ladder:ladder_id:season:first  ladder-join:ladder_id  ladder-leave:ladder_id
    ladder-challenge:ladder_id:user_id  ladder-close:ladder_id
    explore-from:source:seq  try-upload:line_id:path:row  tried-upload:line_id:move
    rewind-upload:line_id:direction
"""


@pytest.mark.parametrize("module", NAMES)
def test_a_released_path_still_has_its_names(module):
    for name in NAMES[module].split():
        assert pkgutil.resolve_name(f"bot.ui.{module}:{name}") is not None


@pytest.mark.parametrize(("old", "new"), released.MOVED.items())
def test_patching_through_an_old_path_reaches_the_module_that_took_its_place(old, new, monkeypatch):
    monkeypatch.setattr(f"{old}.patched", True, raising=False)
    assert import_module(new).patched


def test_the_renamed_positions_answer_to_their_old_name():
    from games.ai import position as fast
    from games.trihex import position as trihex

    assert (fast.Position, trihex.Position) == (fast.FastPosition, trihex.Formation)


@pytest.mark.parametrize("button", BUTTONS.split())
def test_a_released_button_still_has_its_action_and_arguments(button):
    name, *arguments = button.split(":")
    handler, _ = registry._ACTIONS[name]
    assert list(inspect.signature(handler).parameters)[1:] == arguments
