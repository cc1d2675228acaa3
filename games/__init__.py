"""The rules core: standard library only, no I/O, no sentences."""
