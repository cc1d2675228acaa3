import logging
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot import config
from bot.cli.process import Discreet

CLEAN = "DISCORD_TOKEN=abc.def-1\nHEXHOST_DATABASE=données.db\n"


def load(tmp_path, data, **environment):
    (tmp_path / ".env").write_bytes(data)
    return config.load(environment, tmp_path / ".env")


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        CLEAN.replace("\n", "  \r\n").encode(),
        CLEAN.replace("=", " = ").lower().encode(),
        CLEAN.replace("abc.def-1", "“abc.def-1”").encode(),
        CLEAN.replace(
            "DISCORD_TOKEN=abc.def-1", "export DISCORD_TOKEN='Bot abc.def-1' # mine"
        ).encode(),
    ],
)
def test_a_dot_env_as_people_save_it(tmp_path, saved):
    settings = load(tmp_path, saved)
    assert (settings.require_token(), settings.database) == ("abc.def-1", Path("données.db"))
    assert "abc" not in repr(settings)


def test_the_environment_wins_and_a_windows_path_keeps_its_backslashes(tmp_path):
    settings = load(tmp_path, rb'HEXHOST_DATABASE="C:\temp\new.db"', DISCORD_TOKEN="other")
    assert (settings.token, str(settings.database)) == ("other", r"C:\temp\new.db")


def test_a_bad_address_names_its_setting(tmp_path):
    with pytest.raises(config.BadSettings, match="DISCORD_GATEWAY_URL must be an address"):
        load(tmp_path, b"DISCORD_GATEWAY_URL=http://127.0.0.1")


def test_the_example_documents_every_setting():
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    assert re.findall(r"([A-Z_]+)=", example) == list(config.NAMES)


def test_no_token_reaches_a_log_even_in_a_traceback():
    error = ValueError("Bot abc.def-1 at /webhooks/12/aW50.ZXJh/messages")
    line = Discreet("abc.def-1").format(
        logging.makeLogRecord({"exc_info": (ValueError, error, None)})
    )
    assert line.endswith("Bot [token] at /webhooks/12/[token]/messages")


def test_settings_are_read_without_loading_the_games():
    script = "import sys, bot.config; sys.exit('games.record' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize(
    ("saved", "url", "listen"),
    [
        ("PUBLIC_URL=HTTPS://Example.com:443/hex/", "https://example.com/hex", ("127.0.0.1", 8642)),
        ("PUBLIC_URL=http://localhost:9000", "http://localhost:9000", ("127.0.0.1", 9000)),
        ("LISTEN=[::1]:80", None, ("::1", 80)),
    ],
)
def test_the_pages_address(tmp_path, saved, url, listen):
    settings = load(tmp_path, f"HEXHOST_{saved}".encode())
    assert (settings.public_url, settings.listen) == (url, listen)


@pytest.mark.parametrize(
    "saved",
    [
        *(
            f"PUBLIC_URL={url}"
            for url in ("example.com", "https://", "https://a/b c", "https://a?b")
        ),
        *(f"PUBLIC_URL={url}" for url in ("https://a:99999", 'https://a/"<b>', "https://me@a")),
        *(f"LISTEN={where}" for where in ("8080", "localhost", "a:0", "a:65536", "http://a:80")),
    ],
)
def test_a_bad_address_for_the_page_names_its_setting(tmp_path, saved):
    with pytest.raises(config.BadSettings, match=f"HEXHOST_{saved.partition('=')[0]} must be"):
        load(tmp_path, f"HEXHOST_{saved}".encode())


@pytest.mark.parametrize(
    ("typed", "days"),
    [("", 90), ("30", 30), ("30 days", 30), ("30j", 30), ("OFF", None), ("never", None)],
)
def test_the_term_for_erasing(tmp_path, typed, days):
    assert load(tmp_path, f"HEXHOST_ERASE_AFTER_DAYS={typed}".encode()).erase_after_days == days


@pytest.mark.parametrize(
    "line",
    [
        *(f"HEXHOST_ERASE_AFTER_DAYS={typed}" for typed in ("0", "-1", "1.5", "3 months", "on")),
        "HEXHOST_ALERTS=maybe",
        f"HEXHOST_CONTACT={'x' * 201}",
    ],
)
def test_a_setting_that_could_be_misread_is_refused_by_name(tmp_path, line):
    with pytest.raises(config.BadSettings, match=line.partition("=")[0]):
        load(tmp_path, line.encode())


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("HEXHOST_ERASE_AFTER_DAYS: off", "HEXHOST_ERASE_AFTER_DAYS=value"),
        ("HEXHOST_ALERTS:off", "HEXHOST_ALERTS=value"),
        ("set HEXHOST_ERASE_AFTER_DAYS=off", "HEXHOST_ERASE_AFTER_DAYS=value"),
        ('HEXHOST_ERASE_AFTER_DAYS="off', "HEXHOST_ERASE_AFTER_DAYS=value"),
        ("DISCORD_TOKEN abc.def-1", "DISCORD_TOKEN=value"),
        ('HEXHOST_CONTACT="Ada" <ada@example.com>', "HEXHOST_CONTACT=value"),
        ("HEXHOST_CONTACT=ask in #support", "in quotes"),
        ("HEXHOST_ERASE_AFTER=off", "Did you mean HEXHOST_ERASE_AFTER_DAYS"),
    ],
)
def test_a_line_that_would_be_dropped_or_cut_is_refused(tmp_path, line, fix):
    with pytest.raises(config.BadSettings, match=fix) as refusal:
        load(tmp_path, f"{CLEAN}\n{line}\n".encode())
    assert "abc" not in str(refusal.value)


def test_comments_and_other_programs_lines_are_left_alone(tmp_path):
    others = "# HEXHOST_ALERTS: off\nnot ours\nHEXHOST_IMAGE=x\nHEXHOST_CONTACT='in #help' #me\n"
    assert load(tmp_path, (CLEAN + others).encode()).contact == "in #help"
