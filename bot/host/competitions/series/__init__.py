"""Series: tournaments that come back. Each edition is an ordinary tournament."""
