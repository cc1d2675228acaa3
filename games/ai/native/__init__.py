"""Runs a few modules of very plain Python as machine code, by way of WebAssembly."""
