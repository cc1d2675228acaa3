"""The application as Discord knows it: its commands, and the settings that can keep it deaf."""

import ssl

import aiohttp
import discord
from discord import app_commands

from bot.ui.connection import internals
from bot.ui.framework.errors import describe

_ENTRY_POINT, _ENTRY_POINT_LEFT_OUT = 4, 50240
_PORTAL = "In the developer portal,"


class CommandsRefused(Exception):
    """The message is for whoever hosts the bot."""


async def register(tree: app_commands.CommandTree[discord.Client]) -> None:
    try:
        try:
            await tree.sync()
        except discord.HTTPException as error:
            if error.code != _ENTRY_POINT_LEFT_OUT:
                raise
            await _sync_beside_entry_point(tree)
    except discord.HTTPException as error:
        if error.status in (401, 429) or error.status >= 500:
            raise
        raise CommandsRefused(
            f"Discord refused to register the commands: {error}\nThe network is fine. If the reason"
            " is a daily limit, start again tomorrow; otherwise please report it."
        ) from None


async def _sync_beside_entry_point(tree: app_commands.CommandTree[discord.Client]) -> None:
    """Turning on Activities makes a command that discord.py does not know, and may not drop."""
    assert tree.translator is not None
    known = await internals.registered_commands(tree.client)
    kept = [command for command in known if command["type"] == _ENTRY_POINT]
    ours = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]
    await internals.register_commands(tree.client, [*kept, *ours])


def problems(application: discord.AppInfo) -> list[str]:
    """Each setting that is wrong, with its fix."""
    found = []
    if application.interactions_endpoint_url:
        found.append(
            "An Interactions Endpoint URL is set, so Discord sends every command there and none to"
            f" the bot. {_PORTAL} empty that field on the General Information page."
        )
    if application.bot_require_code_grant:
        found.append(
            '"Requires OAuth2 Code Grant" is on, so the invite link fails.'
            f" {_PORTAL} turn it off on the Bot page."
        )
    in_servers = application.guild_integration_config
    install = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes:
        found.append(
            'The install settings lack the "bot" scope, so "Add App" adds commands but no bot.'
            f' {_PORTAL} add "bot" to the scopes under Guild Install, on the Installation page.'
        )
    return found


def explain(error: BaseException) -> str:
    """Why Discord could not be used, and what to do."""
    if isinstance(error, aiohttp.ClientConnectorCertificateError | ssl.SSLCertVerificationError):
        return (
            "Cannot verify Discord's certificate. This Python probably has no root certificates:"
            ' on macOS run "Install Certificates.command" in its folder under Applications, and on'
            " Linux install ca-certificates. Check this machine's date, too."
        )
    if isinstance(error, discord.HTTPException):
        if error.status == 429 or error.status >= 500:
            return f"Discord is down or limiting this address ({describe(error)}). Try again later."
        return f"Discord refused a request ({describe(error)})."
    return (
        f"Cannot reach Discord ({describe(error)}). Check the network, and DISCORD_API_URL if set."
    )
