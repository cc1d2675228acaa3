"""Every sentence a player reads, as Fluent files: one folder a language."""

from collections.abc import Hashable
from fnmatch import fnmatch
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

ENGLISH = "en"
LANGUAGES = (ENGLISH, "fr")


class Words:
    """One language's catalogue. Call it with a key and the values of its placeholders."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.keys: list[str] = []
        # Isolation marks would end up inside mentions, moves and pictures.
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in files(__name__).joinpath(language).iterdir():
            if fnmatch(file.name, "[!.]*.ftl"):  # not .DS_Store, nor an editor's backup
                resource = FluentResource(file.read_text(encoding="utf-8"))
                self._bundle.add_resource(resource)
                self.keys += [
                    entry.id.name for entry in resource.body if isinstance(entry, Message)
                ]
        # Fluent is slow, and every board repeats the same buttons, sides and names.
        self._remembered = lru_cache(maxsize=4096, typed=True)(self._format)

    def __call__(self, key: str, /, **values: Hashable) -> str:
        return self._remembered(key, **values)

    def _format(self, key: str, /, **values: Hashable) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors}")
        return str(text)

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def __reduce__(self) -> tuple[object, ...]:
        # A worker process loads its own catalogue.
        return words, (self.language,)


_parsed = cache(Words)


def words(language: str = ENGLISH) -> Words:
    return _parsed(language)  # a cache on this function would tell `words()` from `words("en")`


def language_of(locale: object) -> str | None:
    """The language for a Discord locale such as `en-US`, if there is a catalogue for it."""
    language = str(locale).partition("-")[0]
    return language if language in LANGUAGES else None
