"""Tritium's engine: a Monte Carlo tree search, and a solver for the endgame."""
