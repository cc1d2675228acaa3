"""The match core: challenges, moves, offers, plans and views. It knows no competition by name."""
