"""Names that people have chosen, for themselves or for a competition."""

# Embeddings, overrides and isolates. One that is left open turns the text after the name round.
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def contained(name: str) -> str:
    return name if name.isascii() else name.translate(_DIRECTION_CONTROLS)
