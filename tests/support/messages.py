"""Messages and interactions as the stand-in keeps them. Times are `perf_counter` readings."""

import asyncio
import re
from collections import defaultdict
from dataclasses import dataclass, field
from time import perf_counter

from tests.support import limits, payloads
from tests.support.payloads import PRIVATE, Refused, new_id


@dataclass
class Message:
    data: dict
    pings: set
    files: dict  # all that it has ever had
    visible_at: float = field(default_factory=perf_counter)
    edited_at: float | None = None
    deleted: bool = False

    @property
    def text(self):
        return self.data["content"] + "".join(e["description"] for e in self.data["embeds"])

    @property
    def private(self):
        return bool(self.data["flags"] & PRIVATE)

    @property
    def is_board(self):
        return not self.private and any(name.endswith(".png") for name in self.files)

    @property
    def attachments(self):
        """The names of the files that it has now."""
        return [each["filename"] for each in self.data["attachments"]]

    @property
    def buttons(self):
        return [button for row in self.data["components"] for button in row["components"]]

    def button(self, label):
        return next((button for button in self.buttons if button.get("label") == label), None)

    def choice(self, label):
        """What Discord sends for the button, or the option of a menu, that has this label."""
        for menu in self.buttons:
            for option in menu.get("options", ()):
                if option["label"] == label:
                    chosen = {"values": [option["value"]], "component_type": 3}
                    return {"custom_id": menu["custom_id"], **chosen}
        return {"custom_id": self.button(label)["custom_id"], "component_type": 2}


@dataclass
class Interaction:
    channel_id: int
    original: Message | None
    sent_at: float = field(default_factory=perf_counter)
    acknowledged: asyncio.Future = field(default_factory=asyncio.Future)  # the first callback
    answers: asyncio.Queue = field(default_factory=asyncio.Queue)  # messages with something to say
    ack_seconds: float | None = None
    id: str = ""
    delivered_at: float | None = None  # when it first reached the bot's socket
    messages: list = field(default_factory=list)  # those that its token may read, edit and delete
    thinking: bool = False  # its original is a placeholder that is still to be filled

    async def answer(self, wanted=lambda message: True, seconds=20):
        async with asyncio.timeout(seconds):
            while not wanted(message := await self.answers.get()):
                pass
        return message

    def note_delivery(self):
        self.delivered_at = self.delivered_at or perf_counter()


class Messages(defaultdict):
    """The messages of each channel, oldest first."""

    def __init__(self, keep_files, violations):
        super().__init__(list)
        self.shown_at = {}  # when a file of each name first became public
        self.shown_in = {}  # the same, by channel and name
        self._keep_files, self._violations, self._by_id = keep_files, violations, {}

    def find(self, channel_id, message_id):
        message = self._by_id.get(message_id)
        if message is None or message.data["channel_id"] != str(channel_id):
            raise Refused(404, 10008)
        return message

    def create(self, channel_id, body, files):
        data = payloads.empty_message(channel_id, body.get("flags") or 0)
        message = self._fill(Message(data, set(), {}), body, files)
        allowed = set(map(int, (body.get("allowed_mentions") or {}).get("users") or ()))
        if not message.private:
            message.pings = allowed & set(map(int, re.findall(r"<@(\d+)>", data["content"])))
        self[channel_id].append(message)
        self._by_id[data["id"]] = message
        return message

    def edit(self, message, body, files):
        message.edited_at = perf_counter()
        return self._fill(message, body, files)

    def delete(self, message):
        message.deleted = True
        del self._by_id[message.data["id"]]
        self[int(message.data["channel_id"])].remove(message)

    def _fill(self, message, body, files):
        data = message.data
        data |= {
            key: body[key] or type(data[key])()
            for key in ("content", "embeds", "components")
            if key in body
        }
        if "attachments" in body:
            kept = {each["id"]: each for each in data["attachments"]}
            data["attachments"] = [
                kept.get(str(each["id"])) or _uploaded(each, files) for each in body["attachments"]
            ]
        message.files |= files if self._keep_files else dict.fromkeys(files, b"")
        for name in () if message.private else files:
            self.shown_at.setdefault(name, perf_counter())
            self.shown_in.setdefault((int(data["channel_id"]), name), perf_counter())
        try:
            limits.check_message(
                data["content"], data["embeds"], data["components"], data["attachments"]
            )
        except AssertionError as error:
            self._violations.append(repr(error))
        return message


def _uploaded(attachment, files):
    size = len(files[attachment["filename"]])
    return {**attachment, "id": str(new_id()), "url": "", "proxy_url": "", "size": size}
