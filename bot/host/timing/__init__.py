"""Time: clocks, outages, the time that is given back for them, and the scheduler."""
