"""What is wrong with the running bot, if anything. No reason names a person, a server or a file."""

from math import inf
from time import monotonic

from bot.host.core import Host
from bot.runtime.timekeeping import Timekeeper

_LONGEST_TICK = 30  # seconds
_OUTAGES = {
    "restart": "It has not connected to Discord yet.",
    "gateway": "It has lost its connection to Discord, and is trying to reconnect.",
    "discord": "Discord is not answering its requests.",
    "ban": "Discord has banned this address for a while, for too many requests.",
    "token": "Discord refuses its token. Put a new one in DISCORD_TOKEN, and restart it.",
    "locked": "It cannot save: another program has locked the database.",
    "full": "It cannot save: the disk is full.",
    "read-only": "It cannot save: the database is read-only.",
    "disk": "It cannot save: the disk is full or failing.",
}
_HINDRANCES = {
    "limit": "Discord has told it to wait for over a minute before any request.",
    "failing": "Discord has taken none of its messages for several minutes.",
}


def problems(
    host: Host, keeper: Timekeeper, refused: str | None, hindrance: str | None
) -> list[str]:
    """`refused` is why Discord turns the bot away, and `hindrance` why its messages wait."""
    closer = {"discord": refused, "storage": host.storage_error and host.storage_error.trouble}
    causes = {each.cause for each in host.outages.unsettled() if each.until == inf}
    found = [
        _OUTAGES[cause]
        for each in sorted(causes)
        if (cause := closer.get(each) or each) in _OUTAGES
    ]
    if hindrance:
        found.append(_HINDRANCES[hindrance])
    if monotonic() - keeper.ticked_at > _LONGEST_TICK:
        found.append("Its clocks and deadlines are not being served.")
    for kind in keeper.jobs.progress.slow():
        what = "Its outbox" if kind == "lane" else f"A job ({kind})"
        found.append(f"{what} has stopped moving.")
    return found
