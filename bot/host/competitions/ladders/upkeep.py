"""What ladders do by themselves as time passes."""

import logging

from bot.host.competitions.ladders import idleness, seasons
from bot.host.core import Host
from bot.store.link import StorageError

log = logging.getLogger(__name__)


async def serve(host: Host) -> None:
    for due in await host.read.ladders.due(host.now()):
        if host.outages.holds_up(due.guild_id):  # its time is still to be given back
            continue
        try:
            async with host.change() as change:
                ladder = await change.ladders.get(due.id)
                await idleness.serve(change, ladder)
                if ladder.season_ends_at and ladder.season_ends_at <= change.now:
                    await seasons.finish(change, ladder)
        except StorageError:
            raise
        except Exception:  # one bad ladder must not stop the others
            log.exception("Could not look after ladder %d", due.id)
