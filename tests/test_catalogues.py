import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from bot.locales import ENGLISH, LANGUAGES, words
from bot.store import files
from tests.support import limits

ROOT = Path(__file__).parents[1]
OTHERS = [language for language in LANGUAGES if language != ENGLISH]


def entries(language):
    found = {}
    for file in (ROOT / "bot" / "locales" / language).glob("[!.]*.ftl"):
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
    found = (file for folder in folders for file in (ROOT / folder).rglob("[!.]*.py"))
    return "\n".join(file.read_text(encoding="utf-8") for file in found)


@pytest.mark.parametrize("language", OTHERS)
def test_keys_and_placeholders_are_the_same_as_in_english(language):
    english, other = placeholders(ENGLISH), placeholders(language)
    helpers = {"tile-colour"}  # a language may factor out a phrase that only it must decline
    assert {key: used for key, used in other.items() if key not in helpers} == english


def longest(node, messages, value):
    """The most that a message can come to, whichever of its variants are chosen."""
    match node:
        case ast.Pattern():
            return sum(longest(element, messages, value) for element in node.elements)
        case ast.Placeable():
            return longest(node.expression, messages, value)
        case ast.SelectExpression():
            return max(longest(variant.value, messages, value) for variant in node.variants)
        case ast.MessageReference():
            return longest(messages[node.id.name].value, messages, value)
        case ast.VariableReference():
            return value
    return limits.length(node.value)


def test_the_longest_variant_is_the_one_measured():
    (message,) = parse("m = { $n ->\n [one] { $a } and more\n *[other] less\n }!").body
    assert longest(message.value, {}, 10) == len("0123456789 and more!")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_variant_fits_where_it_goes_with_long_values(language):
    room = {"button": 80, "command": 100, "option": 100, "choice": 100, "example": 100}
    room |= {"box": 45, "rules": 4096, "privacy": 4096}
    messages = entries(language)
    for key, used in placeholders(language).items():
        kind = key.partition("-")[0]
        length = longest(messages[key].value, messages, 10 if kind == "button" else 130)
        assert length <= room.get(kind, 2000), key
        assert words(language)(key, **dict.fromkeys(used, "x")), key


def test_what_a_file_manager_or_an_editor_leaves_in_a_folder_is_ignored(tmp_path):
    shutil.copytree(ROOT / "bot", tmp_path / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    for folder in ("locales", "locales/en", "locales/fr", "store/migrations"):
        for name in (".DS_Store", "._play.ftl", "._001_matches.sql", "Thumbs.db", "play.ftl~"):
            (tmp_path / "bot" / folder / name).write_bytes(b"\0\0\0\1Bud1\xff\xfe")
    script = (
        "from bot import locales; from bot.store import files;"
        " print(locales.__file__, locales.words('fr')('done'), len(files.MIGRATIONS))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output.startswith(str(tmp_path))
    assert output.endswith(f" {words('fr')('done')} {len(files.MIGRATIONS)}\n")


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


def test_english_is_parsed_once_however_it_is_asked_for():
    assert words() is words(ENGLISH) is words(language=ENGLISH)
