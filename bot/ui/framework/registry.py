"""Declaring slash commands and button actions. Their descriptions come from the catalogues."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial, wraps
from typing import Any, Protocol, TypeVar, cast

import discord
from discord import app_commands

from bot.host.refusal import Refusal
from bot.locales import ENGLISH, Words, language_of, words
from bot.runtime.rate_limits import COMMANDS, Allowance
from bot.text import options as game_options
from bot.ui.framework.app import App
from bot.ui.framework.dispatch import serve
from bot.ui.framework.post import shortened
from bot.ui.framework.request import Request

MOST_CHOICES, CHOICE_LENGTH = 25, 100
_DESCRIPTION_LENGTH = 100

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
Suggestions = Sequence[tuple[str, str | int]]  # (what is shown, what is sent)
Completer = Callable[[Request, str], Awaitable[Suggestions]]

SLASH_COMMANDS: list[app_commands.Command[Any, ..., None] | app_commands.Group] = []
_ACTIONS: dict[str, tuple[Callable[..., Awaitable[None]], Allowance | None]] = {}


class _HasApp(Protocol):
    app: App


def _app(interaction: discord.Interaction) -> App:
    return cast(_HasApp, interaction.client).app


def _text(*keys: str) -> app_commands.locale_str:
    """The first of these keys that the catalogues have."""
    key = next((key for key in keys if key in words()), keys[0])
    return _worded(lambda say: say(key))


def _worded(wording: Callable[[Words], str]) -> app_commands.locale_str:
    return app_commands.locale_str(wording(words()), wording=wording)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, wording = language_of(locale), string.extras.get("wording")
        return wording(words(language)) if wording and language and language != ENGLISH else None


def group(name: str, managers_only: bool = False) -> app_commands.Group:
    declared = app_commands.Group(name=name, description=_text(f"command-{name}"))
    if managers_only:
        declared.default_permissions = discord.Permissions(manage_guild=True)
    SLASH_COMMANDS.append(declared)
    return declared


def command(
    name: str,
    *,
    parent: app_commands.Group | None = None,
    choices: Mapping[str, Sequence[str]] | None = None,
    complete: Mapping[str, Completer] | None = None,
    allowance: Allowance | None = COMMANDS,
    managers_only: bool = False,
    in_dms: bool = False,
) -> Callable[[Handler], Handler]:
    """Make a slash command of a function that takes a Request, and then the command's options.

    If the function also takes `**options`, the command offers every game's options. Every command
    is listed in a DM, so that one that is not `in_dms` can say that it needs a server.
    """
    key = f"{parent.name}-{name}" if parent else name

    def declare(handler: Handler) -> Handler:
        @wraps(handler)
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            call = partial(handler, **options)
            await serve(_app(interaction), interaction, call, allowance, in_dms)

        parameters = list(inspect.signature(handler).parameters.values())
        if parameters[-1].kind is inspect.Parameter.VAR_KEYWORD:
            _add_game_options(callback, parameters := parameters[:-1])
        descriptions = {
            p.name: _text(f"option-{key}-{p.name}", f"option-{p.name}") for p in parameters[1:]
        }
        offered = {
            option: [
                app_commands.Choice(name=_text(f"choice-{option}-{v}", f"{option}-{v}"), value=v)
                for v in values
            ]
            for option, values in (choices or {}).items()
        }
        app_commands.describe(**descriptions)(callback)
        app_commands.choices(**offered)(callback)
        declared: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=_text(f"command-{key}"), callback=callback
        )
        for option, completer in (complete or {}).items():
            declared.autocomplete(option)(_autocomplete(completer))
        if managers_only:
            declared.default_permissions = discord.Permissions(manage_guild=True)
        if parent:
            parent.add_command(declared)
        else:
            SLASH_COMMANDS.append(declared)
        return handler

    return declare


def _add_game_options(callback: Any, own: list[inspect.Parameter]) -> None:
    """discord.py learns a command's options from its signature."""
    added = []
    for name, values in game_options.offered().items():
        numeric = all(isinstance(value, int) for value in values)
        kind = int | None if numeric else str | None
        added.append(inspect.Parameter(name, own[0].kind, default=None, annotation=kind))
        described = partial(game_options.description, name=name, room=_DESCRIPTION_LENGTH)
        app_commands.describe(**{name: _worded(described)})(callback)
        if not numeric:
            labels = {str(v): partial(game_options.label, name=name, value=v) for v in values}
            choices = [app_commands.Choice(name=_worded(labels[v]), value=v) for v in labels]
            app_commands.choices(**{name: choices})(callback)
    callback.__signature__ = inspect.Signature([*own, *added])


def _autocomplete(completer: Completer) -> Any:
    async def suggest(interaction: discord.Interaction, typed: str) -> list[Any]:
        request = Request(_app(interaction), interaction)
        await request.load()
        try:
            found = await completer(request, str(typed))
        except Refusal:  # the command itself will say why
            found = []
        return [
            app_commands.Choice(name=shortened(shown, CHOICE_LENGTH), value=value)
            for shown, value in found[:MOST_CHOICES]
        ]

    return suggest


def action(name: str, allowance: Allowance | None = COMMANDS) -> Callable[[Handler], Handler]:
    """Handle the buttons and forms whose id is `action_id(name, ...)`."""

    def declare(handler: Handler) -> Handler:
        assert name not in _ACTIONS, f"two actions are named {name}"
        _ACTIONS[name] = handler, allowance
        return handler

    return declare


async def route(interaction: discord.Interaction) -> None:
    """Serve a click, a choice or a form. Ids outlive releases, so an unknown one is just stale."""
    data = cast(dict[str, Any], interaction.data)
    name, *texts = data["custom_id"].split(":")
    if name == "menu":
        name, *texts = data["values"][0].split(":")
    elif "values" in data:  # a Chooser's
        texts.append(" ".join(data["values"]))
    handler, allowance = _ACTIONS.get(name, (None, COMMANDS))

    async def call(request: Request) -> None:
        if handler is None:
            raise Refusal("stale")
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        try:
            arguments = [p.annotation(text) for p, text in zip(parameters, texts, strict=True)]
        except ValueError:
            raise Refusal("stale") from None
        request.action = name
        await handler(request, *arguments)

    await serve(_app(interaction), interaction, call, allowance, in_dms=True)
