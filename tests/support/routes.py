"""What each REST route does. An answer of None is a 204."""

from time import perf_counter
from urllib.parse import urlsplit

from tests.support import payloads
from tests.support.payloads import BOT, DM, ENTRY_POINT, PRIVATE_THREAD, Refused, new_id, user

ACK_LIMIT = 3  # seconds
REPLY, THINK, DEFER_UPDATE, UPDATE = 4, 5, 6, 7


class Routes:
    def __init__(self, discord):
        self._discord, self._messages, self._nonces = discord, discord.messages, {}

    async def answer(self, method, parts, body, files):
        discord = self._discord
        _require_real_links(body)
        match [method, *parts]:
            case ["GET", "users", "@me"]:
                return user(BOT)
            case ["GET", *_, "applications", "@me"]:
                return discord.application
            case ["GET", "gateway", "bot"]:
                return {
                    "url": discord.gateway_url,
                    "shards": len(discord.gateway.shards),
                    "session_start_limit": discord.session_start_limit,
                }
            case ["GET", "applications", _, "commands"]:
                return discord.commands
            case ["PUT", "applications", _, "commands"]:
                return self._replace_commands(body)
            case ["POST", "interactions", number, _, "callback"]:
                return self._callback(number, body, files)
            case ["POST", "webhooks", _, token]:
                return self._follow_up(self._holder_of(token), body, files)
            case ["GET" | "PATCH" | "DELETE", "webhooks", _, token, "messages", which]:
                return self._by_token(method, self._holder_of(token), which, body, files)
            case ["POST", "users", "@me", "channels"]:
                recipient = int(body["recipient_id"])
                discord.add_channel(recipient, type=DM, recipients=[user(recipient)])
                return discord.channels[recipient]
            case ["GET", "guilds", guild_id, "members", user_id]:
                return self._member(int(guild_id), int(user_id))
            case [_, "channels", number, *rest]:
                self._require_access(int(number), joining=(method, rest[-1:]) == ("PUT", ["@me"]))
                return await self._channel(method, int(number), rest, body, files)
        discord.violations.append(f"not modelled: {method} {'/'.join(parts)}")
        raise Refused(404, 0)

    def _member(self, guild_id, user_id):
        discord = self._discord
        if guild_id in discord.unavailable:
            raise Refused(503, 0)
        if guild_id in discord.removed:
            raise Refused(404, 10004)
        if user_id in discord.departed:
            raise Refused(404, 10007)
        return payloads.member(user_id)

    def _replace_commands(self, body):
        def has_entry_point(commands):
            return any(each.get("type") == ENTRY_POINT for each in commands)

        if has_entry_point(self._discord.commands) and not has_entry_point(body):
            raise Refused(400, 50240, message="You cannot remove this app's Entry Point command")
        # A command keeps its id for as long as it keeps its name.
        ids = {each["name"]: each["id"] for each in self._discord.commands}
        self._discord.commands = [
            {**each, "id": ids.get(each["name"]) or str(new_id()), "application_id": str(BOT)}
            for each in body
        ]
        return self._discord.commands

    # Interactions

    def _callback(self, number, body, files):
        interaction, kind = self._discord.interactions[number], body["type"]
        if interaction.acknowledged.done():
            raise Refused(400, 40060)
        interaction.ack_seconds = perf_counter() - interaction.sent_at
        if interaction.ack_seconds > ACK_LIMIT:
            raise Refused(404, 10062)
        interaction.acknowledged.set_result(body)
        answer = {"interaction": {"id": number, "type": 2}}
        if kind in (REPLY, THINK):
            data = body.get("data") or {}
            interaction.original = self._messages.create(interaction.channel_id, data, files)
            interaction.thinking = kind == THINK
            answer["interaction"]["response_message_id"] = interaction.original.data["id"]
        elif kind == UPDATE:
            self._messages.edit(interaction.original, body["data"], files)
        if kind in (REPLY, THINK, DEFER_UPDATE, UPDATE):
            interaction.messages.append(interaction.original)
        if kind in (REPLY, UPDATE):
            interaction.answers.put_nowait(interaction.original)
            answer["resource"] = {"type": kind, "message": interaction.original.data}
        return answer

    def _holder_of(self, token):
        interaction = self._discord.interactions.get(token.removeprefix("secret-"))
        if interaction is None or not interaction.acknowledged.done():
            raise Refused(404, 10015)
        if perf_counter() - interaction.sent_at > self._discord.token_life:
            raise Refused(401, 50027)
        return interaction

    def _follow_up(self, interaction, body, files):
        if interaction.thinking:  # it fills the placeholder in: no ping, and no change of privacy
            return self._by_token("PATCH", interaction, "@original", body, files)
        message = self._messages.create(interaction.channel_id, body, files)
        interaction.messages.append(message)
        interaction.answers.put_nowait(message)
        return message.data

    def _by_token(self, method, interaction, which, body, files):
        if which == "@original" and interaction.original:
            which = interaction.original.data["id"]
        message = self._messages.find(interaction.channel_id, which)
        if not any(message is own for own in interaction.messages):
            raise Refused(404, 10008)
        if method == "GET":
            return message.data
        channel = self._discord.channels.get(interaction.channel_id, {})
        asleep = channel.get("thread_metadata", {}).get("archived")
        if asleep and self._discord.realistic and not message.private:
            raise Refused(400, 50083)
        if message is interaction.original:
            interaction.thinking = False
        if method == "DELETE":
            return self._messages.delete(message)
        interaction.answers.put_nowait(self._messages.edit(message, body, files))
        return message.data

    # Channels

    def _require_access(self, channel_id, joining):
        discord = self._discord
        if channel_id not in discord.channels:
            raise Refused(404, 10003)
        channel = discord.channels[channel_id]
        guild_id = None if channel["type"] == DM else discord.guild_of(channel_id)
        if guild_id in discord.unavailable:
            raise Refused(503, 0)
        outside = channel["type"] == PRIVATE_THREAD and channel_id not in discord.joined
        if guild_id in discord.removed or (outside and not (joining and discord.may_join_private)):
            raise Refused(403, 50001)

    async def _channel(self, method, channel_id, parts, body, files):
        discord = self._discord
        thread = discord.channels[channel_id].get("thread_metadata", {})
        match [method, *parts]:
            case ["GET"]:
                return discord.channels[channel_id]
            case ["GET", "messages"]:
                return [message.data for message in reversed(discord.public(channel_id)[-20:])]
            case ["POST", "messages"] if thread.get("locked"):
                raise Refused(403, 160005)
            case ["POST", "messages"]:
                if thread.get("archived") and discord.realistic:
                    await discord.update_thread(channel_id, archived=False)
                thread["archived"] = False
                return self._send(channel_id, body, files).data
            case ["PATCH" | "DELETE" | "PUT", "messages" | "thread-members", _] if thread.get(
                "archived"
            ):
                raise Refused(400, 50083)
            case ["GET" | "PATCH" | "DELETE", "messages", which]:
                return self._by_channel(method, channel_id, which, body, files)
            case ["POST", "threads"]:
                made = await discord.add_thread(channel_id, name=body["name"], owner_id=BOT)
                return discord.channels[made]
            case ["PUT", "thread-members", "@me"] if thread:
                return await discord.add_bot_to(channel_id)
            case ["GET", "thread-members", who] if thread:
                if who not in ("@me", str(BOT)) or channel_id not in discord.joined:
                    raise Refused(404, 10007)
                return payloads.thread_member(channel_id)
        raise Refused(404, 10008)

    def _send(self, channel_id, body, files):
        if not body.get("enforce_nonce") or len(body["nonce"]) > 25:
            self._discord.violations.append(f"no usable nonce: {body}")
        if body.get("nonce") not in self._nonces:
            self._nonces[body.get("nonce")] = self._messages.create(channel_id, body, files)
        return self._nonces[body.get("nonce")]

    def _by_channel(self, method, channel_id, which, body, files):
        message = self._messages.find(channel_id, which)
        if message.private:  # only its interaction's token reaches it
            raise Refused(404, 10008)
        if method == "DELETE":
            return self._messages.delete(message)
        return (self._messages.edit(message, body, files) if method == "PATCH" else message).data


def _require_real_links(body):
    """Discord is reported to refuse an address whose host has no top-level domain."""
    message = (body.get("data") or body) if isinstance(body, dict) else {}
    for row in message.get("components") or ():
        for button in row.get("components", ()):
            if "url" in button and "." not in urlsplit(button["url"]).hostname:
                raise Refused(400, 50035, message="Invalid Form Body")
