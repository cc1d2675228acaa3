"""Playing to learn: the computer, reviews, variations, records, lessons and puzzles."""
