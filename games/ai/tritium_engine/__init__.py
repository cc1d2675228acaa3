"""Tritium's tree search and endgame solver.

All but `engine` is written in the part of Python that `games.ai.native` turns into machine code.
"""
