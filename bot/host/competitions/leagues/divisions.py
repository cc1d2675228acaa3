"""Who plays in which division, and who goes up and down. Nothing here is stored."""

from collections.abc import Sequence
from math import ceil

from bot.host.competitions.leagues.rules import FEWEST, LARGEST_DIVISION
from bot.host.competitions.tournaments.sheet import Sheet
from bot.store.rows.leagues import DOWN, UP, LeaguePlayer

_SWAPS_TWO = 6  # the size from which two neighbouring divisions swap two players, and not one


def sizes(players: int, wanted: int) -> list[int]:
    """They differ by at most one. The odd ones are at the bottom, so that few others must move."""
    nearest = max((2 * players + wanted) // (2 * wanted), ceil(players / LARGEST_DIVISION))
    count = max(1, min(nearest, players // FEWEST))
    size, larger = divmod(players, count)
    return sorted([size + 1] * larger + [size] * (count - larger), reverse=size < wanted)


def draw_up(players: Sequence[LeaguePlayer], wanted: int) -> list[list[LeaguePlayer]]:
    """Fill each division in turn, from the top, with those who have the best claim to it."""
    waiting, divisions = list(players), []
    for number, size in enumerate(sizes(len(players), wanted), 1):
        waiting.sort(key=lambda player: _claim(player, number))
        divisions.append(sorted(waiting[:size], key=_seniority))
        del waiting[:size]
    return divisions


def _claim(player: LeaguePlayer, division: int) -> tuple[int, ...]:
    """First those who were promoted, and those who would otherwise fall two divisions.

    A free place goes to the best of the division below.
    """
    if player.division is None:
        return 4, player.id
    earned = player.division + player.step
    if earned <= division:
        group = 0 if player.step == UP or player.division < division else 1
    else:
        group = 2 if (player.division, player.step) == (division + 1, 0) else 3
    return group, group == 0 and player.step != UP, earned, *_seniority(player)


def _seniority(player: LeaguePlayer) -> tuple[int, ...]:
    return player.division is None, player.division or 0, player.position or 0, player.id


def steps(sheet: Sheet, number: int, every_size: Sequence[int]) -> dict[int, int]:
    """UP or DOWN, by seed, for those who change division if it ends as it stands.

    Only someone who has played, and is still in the league, can go up. Where nobody has
    played, nobody goes down.
    """

    def swapped(upper: int) -> int:
        both = every_size[upper - 1 : upper + 1] if upper else []
        return 0 if len(both) < 2 else 2 if min(both) >= _SWAPS_TWO else 1

    order = [row.seed for row in sheet.standings]
    falling = order[len(order) - swapped(number) :] if set(order) - sheet.unplaced else []
    barred = {*falling, *sheet.unplaced, *sheet.withdrawn}
    rising = [seed for seed in order if seed not in barred][: swapped(number - 1)]
    return dict.fromkeys(falling, DOWN) | dict.fromkeys(rising, UP)
