"""Shapes, text and pixels. Nothing here knows about games."""
