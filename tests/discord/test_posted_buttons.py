"""What posted buttons rely on. Only ever add to the list here."""

import inspect

import pytest

from bot.ui.framework import registry

BUTTONS = """
    accept:match_id  decline:match_id  cancel:match_id  rematch:match_id  resume:match_id
    move:match_id:version  pick:match_id:version:path:row  confirm:match_id:version:move
    type:match_id:version:draft  typed:match_id:version  resign:match_id  dismiss  forget
    answer:match_id:version:kind:asker:agrees  rules:game  review:match_id  gif:source
    replay:source:done:_button  games:page  history:user_id:game:page  leaders:game:page
    join:tournament_id  leave:tournament_id  withdraw:tournament_id  check-in:tournament_id
    claim:match_id  call-off:tournament_id  tournaments:page  standings:tournament_id:page
    pairings:tournament_id:round_:page  open:match_id  explore:match_id
    try:variation_id:path:row
    tried:variation_id:move  rewind:variation_id:direction  keep-line:variation_id
    unplan:match_id:plan_id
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
    explore-from:source:seq  try-upload:variation_id:path:row  tried-upload:variation_id:move
    rewind-upload:variation_id:direction
"""


@pytest.mark.parametrize("button", BUTTONS.split())
def test_a_released_button_still_has_its_action_and_arguments(button):
    name, *arguments = button.split(":")
    handler, _ = registry._ACTIONS[name]
    assert list(inspect.signature(handler).parameters)[1:] == arguments
