"""TriHex's engine."""
