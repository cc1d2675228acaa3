"""Tournaments, from sign-up to podium. `pairing` and `standings` are pure; the rest store."""
