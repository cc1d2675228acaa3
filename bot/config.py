"""Settings, from the environment or a `.env` file. `.env.example` documents each."""

import io
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import urlsplit

from dotenv.parser import Binding, parse_stream
from yarl import URL

from bot.host.policy import Policy
from games.encoding import decode

TOKEN_STEPS = """\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Open its Bot page, press Reset Token and copy the token. No privileged intent is needed.
  3. Put it in a file named .env in this folder, as DISCORD_TOKEN=the-token
  4. Start the bot again. It prints the link that invites it to your server."""

NAMES = (
    "DISCORD_TOKEN",
    "HEXHOST_DATABASE",
    "DISCORD_API_URL",
    "DISCORD_GATEWAY_URL",
    "HEXHOST_PUBLIC_URL",
    "HEXHOST_LISTEN",
    "HEXHOST_CONTACT",
    "HEXHOST_ALERTS",
    "HEXHOST_ERASE_AFTER_DAYS",
)
_PREFIX = "HEXHOST_"
_LISTEN = "127.0.0.1", 8642
_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "never")
_LONGEST_CONTACT = 200
_QUOTES = "\"'“”‘’"


class BadSettings(Exception):
    """The message is for whoever hosts the bot, and never holds the token."""


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    database: Path
    api_url: str | None
    gateway_url: str | None
    public_url: str | None = None  # without it there is no page
    listen: tuple[str, int] = _LISTEN
    contact: str | None = None
    alerts: bool = True
    erase_after_days: int | None = Policy.erase_after_days

    def require_token(self) -> str:
        if not self.token:
            raise BadSettings(
                f"DISCORD_TOKEN is not set. (`hexhost demo` runs without one.)\n{TOKEN_STEPS}"
            )
        if not re.fullmatch(r"[\w.-]+", self.token, re.ASCII):
            raise BadSettings(
                f"DISCORD_TOKEN has characters that no token has. Copy it again.\n{TOKEN_STEPS}"
            )
        return self.token


def load(environment: Mapping[str, str] = os.environ, file: Path = Path(".env")) -> Settings:
    """The environment wins over the file."""
    saved = _read(file)
    token, database, api, gateway, public, listen, contact, alerts, days = (
        _unquoted(environment.get(name, "")) or _unquoted(saved.get(name, "")) for name in NAMES
    )
    return Settings(
        token=token.removeprefix("Bot ").strip(),
        database=Path(database or "hexhost.db").expanduser(),
        api_url=_url("DISCORD_API_URL", api, "https", "http"),
        gateway_url=_url("DISCORD_GATEWAY_URL", gateway, "wss", "ws"),
        public_url=(site := _public_url(public)),
        listen=_listen(listen, site),
        contact=_contact(contact),
        alerts=_alerts(alerts.lower()),
        erase_after_days=_erase_after(days.lower()),
    )


def _read(file: Path) -> dict[str, str]:
    try:
        text = decode(file.read_bytes()) if file.is_file() else ""
    except OSError as error:
        raise BadSettings(f"Cannot read {file}: {error.strerror}. Check its permissions.") from None
    except UnicodeError:
        raise BadSettings(f"{file} is not text that I can read. Save it as UTF-8.") from None
    # No setting uses escapes, and a Windows path in double quotes must keep its backslashes.
    lines = [re.sub(r'"([^"\']*\\[^"\']*)"', r"'\1'", line) for line in text.splitlines()]
    cleaned = "\n".join(lines).replace("\u00a0", " ").replace("\u200b", "").replace("\x1a", "")
    bindings = list(parse_stream(io.StringIO(cleaned)))
    for binding in bindings:
        _require_understood(file, binding)
    return {each.key.upper(): each.value or "" for each in bindings if each.key}


def _require_understood(file: Path, line: Binding) -> None:
    """Other programs may share the file, so only a line that is meant for us is judged."""
    text, key = line.original.string.upper(), (line.key or "").upper()
    name = next((each for each in NAMES if each in text), None)
    if name and (line.error or ":" in key):
        raise BadSettings(
            f"Cannot read the line for {name} in {file}. Write it as {name}=value, with any quotes"
            " around the whole value."
        )
    if key == "HEXHOST_CONTACT" and re.search(r"=[^\"'#]*\s#\S", text):
        raise BadSettings(f"In {file}, # begins a comment. Put the value of {key} in quotes.")
    if key.startswith(_PREFIX) and key not in NAMES:
        ours = [each.removeprefix(_PREFIX) for each in NAMES if each.startswith(_PREFIX)]
        if near := get_close_matches(key.removeprefix(_PREFIX), ours, 1, cutoff=0.75):
            raise BadSettings(f"{key} in {file} is not a setting. Did you mean {_PREFIX}{near[0]}?")


def _unquoted(value: str) -> str:
    return value.strip().strip(_QUOTES).strip()


def _url(name: str, value: str, *schemes: str) -> str | None:
    try:
        if not value or (urlsplit(value).scheme in schemes and urlsplit(value).hostname):
            return value.rstrip("/") or None
    except ValueError:
        pass
    raise BadSettings(
        f"{name} must be an address that starts with {schemes[0]}:// or {schemes[1]}://."
        " Leave it empty to use Discord itself."
    )


def _public_url(value: str) -> str | None:
    """In the form in which a browser sends its origin: a lower-case host, and no usual port."""
    if not value:
        return None
    with suppress(ValueError):
        url = URL(value)
        plain = not (url.query_string or url.fragment or url.user)
        tidy = re.fullmatch(r"[\w.:-]+(/[\w.~-]+)*/?", f"{url.raw_host}{url.raw_path}", re.ASCII)
        if url.scheme in ("https", "http") and url.host and plain and tidy:
            return f"{url.origin()}{url.raw_path.rstrip('/')}"
    raise BadSettings(
        "HEXHOST_PUBLIC_URL must be the address that players open, such as"
        " https://example.com/hexhost, with no spaces, ? or #. Leave it empty to have no page."
    )


def _listen(value: str, public_url: str | None) -> tuple[str, int]:
    if not value:  # a page for this machine alone is served where its address says
        url = URL(public_url or "")
        local = url.scheme == "http" and url.host in ("localhost", _LISTEN[0])
        return (_LISTEN[0], url.explicit_port) if local and url.explicit_port else _LISTEN
    found = re.fullmatch(r"(?:\[([\da-fA-F:.]+)\]|([\w.-]+)) ?: ?(\d{1,5})", value, re.ASCII)
    if found and 0 < int(found[3]) < 65536:
        return found[1] or found[2], int(found[3])
    raise BadSettings(
        "HEXHOST_LISTEN must be host:port, such as 127.0.0.1:8642 or [::1]:8642, with a port from 1"
        " to 65535."
    )


def _contact(value: str) -> str | None:
    if len(value) > _LONGEST_CONTACT:
        raise BadSettings(
            f"HEXHOST_CONTACT is over {_LONGEST_CONTACT} characters. Give just an e-mail address, a"
            " link or a username."
        )
    return " ".join(value.split()) or None


def _alerts(value: str) -> bool:
    if value not in ("", *_ON, *_OFF, "0"):
        raise BadSettings("HEXHOST_ALERTS must be on or off.")
    return value in ("", *_ON)


def _erase_after(value: str) -> int | None:
    if not value or value in _OFF:
        return None if value else Policy.erase_after_days
    if (found := re.fullmatch(r"([0-9]{1,5}) ?(?:d|days?|j|jours?)?", value)) and int(found[1]):
        return int(found[1])
    raise BadSettings(  # 0 could mean at once, or never
        "HEXHOST_ERASE_AFTER_DAYS must be a whole number of days from 1 up, or off to keep the data"
        " for good."
    )
