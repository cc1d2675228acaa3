import pytest

from games import referee
from games.catalog import GAMES
from tests.support.reference import games

REFERENCE = [
    pytest.param(reference, id=f"{name}-{number}")
    for name in GAMES
    for number, reference in enumerate(games(name), 1)
]


@pytest.mark.parametrize("reference", REFERENCE)
def test_counts_scores_and_ranks_agree_at_every_step(reference):
    game = GAMES[reference["game"]]
    state = game.start(reference["options"])
    for line, legal, scores in reference["steps"]:
        if legal is not None:
            assert len(state.legal_moves()) == legal, line
        logged, state = referee.apply_line(game, state, line)
        assert (logged, list(state.scores)) == (line, scores)
    assert list(state.outcome.ranks) == reference["ranks"]
