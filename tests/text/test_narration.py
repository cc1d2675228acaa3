import pytest

from bot.locales import LANGUAGES, words
from bot.text import narration
from bot.text.markup import PLAIN
from games.catalog import GAMES
from render import Name
from tests.support import reference


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_plain_narration_has_no_markup(game, language):
    say, names = words(language), [Name(name) for name in ("Ada", "Ben", "Cleo")]
    told = {
        sentence
        for played in reference.games(game)[:8]
        for _, state in reference.record(played).steps()
        for sentence in narration.events(say, game, state.events, names, PLAIN)
    }
    assert len(told) > 50 and [line for line in told if set(line) & set("*`<\\#")] == []
