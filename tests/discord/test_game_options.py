"""A game's options reach the commands and the wording from `Game.options` alone."""

from dataclasses import replace

import pytest

from bot.locales import LANGUAGES, words
from bot.text import options, phrases
from bot.ui.framework import registry
from games import catalog
from games.protocol import Option


def test_a_new_option_is_offered_and_described_with_no_change_to_the_bot(monkeypatch):
    added = (Option("form", ("long", "huge"), "long"), Option("komi", (0, 60), 60))
    monkeypatch.setitem(catalog.GAMES, "trihex", replace(catalog.GAMES["trihex"], options=added))
    monkeypatch.setattr(registry, "SLASH_COMMANDS", [])

    @registry.command("play")
    async def play(request, game: str, **options):
        """Declared as the real one is."""

    offered = {each.name: each for each in registry.SLASH_COMMANDS[0].parameters}
    assert list(offered) == ["game", "size", "form", "stall", "komi"]
    assert [choice.value for choice in offered["form"].choices] == ["long", "short", "huge"]
    assert offered["komi"].description == "komi: 0 or 60 in TriHex (usually 60)"
    told = phrases.terms(words(), {"form": "huge", "komi": 60}, "none", False)
    assert told.startswith("huge form · komi 60")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_that_ships_has_its_words(language):
    say = words(language)
    for name, values in options.offered().items():
        assert f"option-{name}" in say and f"term-{name}" in say
        assert options.description(say, name, 100) != say(f"option-{name}")
        for value in (value for value in values if isinstance(value, str)):
            assert f"choice-{name}-{value}" in say and f"term-{name}-{value}" in say


def test_a_range_is_said_as_one():
    assert options.description(words(), "size", 100) == (
        "Cells a side: 4 to 7 in Tritium (usually 5), 7 to 10 in Tricouleur (usually 8)"
    )
