"""Making one request as one role, in SimCord or on the page."""

import json
import re
from dataclasses import dataclass
from string import Formatter

import aiohttp
import discord
from simcord.actors import MemberActor
from simcord.results import ResponseMessage

from bot.web.visits import COOKIE
from tests.permissions.roles import INSIDERS
from tests.support.club import Post


@dataclass(frozen=True)
class Answer:
    text: str  # all that came back: words, buttons, the descriptions of pictures, and files
    failed: bool = False  # by the page's status
    public: bool = False


def filled(value, scene):
    """A text that is all one field stands for the thing itself: a number, a person or a file."""
    if isinstance(value, list):
        return [filled(each, scene) for each in value]
    if not isinstance(value, str):
        return value
    if whole := re.fullmatch(r"{([^{}!]+)}", value):
        thing, _ = Formatter().get_field(whole[1], (), vars(scene))
        return thing.user if isinstance(thing, MemberActor) else thing  # who can be named anywhere
    return value.format_map(vars(scene))


def _request(way, scene):
    return filled(way.target, scene), {k: filled(v, scene) for k, v in way.options.items()}


class Discord:
    def __init__(self, scene):
        self._scene, self._env = scene, scene.club.env

    async def ask(self, way, role):
        person, channel = self._place(way, role)
        target, options = _request(way, self._scene)
        here = [channel] if channel else []
        if way.kind == "suggest":
            choices = await person.autocomplete(*here, target, options["option"], "")
            return Answer(json.dumps(choices, ensure_ascii=False))
        if way.kind == "slash":
            result = await person.slash(*here, target, **options)
        else:
            message = self._old_message(person, channel or person.dm_channel, target)
            result = await person.click(message, custom_id=target)
        sent = filter(None, [result.response, *result.followups])
        posts = [Post(self._env, self._env.backend.get_message(m.channel_id, m.id)) for m in sent]
        public = bool(channel) and not all(post.private for post in posts)
        return Answer("\n".join(map(_everything_in, posts)), public=public)

    def _place(self, way, role):
        person, channel = self._scene.place_of(role)
        if way.where == "dm":
            return getattr(person, "user", person), None
        if way.where and role in INSIDERS:
            return person, self._scene.club.where(getattr(self._scene, way.where).channel_id)
        return person, channel

    def _old_message(self, person, channel, button_id):
        button = {"type": 2, "style": 2, "label": "Press", "custom_id": button_id}
        message = self._env.backend.create_message(
            channel.id,
            self._env.backend.bot_user.id,
            components=[{"type": 1, "components": [button]}],
            flags=discord.MessageFlags.ephemeral.flag,
            interaction_metadata={"id": "1", "type": 2, "user": _user(person)},
            broadcast=False,
        )
        return ResponseMessage(self._env, message)


def _user(person):
    return {"id": str(person.id), "username": person.name, "discriminator": "0", "avatar": None}


def _everything_in(post):
    parts = [post.text, *map(str, [*post.buttons, *post.menus])]
    parts += [each.get("description") or "" for each in post.message.attachments]
    parts += [data.decode() for name, data in post.files.items() if name.endswith((".txt", ".csv"))]
    return "\n".join(parts)


class Page:
    def __init__(self, scene, site, client):
        self._scene, self._site, self._client = scene, site, client
        self._sessions = {scene.guest.id: scene.guest_session}

    async def sign_in(self, person):
        """By the link that /open gives."""
        link = (await self._scene.club.dm(person, "open")).buttons[0]["url"]
        url, token = f"{self._site.url}/api/sign-in", link.partition("#sign-in=")[2]
        async with self._client.post(url, json={"token": token}) as answer:
            self._sessions[person.id] = answer.cookies[COOKIE].value

    async def ask(self, way, role):
        person, _ = self._scene.place_of(role)
        path, body = _request(way, self._scene)
        url = f"{self._site.url}/api/{path}"
        headers = {"Cookie": f"{COOKIE}={self._sessions[person.id]}"}
        if way.kind in ("follow", "report"):
            return await self._socket(url, headers, body.get("version"))
        sent = body if way.kind == "post" else None
        async with self._client.request(way.kind, url, json=sent, headers=headers) as answer:
            if answer.content_type == "image/png":
                return Answer("a picture")
            return Answer(_without_pictures(await answer.text()), failed=not answer.ok)

    async def _socket(self, url, headers, version):
        try:
            async with self._client.ws_connect(f"{url}/socket", headers=headers) as socket:
                first = await socket.receive_str()
                if version is not None:
                    await socket.send_str(str(version))
                    await socket.send_str("bye")  # it hangs up at this, so the other has been read
                    async for _ in socket:
                        pass
                return Answer(_without_pictures(first))
        except aiohttp.WSServerHandshakeError:  # as the page does, ask why
            async with self._client.get(url, headers=headers) as answer:
                return Answer(_without_pictures(await answer.text()), failed=True)


def _without_pictures(text):
    return json.dumps(json.loads(re.sub(r'data:image[^"]*', "", text)), ensure_ascii=False)
