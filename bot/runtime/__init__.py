"""What keeps running beside any front end: time-keeping, jobs, drawing and rate limits."""
