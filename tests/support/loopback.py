"""A stand-in for Discord's REST API and gateway on 127.0.0.1, for a real `hexhost run` to talk to.

It models what SimCord does not: sockets, simultaneous commands, nonces, threads of every kind,
shards, outages and dropped connections. Every message is checked against Discord's limits.
It answers at once and limits nobody, unless it is `realistic`.
"""

from collections import Counter
from time import perf_counter

from aiohttp import web

from tests.support import payloads
from tests.support.buckets import Buckets
from tests.support.gateway import Gateway
from tests.support.latency import Latency
from tests.support.messages import Interaction, Message, Messages
from tests.support.payloads import (
    BOT,
    DM,
    EPOCH,
    GUILD,
    MANAGE_SERVER,
    PERMISSIONS,
    PRIVATE,
    PRIVATE_THREAD,
    TEXT,
    THREAD,
    TOKEN,
    Refused,
    member,
    new_id,
    user,
)
from tests.support.rest import Fault, Rest

__all__ = [
    "BOT", "DM", "EPOCH", "GUILD", "MANAGE_SERVER", "PERMISSIONS", "PRIVATE", "PRIVATE_THREAD",
    "TEXT", "THREAD", "TOKEN", "Fault", "Interaction", "Loopback", "Message", "Refused", "member",
    "new_id", "user",
]  # fmt: skip


class Loopback:
    def __init__(self, keep_files=True, realistic=False, seed=0, guilds=1, shards=1):
        self.realistic, self.token, self.token_life = realistic, TOKEN, 15 * 60
        self.latency = Latency.realistic(seed) if realistic else Latency()
        self.buckets = Buckets(enforced=realistic)
        self.faults, self.requests, self.violations = [], [], []
        self.statuses, self.abandoned, self.bans_say_how_long = Counter(), 0, True
        self.application, self.commands = payloads.application(), []
        self.session_start_limit = {
            "total": 1000,
            "remaining": 1000,
            "reset_after": 86_400_000,
            "max_concurrency": 1,
        }
        self.guilds = [GUILD + (number << 22) for number in range(guilds)]  # on shards in turn
        self.invited, self.removed, self.unavailable = True, set(), set()
        self.departed = set()  # people
        self.channels, self.joined, self.may_join_private = {}, set(), False
        self.messages, self.interactions = Messages(keep_files, self.violations), {}
        self.gateway, self._rest = Gateway(self, shards), Rest(self)

    async def __aenter__(self):
        app = web.Application(client_max_size=11 << 20)
        app.router.add_get(r"/gateway{shard:/?\d*/?}", self.gateway.serve)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{address}/api/v10", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *_):
        self.gateway.reset_all()
        await self._runner.cleanup()
        assert not self.violations, self.violations

    # What has happened

    @property
    def identifies(self):
        return self.gateway.identifies

    @property
    def resumes(self):
        return self.gateway.resumes

    @property
    def invalid_requests(self):
        """The answers that count towards a ban."""
        return sum(self.statuses[status] for status in (401, 403, 429))

    @property
    def threads(self):
        kinds = THREAD, PRIVATE_THREAD
        return [number for number, channel in self.channels.items() if channel["type"] in kinds]

    def public(self, channel_id):
        return [message for message in self.messages[channel_id] if not message.private]

    def guild_of(self, channel_id):
        return int(self.channels[channel_id]["guild_id"])

    # What people do

    def add_channel(self, channel_id=None, guild_id=GUILD, **fields):
        channel_id = channel_id or new_id()
        basics = {"type": TEXT, "guild_id": str(guild_id), "name": "games", "position": 0}
        self.channels[channel_id] = {"id": str(channel_id), **basics, **fields}
        return channel_id

    async def add_thread(self, parent_id, private=False, name="thread", owner_id=1):
        thread_id = self.add_channel(
            guild_id=self.guild_of(parent_id),
            type=PRIVATE_THREAD if private else THREAD,
            name=name,
            **payloads.thread_fields(parent_id, owner_id),
        )
        if owner_id == BOT:
            self.joined.add(thread_id)
        if self._sees(thread_id):
            await self.dispatch("THREAD_CREATE", self.channels[thread_id])
        return thread_id

    async def add_bot_to(self, thread_id):
        """As mentioning it there does."""
        self.joined.add(thread_id)
        thread, added = self.channels[thread_id], payloads.thread_member(thread_id)
        await self.dispatch("THREAD_CREATE", thread | {"member": added})
        change = {"id": thread["id"], "guild_id": thread["guild_id"], "member_count": 2}
        await self.dispatch("THREAD_MEMBERS_UPDATE", change | {"added_members": [added]})

    async def update_thread(self, thread_id, **state):
        """Set `archived` or `locked`."""
        self.channels[thread_id]["thread_metadata"] |= state
        if self._sees(thread_id):
            await self.dispatch("THREAD_UPDATE", self.channels[thread_id])

    def remove_member(self, user_id):
        """From every server. Without a privileged intent, a bot is sent no event about it."""
        self.departed.add(user_id)

    def add_entry_point(self):
        self.commands.append(payloads.entry_point())

    async def slash(self, user_id, channel_id, command, focused=None, **values):
        data = payloads.command_data(self.commands, command, focused, values)
        for gone in self.departed:
            data["resolved"]["members"].pop(str(gone), None)
        return self._interact(4 if focused else 2, user_id, channel_id, data)

    async def click(self, user_id, message, label):
        data = message.choice(label)
        return self._interact(3, user_id, int(message.data["channel_id"]), data, message)

    def _interact(self, kind, user_id, channel_id, data, message=None):
        number, guild_id = str(new_id()), self.guild_of(channel_id)
        interaction = self.interactions[number] = Interaction(channel_id, message, id=number)
        payload = payloads.interaction(number, kind, user_id, self.channels[channel_id], data)
        payload |= {"message": message.data} if message else {}
        diverted = self.application.get("interactions_endpoint_url")
        if not diverted and guild_id not in self.unavailable | self.removed:
            shard = self.gateway.shard_of(guild_id)
            shard.dispatch("INTERACTION_CREATE", payload, interaction.note_delivery)
        return interaction

    async def join_guild(self, guild_id=GUILD):
        """The bot is invited again, or the server's outage ends."""
        self.removed.discard(guild_id)
        self.unavailable.discard(guild_id)
        await self.dispatch("GUILD_CREATE", self._guild(guild_id))

    async def remove_from(self, guild_id=GUILD):
        """A bot whose session has ended learns of it only from its next READY."""
        self.removed.add(guild_id)
        await self.dispatch("GUILD_DELETE", {"id": str(guild_id)})

    # What Discord does. `gateway` has more

    async def dispatch(self, event, data):
        guild_id = data.get("id" if event in ("GUILD_CREATE", "GUILD_DELETE") else "guild_id")
        self.gateway.shard_of(int(guild_id or GUILD)).dispatch(event, data)

    async def drop_gateway(self, code=4000):
        await self.gateway.drop(code)

    async def make_unavailable(self, guild_id=GUILD):
        """Until `join_guild`."""
        self.unavailable.add(guild_id)
        await self.dispatch("GUILD_DELETE", {"id": str(guild_id), "unavailable": True})

    def rest_outage(self, seconds):
        """Every route answers 503 for so long from now. 0 ends an outage."""
        self._rest.down_until = perf_counter() + seconds

    def ban(self, seconds):
        """Cloudflare refuses every request from the bot's address. 0 ends a ban."""
        self._rest.banned_until = perf_counter() + seconds

    def limit_globally(self, seconds):
        """Every request but an interaction's gets a global 429 for so long from now."""
        self.buckets.global_until = perf_counter() + seconds

    def welcome(self, shard):
        guilds = [
            guild_id
            for guild_id in (self.guilds if self.invited else ())
            if self.gateway.shard_of(guild_id) is shard and guild_id not in self.removed
        ]
        ready = {
            "user": user(BOT),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "application": {"id": str(BOT), "flags": 0},
            "session_id": shard.session,
            "resume_gateway_url": f"{self.gateway_url}/{shard.number}",
            "shard": [shard.number, len(self.gateway.shards)],
        }
        shard.dispatch("READY", ready)
        for guild_id in guilds:
            if guild_id not in self.unavailable:
                shard.dispatch("GUILD_CREATE", self._guild(guild_id))

    def _sees(self, thread_id):
        return self.channels[thread_id]["type"] == THREAD or thread_id in self.joined

    def _guild(self, guild_id):
        here = [each for each in self.channels.values() if each["guild_id"] == str(guild_id)]
        threads = [
            each | ({"member": payloads.thread_member(number)} if number in self.joined else {})
            for each in here
            if "thread_metadata" in each and not each["thread_metadata"]["archived"]
            if self._sees(number := int(each["id"]))
        ]
        return payloads.guild(guild_id, [each for each in here if each["type"] == TEXT], threads)
