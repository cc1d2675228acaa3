"""The stand-in's constants and ids, and the shapes in which Discord describes things."""

import itertools
import time

BOT, GUILD, TOKEN = 900_000_000_000_000_001, 900_000_000_000_000_002, "loopback.not-a-real.token"
PERMISSIONS, MANAGE_SERVER = 309237763072, 1 << 5
EPOCH = "2026-01-01T00:00:00+00:00"
TEXT, DM, THREAD, PRIVATE_THREAD = 0, 1, 11, 12
PRIVATE = 64
ENTRY_POINT = 4

_SINCE_2015 = time.time() - 1420070400 - time.perf_counter()
_serials = itertools.count()


def new_id():
    """Like Discord's, an id holds the time at which it was made."""
    return int((_SINCE_2015 + time.perf_counter()) * 1000) << 22 | next(_serials) % (1 << 22)


class Refused(Exception):
    def __init__(self, status, code, **details):
        self.status, self.code, self.details = status, code, details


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


def guild(guild_id, channels, threads):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(PERMISSIONS)}
    return {
        "id": str(guild_id),
        "name": "club",
        "owner_id": "1",
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": channels,
        "threads": threads,
        "unavailable": False,
    }


def thread_fields(parent_id, owner_id):
    state = {
        "archived": False,
        "locked": False,
        "auto_archive_duration": 10080,
        "archive_timestamp": EPOCH,
    }
    return {
        "thread_metadata": state,
        "parent_id": str(parent_id),
        "owner_id": str(owner_id),
        "message_count": 0,
        "member_count": 1,
    }


def thread_member(thread_id):
    return {"id": str(thread_id), "user_id": str(BOT), "join_timestamp": EPOCH, "flags": 0}


def application():
    """One whose owner has set it up as the manual says."""
    install = {"scopes": ["applications.commands", "bot"], "permissions": str(PERMISSIONS)}
    return {
        "id": str(BOT),
        "name": "hexhost",
        "description": "",
        "icon": None,
        "verify_key": "",
        "owner": user(1),
        "bot_public": True,
        "bot_require_code_grant": False,
        "interactions_endpoint_url": None,
        "install_params": install,
        "integration_types_config": {"0": {"oauth2_install_params": install}},
    }


def entry_point():
    """The command that Discord makes when an owner turns Activities on."""
    return {
        "id": str(new_id()),
        "application_id": str(BOT),
        "type": ENTRY_POINT,
        "name": "launch",
        "description": "Launch an activity",
        "handler": 2,
        "contexts": [0, 1, 2],
        "integration_types": [0, 1],
    }


def command_data(commands, command, focused, values):
    name, *sub = command.split()
    declared = top = next(each for each in commands if each["name"] == name)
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
    return {
        "id": top["id"],
        "name": name,
        "type": 1,
        "options": [{"name": sub[0], "type": 1, "options": options}] if sub else options,
        "resolved": {
            "users": {key: user(value) for key, value in people.items()},
            "members": {key: member(value) for key, value in people.items()},
        },
    }


def interaction(number, kind, user_id, channel, data):
    return {
        "id": number,
        "token": f"secret-{number}",
        "application_id": str(BOT),
        "type": kind,
        "version": 1,
        "data": data,
        "guild_id": channel["guild_id"],
        "channel": channel,
        "member": member(user_id),
        "locale": "en-US",
        "app_permissions": str(PERMISSIONS),
        "attachment_size_limit": 10 << 20,
        "authorizing_integration_owners": {},
    }


def empty_message(channel_id, flags):
    return {
        "id": str(new_id()),
        "channel_id": str(channel_id),
        "author": user(BOT),
        "type": 0,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "flags": flags,
        "mentions": [],
        "mention_roles": [],
        "pinned": False,
        "tts": False,
        "timestamp": EPOCH,
    }
