"""A stand-in for Discord's REST API and gateway on 127.0.0.1, for a real `hexhost run` to talk to.

It models what SimCord does not: sockets, simultaneous commands, nonces, locked and archived
threads, rate limits and dropped connections. Every message is checked against Discord's limits.
"""

import asyncio
import itertools
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from fnmatch import fnmatch

from aiohttp import WSMsgType, web

from tests.support import limits

BOT, GUILD, TOKEN = 900_000_000_000_000_001, 900_000_000_000_000_002, "loopback.not-a-real.token"
PERMISSIONS, MANAGE_SERVER = 309237763072, 1 << 5
EPOCH = "2026-01-01T00:00:00+00:00"
TEXT, DM, THREAD = 0, 1, 11
PRIVATE = 64

_ids = itertools.count((int(time.time() * 1000) - 1420070400000) << 22)


def new_id():
    return next(_ids)


def user(user_id):
    name = f"player{user_id % 10000}"
    return {
        "id": str(user_id),
        "username": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT,
    }


def member(user_id):
    rights = str(PERMISSIONS | MANAGE_SERVER)
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": EPOCH,
        "flags": 0,
        "permissions": rights,
    }


class Refused(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


@dataclass
class Message:
    data: dict
    pings: set
    files: dict

    @property
    def text(self):
        return self.data["content"] + "".join(e["description"] for e in self.data["embeds"])

    @property
    def private(self):
        return bool(self.data["flags"] & PRIVATE)

    @property
    def is_board(self):
        return not self.private and any(name.endswith(".png") for name in self.files)

    def button(self, label):
        rows = self.data["components"]
        return next((b for row in rows for b in row["components"] if b["label"] == label), None)


@dataclass
class Interaction:
    channel_id: int
    original: Message | None
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged: asyncio.Future = field(default_factory=asyncio.Future)  # the first callback
    answers: asyncio.Queue = field(default_factory=asyncio.Queue)  # messages with something to say
    ack_seconds: float | None = None

    async def answer(self, wanted=lambda message: True, seconds=20):
        async with asyncio.timeout(seconds):
            while not wanted(message := await self.answers.get()):
                pass
        return message


@dataclass
class Fault:
    """The next `times` requests that fit are held up, or answered with an error or headers."""

    method: str
    path: str
    status: int | None = None
    code: int = 0
    times: int = 1
    delay: float = 0
    headers: dict = field(default_factory=dict)
    after_effect: bool = False  # the request works, and only its answer is lost


class Loopback:
    def __init__(self, keep_files=True):
        self.channels, self.messages, self.commands = {}, defaultdict(list), []
        self.faults, self.requests, self.violations = [], [], []
        self.token, self.invited, self.identifies, self.resumes = TOKEN, True, 0, 0
        self._keep_files, self._interactions, self._nonces, self._by_id = keep_files, {}, {}, {}
        self._socket, self._sequence = None, itertools.count(1)

    async def __aenter__(self):
        app = web.Application(client_max_size=11 << 20)
        app.router.add_get("/gateway{slash:/?}", self._gateway)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{address}/api/v10", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert not self.violations, self.violations

    # What people do

    def add_channel(self, channel_id=None, **fields):
        channel_id = channel_id or new_id()
        basics = {"type": TEXT, "guild_id": str(GUILD), "name": "games", "position": 0}
        self.channels[channel_id] = {"id": str(channel_id), **basics, **fields}
        return channel_id

    @property
    def threads(self):
        return [number for number, channel in self.channels.items() if channel["type"] == THREAD]

    def public(self, channel_id):
        return [message for message in self.messages[channel_id] if not message.private]

    async def slash(self, user_id, channel_id, command, focused=None, **values):
        name, *sub = command.split()
        declared = top = next(each for each in self.commands if each["name"] == name)
        if sub:
            declared = next(each for each in top["options"] if each["name"] == sub[0])
        types = {option["name"]: option["type"] for option in declared.get("options", [])}
        people = {str(value): value for key, value in values.items() if types[key] == 6}
        options = [
            {
                "name": key,
                "type": types[key],
                "value": str(value) if types[key] == 6 else value,
                "focused": key == focused,
            }
            for key, value in values.items()
        ]
        data = {
            "id": top["id"],
            "name": name,
            "type": 1,
            "options": [{"name": sub[0], "type": 1, "options": options}] if sub else options,
            "resolved": {
                "users": {key: user(value) for key, value in people.items()},
                "members": {key: member(value) for key, value in people.items()},
            },
        }
        return await self._interact(4 if focused else 2, user_id, channel_id, data)

    async def click(self, user_id, message, label):
        data = {"custom_id": message.button(label)["custom_id"], "component_type": 2}
        return await self._interact(3, user_id, int(message.data["channel_id"]), data, message)

    async def _interact(self, kind, user_id, channel_id, data, message=None):
        number = str(new_id())
        interaction = self._interactions[number] = Interaction(channel_id, message)
        payload = {
            "id": number,
            "token": f"secret-{number}",
            "application_id": str(BOT),
            "type": kind,
            "version": 1,
            "data": data,
            "guild_id": str(GUILD),
            "channel": self.channels[channel_id],
            "member": member(user_id),
            "locale": "en-US",
            "app_permissions": str(PERMISSIONS),
            "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": {},
        }
        await self.dispatch(
            "INTERACTION_CREATE", payload | ({"message": message.data} if message else {})
        )
        return interaction

    # The gateway

    async def dispatch(self, event, data):
        if self._socket and not self._socket.closed:
            await self._socket.send_json(
                {"op": 0, "s": next(self._sequence), "t": event, "d": data}
            )

    async def drop_gateway(self, code=4000):
        await self._socket.close(code=code)

    async def _gateway(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            operation = json.loads(frame.data)["op"] if frame.type == WSMsgType.TEXT else None
            if operation == 1:
                await socket.send_json({"op": 11})
            elif operation == 6:
                self._socket, self.resumes = socket, self.resumes + 1
                await self.dispatch("RESUMED", {})
            elif operation == 2:
                self._socket, self.identifies = socket, self.identifies + 1
                await self._welcome()
        return socket

    async def _welcome(self):
        session = {"session_id": "s", "resume_gateway_url": self.gateway_url, "shard": [0, 1]}
        guilds = [{"id": str(GUILD), "unavailable": True}] if self.invited else []
        application = {"id": str(BOT), "flags": 0}
        await self.dispatch(
            "READY", {"user": user(BOT), "guilds": guilds, "application": application, **session}
        )
        if self.invited:
            await self.join_guild()

    async def join_guild(self):
        everyone = {"id": str(GUILD), "name": "@everyone", "permissions": str(PERMISSIONS)}
        threads = [self.channels[number] for number in self.threads]
        guild = {
            "id": str(GUILD),
            "name": "club",
            "owner_id": "1",
            "roles": [everyone],
            "members": [member(BOT)],
            "channels": [channel for channel in self.channels.values() if channel["type"] == TEXT],
            "threads": [thread for thread in threads if not thread["thread_metadata"]["archived"]],
            "unavailable": False,
        }
        await self.dispatch("GUILD_CREATE", guild)

    # REST

    async def _rest(self, request):
        path = request.match_info["path"]
        try:
            body, files = await _contents(request)
        except (ConnectionError, ValueError):  # the bot was killed in mid-request
            return web.Response(status=400)
        self.requests.append((request.method, path))
        fitting = (
            f
            for f in self.faults
            if f.times and f.method == request.method and fnmatch(path, f.path)
        )
        if fault := next(fitting, None):
            fault.times -= 1
            await asyncio.sleep(fault.delay)
        try:
            anonymous = path.startswith(("interactions", "webhooks"))
            if not anonymous and request.headers.get("Authorization") != f"Bot {self.token}":
                raise Refused(401, 0)
            if not (fault and fault.status) or fault.after_effect:
                answer, status = (
                    await self._route(request.method, path.split("/"), body, files),
                    200,
                )
            if fault and fault.status:
                raise Refused(fault.status, fault.code)
        except Refused as refusal:
            answer, status = (
                {"code": refusal.code, "message": "No", "retry_after": 0.05},
                refusal.status,
            )
        # discord.py wants this exact content type, and retries a 429 only if it has a Via header.
        headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
        headers |= fault.headers if fault else {}
        return web.Response(body=json.dumps(answer).encode(), status=status, headers=headers)

    async def _route(self, method, parts, body, files):
        match [method, *parts]:
            case ["GET", "users", "@me"]:
                return user(BOT)
            case ["GET", *_, "applications", "@me"]:
                about = {"name": "hexhost", "description": "", "icon": None, "verify_key": ""}
                return {
                    "id": str(BOT),
                    "owner": user(1),
                    "bot_public": True,
                    "bot_require_code_grant": False,
                    **about,
                }
            case ["GET", "gateway", "bot"]:
                return {"url": self.gateway_url, "shards": 1, "session_start_limit": {}}
            case ["PUT" | "GET", "applications", _, "commands"]:
                if method == "PUT":
                    self.commands = [
                        {**each, "id": str(new_id()), "application_id": str(BOT)} for each in body
                    ]
                return self.commands
            case ["POST", "interactions", number, _, "callback"]:
                return self._callback(number, body, files)
            case ["POST", "webhooks", _, token]:
                interaction = self._interactions[token.removeprefix("secret-")]
                message = self._create(interaction.channel_id, body, files)
                interaction.answers.put_nowait(message)
                return message.data
            case ["PATCH" | "DELETE", "webhooks", _, token, "messages", which]:
                interaction = self._interactions[token.removeprefix("secret-")]
                message = interaction.original if which == "@original" else self._by_id[which]
                if method == "PATCH":
                    interaction.answers.put_nowait(self._edit(message, body, files))
                return message.data
            case ["POST", "users", "@me", "channels"]:
                recipient = int(body["recipient_id"])
                return self.channels[
                    self.add_channel(recipient, type=DM, recipients=[user(recipient)])
                ]
            case [_, "channels", number, *rest]:
                return await self._channel(method, int(number), rest, body, files)
        self.violations.append(f"not modelled: {method} {'/'.join(parts)}")
        raise Refused(404, 0)

    async def _channel(self, method, channel_id, parts, body, files):
        if channel_id not in self.channels:
            raise Refused(404, 10003)
        thread = self.channels[channel_id].get("thread_metadata", {})
        match [method, *parts]:
            case ["GET"]:
                return self.channels[channel_id]
            case ["GET", "messages"]:
                return [message.data for message in reversed(self.public(channel_id)[-20:])]
            case ["POST", "messages"] if thread.get("locked"):
                raise Refused(403, 160005)
            case ["POST", "messages"]:
                thread["archived"] = False
                if not body.get("enforce_nonce") or len(body["nonce"]) > 25:
                    self.violations.append(f"no usable nonce: {body}")
                if body.get("nonce") not in self._nonces:
                    self._nonces[body.get("nonce")] = self._create(channel_id, body, files)
                return self._nonces[body.get("nonce")].data
            case ["PATCH", "messages", _] if thread.get("archived"):
                raise Refused(400, 50083)
            case ["PATCH", "messages", which] if which in self._by_id:
                return self._edit(self._by_id[which], body, files).data
            case ["POST", "threads"]:
                state = {
                    "archived": False,
                    "locked": False,
                    "auto_archive_duration": 10080,
                    "archive_timestamp": EPOCH,
                }
                owned = {
                    "parent_id": str(channel_id),
                    "owner_id": str(BOT),
                    "message_count": 0,
                    "member_count": 1,
                }
                made = self.channels[
                    self.add_channel(type=THREAD, name=body["name"], thread_metadata=state, **owned)
                ]
                await self.dispatch("THREAD_CREATE", made)
                return made
        raise Refused(404, 10008)

    def _callback(self, number, body, files):
        interaction, kind = self._interactions[number], body["type"]
        if interaction.acknowledged.done():
            raise Refused(400, 40060)
        interaction.ack_seconds = time.perf_counter() - interaction.sent_at
        if interaction.ack_seconds > 3:
            raise Refused(404, 10062)
        interaction.acknowledged.set_result(body)
        answer = {"interaction": {"id": number, "type": 2}}
        if kind in (4, 5):
            interaction.original = self._create(
                interaction.channel_id, body.get("data") or {}, files
            )
            answer["interaction"]["response_message_id"] = interaction.original.data["id"]
        elif kind == 7:
            self._edit(interaction.original, body["data"], files)
        if kind in (4, 7):
            interaction.answers.put_nowait(interaction.original)
            answer["resource"] = {"type": kind, "message": interaction.original.data}
        return answer

    def _create(self, channel_id, body, files):
        data = {
            "id": str(new_id()),
            "channel_id": str(channel_id),
            "author": user(BOT),
            "type": 0,
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "flags": body.get("flags") or 0,
            "mentions": [],
            "mention_roles": [],
            "pinned": False,
            "tts": False,
            "timestamp": EPOCH,
        }
        message = self._edit(Message(data, set(), {}), body, files)
        allowed = set(map(int, (body.get("allowed_mentions") or {}).get("users") or ()))
        if not message.private:
            message.pings = allowed & set(map(int, re.findall(r"<@(\d+)>", data["content"])))
        self.messages[channel_id].append(message)
        self._by_id[data["id"]] = message
        return message

    def _edit(self, message, body, files):
        data = message.data
        data |= {
            key: body[key] or type(data[key])()
            for key in ("content", "embeds", "components")
            if key in body
        }
        if "attachments" in body:
            where = {"url": "", "proxy_url": ""}
            data["attachments"] = [
                {**each, **where, "size": len(files[each["filename"]])}
                for each in body["attachments"]
            ]
        message.files |= files if self._keep_files else dict.fromkeys(files, b"")
        try:
            limits.check_message(
                data["content"], data["embeds"], data["components"], data["attachments"]
            )
        except AssertionError as error:
            self.violations.append(repr(error))
        return message


async def _contents(request):
    """The JSON body and the files, split by hand to leave the processor to the bot."""
    raw = await request.read()
    if not request.content_type.startswith("multipart"):
        return json.loads(raw or b"{}"), {}
    body, files = {}, {}
    boundary = b"--" + request.headers["Content-Type"].partition("boundary=")[2].encode()
    for part in raw.split(boundary)[1:-1]:
        head, _, content = part[:-2].partition(b"\r\n\r\n")
        if name := re.search(rb'filename="([^"]+)"', head):
            files[name[1].decode()] = content
        else:
            body = json.loads(content)
    return body, files
