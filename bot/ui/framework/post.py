"""A message to be, as plain values that can be sent in a reply, in a channel or as an edit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Literal

import discord

from bot.locales import Words
from bot.store.rows.views import View
from render import Picture

MAX_CONTENT, MAX_LABEL = 2000, 80
ROW_LENGTH, MOST_ROWS = 5, 5
MENU_LENGTH, MAX_OPTION = 25, 100

Style = discord.ButtonStyle


def action_id(action: str, *arguments: object) -> str:
    """All that a button means is in its id, so it works after any restart."""
    return ":".join([action, *map(str, arguments)])


def mentioning(user_ids: Sequence[int], role: int | None = None) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    roles = [discord.Object(role)] if role else False
    return discord.AllowedMentions(everyone=False, roles=roles, users=users, replied_user=False)


def length(text: str) -> int:
    """As Discord counts it, in UTF-16 units: most emoji are two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def shortened(text: str, most: int) -> str:
    if length(text) <= most:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (most - 1)].decode("utf-16-le", "ignore") + "…"


def fitted(head: Sequence[str], middle: Sequence[str], tail: Sequence[str]) -> str:
    """One message. If it would be too long, the oldest lines of the middle give way."""
    for skipped in range(len(middle) + 1):
        text = "\n".join([*head, *(["…"] if skipped else []), *middle[skipped:], *tail])
        if length(text) <= MAX_CONTENT:
            break
    return text


@dataclass(frozen=True)
class Button:
    label: str
    target: str  # an action id, or a link
    style: Style = Style.secondary
    enabled: bool = True


@dataclass(frozen=True)
class Option:
    label: str
    target: str  # an action id, just as a button has
    detail: str = ""


@dataclass(frozen=True)
class Menu:
    """It fills a row. Choosing an option is served as a press of a button would be."""

    placeholder: str
    options: Sequence[Option]


@dataclass(frozen=True)
class Chooser:
    """A menu of the server's own channels, roles or people. What is chosen ends its action's id."""

    placeholder: str
    target: str
    kind: Literal["channels", "role", "person"]
    chosen: Sequence[int] = ()


Row = Sequence[Button] | Menu | Chooser


def rows_of(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    return [buttons[start : start + ROW_LENGTH] for start in range(0, len(buttons), ROW_LENGTH)]


def pager(say: Words, action: str, page: int, more: bool) -> list[Button]:
    """Previous and Next, for an action whose last argument is a page. Nothing for a single page."""
    buttons = [
        Button(say("button-previous"), action_id(action, page - 1), enabled=page > 0),
        Button(say("button-next"), action_id(action, page + 1), enabled=more),
    ]
    return buttons if page or more else []


@dataclass(frozen=True)
class Post:
    content: str = ""
    listing: str = ""  # shown in an embed, which holds twice as much and cannot ping
    pictures: Mapping[str, Picture] = field(default_factory=dict)  # by file name, no extension
    files: Mapping[str, bytes] = field(default_factory=dict)
    rows: Sequence[Row] = ()
    recap: str | None = None  # what the content shrinks to once a newer board has been posted
    pings: Sequence[int] = ()  # nobody else is notified, whatever the text holds
    role: int | None = None  # whose members are notified too
    view: View | None = None  # what a board shows, for the host to hear once it is posted

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows if isinstance(row, Sequence) for button in row]

    def to_send(self) -> dict[str, Any]:
        """Arguments for any of discord.py's `send` methods."""
        extras = {"files": self._uploads(), "view": self._view(), "embed": self._embed()}
        given = {name: value for name, value in extras.items() if value}
        return {
            "content": self.content or None,
            "allowed_mentions": mentioning(self.pings, self.role),
            **given,
        }

    def to_edit(self) -> dict[str, Any]:
        """Arguments for any of its `edit` methods. Nothing of the old message stays."""
        return {
            "content": self.content or None,
            "allowed_mentions": mentioning(self.pings, self.role),
            "attachments": self._uploads(),
            "view": self._view(),
            "embed": self._embed(),
        }

    def _embed(self) -> discord.Embed | None:
        return discord.Embed(description=self.listing) if self.listing else None

    def _uploads(self) -> list[discord.File]:
        pictures = [
            discord.File(BytesIO(each.data), f"{name}.{each.extension}", description=each.alt)
            for name, each in self.pictures.items()
        ]
        return pictures + [discord.File(BytesIO(data), name) for name, data in self.files.items()]

    def _view(self) -> discord.ui.View | None:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for item in _items(row, number):
                item.row = number
                view.add_item(item)
        view.stop()  # or discord.py would keep it in memory; clicks are routed by their id
        return view if view.children else None


def _items(row: Row, number: int) -> list[discord.ui.Item[discord.ui.View]]:
    if isinstance(row, Menu):
        return [_select(row, number)]
    return [_chooser(row)] if isinstance(row, Chooser) else [*map(_button, row)]


def _chooser(row: Chooser) -> discord.ui.Item[discord.ui.View]:
    chosen = [discord.Object(each) for each in row.chosen]
    facts: dict[str, Any] = {"custom_id": row.target, "placeholder": row.placeholder}
    if row.kind == "person":
        return discord.ui.UserSelect(**facts)
    if row.kind == "role":
        return discord.ui.RoleSelect(default_values=chosen, **facts)
    return discord.ui.ChannelSelect(
        default_values=chosen, min_values=0, max_values=MENU_LENGTH, **facts
    )


def _button(button: Button) -> discord.ui.Item[discord.ui.View]:
    is_link = button.target.startswith(("https://", "http://"))
    return discord.ui.Button(
        label=shortened(button.label, MAX_LABEL),
        style=button.style,
        disabled=not button.enabled,
        url=button.target if is_link else None,
        custom_id=None if is_link else button.target,
    )


def _select(menu: Menu, number: int) -> discord.ui.Item[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=shortened(each.label, MAX_OPTION),
            value=each.target,
            description=shortened(each.detail, MAX_OPTION) or None,
        )
        for each in menu.options
    ]
    return discord.ui.Select(
        custom_id=action_id("menu", number), placeholder=menu.placeholder, options=options
    )
