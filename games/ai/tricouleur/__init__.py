"""Tricouleur's engine."""
