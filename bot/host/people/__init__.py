"""People and their choices: settings, sign-ins, guests, blocks, time away, and being forgotten."""
