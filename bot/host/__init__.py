"""Everything the bot decides: matches, clocks, ratings, tournaments. Nothing here knows Discord."""
