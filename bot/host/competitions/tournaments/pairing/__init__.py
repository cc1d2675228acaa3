"""Who plays whom. Pure functions of seeds and earlier tables, so they can run in a worker."""
