import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from bot.locales import ENGLISH, LANGUAGES, words
from tests.support import limits

ROOT = Path(__file__).parents[1]
OTHERS = [language for language in LANGUAGES if language != ENGLISH]


def entries(language):
    found = {}
    for file in (ROOT / "bot" / "locales" / language).iterdir():
        for entry in parse(file.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is defined twice"
                found[entry.id.name] = entry
    return found


def placeholders(language):
    """For each key, the variables that it uses, itself or through the messages that it includes."""
    messages = entries(language)

    def used(node):
        if isinstance(node, ast.VariableReference):
            return {node.id.name}
        if isinstance(node, ast.MessageReference):
            return used(messages[node.id.name])
        children = node if isinstance(node, list) else getattr(node, "__dict__", {}).values()
        return set().union(*map(used, children))

    return {key: used(message) for key, message in messages.items()}


def source(*folders):
    files = (file for folder in folders for file in (ROOT / folder).rglob("*.py"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@pytest.mark.parametrize("language", OTHERS)
def test_keys_and_placeholders_are_the_same_as_in_english(language):
    english, other = placeholders(ENGLISH), placeholders(language)
    helpers = {"tile-colour"}  # a language may factor out a phrase that only it must decline
    assert {key: used for key, used in other.items() if key not in helpers} == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_fits_where_it_goes_with_long_values(language):
    room = {"button": 80, "command": 100, "option": 100, "choice": 100, "example": 100}
    room |= {"box": 45, "rules": 4096}
    for key, used in placeholders(language).items():
        kind = key.partition("-")[0]
        value = "9" * 10 if kind == "button" else "x" * 130
        text = words(language)(key, **dict.fromkeys(used, value))
        assert 0 < limits.length(text) <= room.get(kind, 2000), key


@pytest.mark.parametrize(
    ("prefix", "pattern", "folders"),
    [
        ("refused-", r'Refusal\(\s*"([a-z-]+)"', ["bot"]),
        (
            "illegal-",
            r'(?:IllegalMove|MalformedMove|RulesError|refusal)\(\s*"([a-z-]+)"',
            ["games", "bot"],
        ),
        ("", r'(?:say|aloud)\(\s*"([a-z-]+)"[,)]', ["bot"]),
    ],
)
def test_every_key_that_the_code_names_exists(prefix, pattern, folders):
    named = set(re.findall(pattern, source(*folders)))
    assert len(named) > 20
    assert [key for key in named if prefix + key not in words()] == []


def test_french_has_its_own_plural_rule():
    assert [words("fr")("length-d", count=n) for n in (0, 1, 2)] == ["0 jour", "1 jour", "2 jours"]
    assert words()("length-d", count=0) == "0 days"
