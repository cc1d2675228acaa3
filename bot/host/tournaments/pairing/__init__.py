"""Who plays whom. Pure functions of seeds and earlier tables, so they can run in a worker."""

from collections.abc import Sequence

from bot.store.tournaments import Format, Pairing


def next_tables(
    system: Format, seats: int, active: Sequence[int], tables: Sequence[Pairing], done: int
) -> list[Pairing]:
    """`Format.pair`, by the format's name."""
    from bot.host.tournaments import formats  # which imports this package

    return formats.named(system).pair(seats, active, tables, done)
