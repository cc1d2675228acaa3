"""Playing planned replies: a match's plans, tracked through the moves of one transaction."""

from contextlib import suppress
from dataclasses import replace

from bot.host.core import Change
from bot.store.rows.matches import Match
from bot.store.rows.plans import Plan
from games.protocol import RulesError, State


class PlanTracker:
    def __init__(self, plans: list[Plan], state: State) -> None:
        self._plans, self._state = plans, state

    def advance(self, reached: State) -> None:
        """Keep the plans whose next turn leads to this position, however it was written."""
        firsts = {plan.moves[0] for plan in self._plans}
        fitting = {move for move in firsts if self._leads_to(move, reached)}
        self._plans = [
            replace(plan, moves=plan.moves[1:])
            for plan in self._plans
            if plan.moves[0] in fitting and plan.moves[1:]
        ]
        self._state = reached

    def undergo(self, line: str, state: State) -> None:
        """A chance event, or a forced pass, which plans leave out."""
        if line.startswith("!") and state.arrangement != self._state.arrangement:
            self._plans = []
        self._state = state

    def reply(self) -> tuple[str, State] | None:
        """What the seat now on turn has planned."""
        for plan in self._plans:
            if plan.seat == self._state.to_move:
                with suppress(RulesError):
                    return self._state.apply(plan.moves[0])
        return None

    def save(self, change: Change, match: Match) -> None:
        if match.planned:
            change.plans.keep_only(match.id, self._plans)
            match.planned = bool(self._plans)

    def _leads_to(self, move: str, reached: State) -> bool:
        with suppress(RulesError):
            return self._state.play(move) == reached
        return False


async def tracker(change: Change, match: Match, reached: State) -> PlanTracker:
    """For a match whose next move leads to `reached`."""
    if not match.planned:
        return PlanTracker([], reached)
    return PlanTracker(await change.plans.of(match.id), (await change.position(match)).state)


def drop(change: Change, match: Match) -> None:
    if match.planned:
        change.plans.keep_only(match.id, [])
        match.planned = False
