"""Ladders: standing competitions, in which people climb by challenging those above them."""
