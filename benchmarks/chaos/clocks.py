"""The audit of the clocks, against the time for which each player could really answer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.chaos.games import Game, Turn
from benchmarks.chaos.moves import accepted
from benchmarks.chaos.timeline import PRESSURES, Timeline
from games import referee
from tests.support.loopback import Loopback

PER_FAULT = 2  # seconds by which a clock may be off
OVERDUE = 1  # seconds more that it may take to declare a timeout


def weight(faults: list[str]) -> int:
    return max(1, sum(kind not in PRESSURES for kind in faults))


def allowance(faults: list[str]) -> float:
    return PER_FAULT * weight(faults)


def named(faults: list[str]) -> str:
    counts = Counter(faults).items()
    return ", ".join(kind + f" ×{n}" * (n > 1) for kind, n in counts) or "no fault"


@dataclass(frozen=True)
class Charge:
    game: Game
    turn: Turn
    charged: float
    truth: float
    trip: float  # of the press, to the bot
    faults: list[str]
    calm: bool  # no fault in the turn, nor just before it

    @property
    def error(self) -> float:
        return self.charged - self.truth

    @property
    def wrong(self) -> bool:
        return abs(self.error) > allowance(self.faults)

    def __str__(self) -> str:
        return (
            f"{self.game}, line {self.turn.seq}: charged {self.charged:.1f} s"
            f" for {self.truth:.1f} s ({named(self.faults)})"
        )


@dataclass(frozen=True)
class Clocks:
    discord: Loopback
    timeline: Timeline

    def _had(self, game: Game, turn: Turn, until: float) -> float:
        shown = game.seen_at(self.discord, turn)
        return self.timeline.able(game.guilds[turn.seat], shown, until) if shown < until else 0

    def _faults(self, game: Game, turn: Turn, before: float = 0) -> list[str]:
        return self.timeline.faults(game.guilds[turn.seat], turn.began - before, turn.ended)

    def charges(self, game: Game) -> Iterator[Charge]:
        """Only a bank with an increment keeps a trace of what each turn cost."""
        for seq, press in accepted(game).items() if game.increment is not None else ():
            if press is None or press.turn.seq != seq:
                continue
            turn, sent = press.turn, press.interaction
            before, after = game.lines[seq].bank, _bank_after(game, turn)
            if (
                before is None
                or after is None
                or [p.text for p in turn.presses].count(press.text) > 1
            ):
                continue
            yield Charge(
                game,
                turn,
                charged=before + (game.increment or 0) - after,
                truth=self._had(game, turn, sent.sent_at),
                trip=sent.delivered_at - sent.sent_at,
                faults=self._faults(game, turn),
                calm=not self._faults(game, turn, before=PER_FAULT),
            )

    def wrongly_decided(self, game: Game) -> Iterator[str]:
        """Timeouts and aborts of people who had not had their time."""
        turns = lapsed(game)
        timeouts = sum(line.text.startswith(referee.TIMEOUT) for line in game.lines)
        if timeouts + (game.status == "aborted") > len(turns):
            yield f"{game}: a turn ran out as soon as it began"
        for turn in turns:
            had, faults = self._had(game, turn, turn.ended), self._faults(game, turn)
            # Faults excuse nothing for someone who meant to move at once.
            due = (turn.bank or 0) - allowance(
                faults if turn.intent in ("idle", "close call") else []
            )
            ignored = any(
                self._had(game, turn, at) < due
                and self.timeline.clear(game.guilds[turn.seat], at, at + 3)
                for at in (press.interaction.sent_at for press in turn.presses)
            )
            if had < due or ignored:
                yield (
                    f"{game}: {game.reason if game.status == 'aborted' else 'timeout'} after"
                    f" {had:.1f} s of {turn.bank or 0:.1f} s{', with a move ignored' * ignored}"
                    f" ({named(faults)})"
                )

    def outlived(self, game: Game) -> Iterator[str]:
        """People who had all their time and more, and had not lost."""
        flagged = lapsed(game)
        for turn in game.turns:
            if turn.over and turn.bank is not None and game.users[turn.seat]:
                had, faults = self._had(game, turn, turn.ended), self._faults(game, turn)
                late = self._flag_held(game, turn) if turn in flagged else 0
                if had > turn.bank + allowance(faults) + OVERDUE + late:
                    yield f"{game}: alive at {had:.1f} s of {turn.bank:.1f} s ({named(faults)})"

    def _flag_held(self, game: Game, turn: Turn) -> float:
        """The seconds past the deadline in which the bot could not ask whether Discord was up.

        A flag falls only on that evidence. A move is refused without it, so this excuses none.
        """
        seconds, reached = 0.0, turn.bank or 0
        for wait in sorted(self.timeline.waits):
            since, until = (self._had(game, turn, min(at, turn.ended)) for at in wait)
            seconds += max(0, until - max(since, reached))
            reached = max(reached, until)
        return seconds


def lapsed(game: Game) -> list[Turn]:
    """The turns that ended in a timeout or an abort."""
    last = {turn.seq: turn for turn in game.turns}  # an undo brings a turn round again
    timeouts = [n for n, line in enumerate(game.lines) if line.text.startswith(referee.TIMEOUT)]
    return [last[n] for n in timeouts if n in last] + game.turns[-1:] * (game.status == "aborted")


def _bank_after(game: Game, turn: Turn) -> float | None:
    """What the mover had as their next turn began, or else at the end."""
    for line in game.lines[turn.seq + 1 :]:
        if line.seat == turn.seat:
            return line.bank
    if game.undos:  # the turns that were seen are not all in the log
        return None
    later = (each for each in game.turns if each.seat == turn.seat and each.seq > turn.seq)
    return next((each.bank for each in later), game.banks[turn.seat])
