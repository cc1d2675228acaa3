"""What a board does not show of a level finish, for someone who has not seen the game played."""

from games.protocol import State
from games.tritium import Tritium


def loser(state: State) -> int | None:
    """The seat that loses if the scores end level, where earlier moves have settled that."""
    return next(iter(state.flags.values()), None) if isinstance(state, Tritium) else None
