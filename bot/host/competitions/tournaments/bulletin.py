"""What a tournament tells its channel. Notices name entrants by number, so /forget reaches them."""

import logging
from collections.abc import Sequence
from typing import Any

from bot.host import notices
from bot.host.core import Change
from bot.store.rows.tournaments import Action, Entrant, Pairing, Tournament

log = logging.getLogger(__name__)

MOST_MENTIONS = 50  # in one message


def announce(
    change: Change, tournament: Tournament, topic: str, about: Sequence[Entrant] = (), **facts: Any
) -> None:
    """Owe the channel a line, or several if it is about more entrants than one can mention."""
    for start in range(0, len(about) or 1, MOST_MENTIONS):
        entrants = [entrant.id for entrant in about[start : start + MOST_MENTIONS]]
        details = {"topic": topic, "entrants": entrants, **facts}
        notices.owe(change, f"bulletin:{tournament.id}", "bulletin", tournament.id, **details)


async def log_action(
    change: Change,
    tournament: Tournament,
    user_id: int,
    kind: str,
    target_id: int | None = None,
    *,
    telling: Sequence[Entrant] = (),
    **details: Any,
) -> None:
    """Keep and announce what an organiser did, with a ping for those whom it is `telling`."""
    action = Action(
        tournament_id=tournament.id,
        at=change.now,
        user_id=user_id,
        kind=kind,
        target_id=target_id,
        details=details,
    )
    await change.tournaments.save(action)
    log.info("Tournament %d: an organiser's %s", tournament.id, kind)
    if kind != "create":  # the sign-up post says it
        announce(change, tournament, "action", telling, action=action.id)


def table_facts(table: Pairing) -> dict[str, Any]:
    """What the log keeps of a table. Players are seeds, which /forget need not reach."""
    return {
        "round": table.round,
        "table": table.number,
        "players": table.players,
        "ranks": table.ranks,
    }


def refresh_post(change: Change, tournament: Tournament) -> None:
    """Owe the sign-up post an edit."""
    notices.owe(change, f"signup:{tournament.id}", "signup", tournament.id)
