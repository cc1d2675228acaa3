"""People and their choices: settings, sign-ins, time away, leaving, and being forgotten."""
